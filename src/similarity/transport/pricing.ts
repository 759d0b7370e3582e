import { gap, merged, type Sites } from './sites.ts';

/** Sites in a block, and blocks in a block of the next level, as a power of two. */
const FAN = 3;

/** Blocks of sites, each with a plane that no value in it rises above. */
interface Level {
  centres: Sites;
  radius: Float64Array;
  slopeX: Float64Array;
  slopeY: Float64Array;
  height: Float64Array;
}

/**
 * Finds the sites with the least `distance to a point - value`, without trying them all. In a block with
 * centre c and radius r whose values lie under the plane h + g.(x - c), that difference is at least
 * |c - p| - h - r |e - g|, where e is the direction from the point p to c. Optimal potentials rise at
 * slope 1 along the transport, so only the blocks in line with it stay in doubt.
 */
export class CheapestSites {
  /** The last search's results, cheapest first. */
  readonly found: Int32Array;
  readonly costs: Float64Array;
  private readonly levels: Level[] = [];
  private readonly values: Float64Array;
  private x = 0;
  private y = 0;

  constructor(
    private readonly sites: Sites,
    wanted: number,
  ) {
    this.found = new Int32Array(wanted);
    this.costs = new Float64Array(wanted);
    this.values = new Float64Array(sites.count);
    for (let shift = FAN; shift === FAN || sites.count >> shift > 1; shift += FAN) {
      const centres = merged(sites, shift);
      const [radius, slopeX, slopeY, height] = [0, 1, 2, 3].map(() => new Float64Array(centres.count));
      for (let i = 0; i < sites.count; i++) {
        radius[i >> shift] = Math.max(radius[i >> shift], gap(sites, i, centres, i >> shift));
      }
      this.levels.push({ centres, radius, slopeX, slopeY, height });
    }
  }

  setValues(values: Float64Array, sign: number): void {
    for (let i = 0; i < this.values.length; i++) this.values[i] = sign * values[i];
    this.levels.forEach((level, depth) => {
      const span = 1 << (FAN * (depth + 1));
      for (let block = 0; block < level.centres.count; block++) {
        this.fitPlane(level, block, block * span, Math.min(this.sites.count, (block + 1) * span));
      }
    });
  }

  /** Any slope gives a true bound; the least-squares one gives a tight one. */
  private fitPlane(level: Level, block: number, from: number, to: number): void {
    const { values } = this;
    const { x, y, mass } = this.sites;
    const centreX = level.centres.x[block];
    const centreY = level.centres.y[block];
    // A little ridge keeps the fit defined for coincident or collinear sites.
    let xx = 1e-3 * level.centres.mass[block] * level.radius[block] ** 2 + 1e-9;
    let yy = xx;
    let xy = 0;
    let xv = 0;
    let yv = 0;
    for (let i = from; i < to; i++) {
      const dx = x[i] - centreX;
      const dy = y[i] - centreY;
      xx += mass[i] * dx * dx;
      xy += mass[i] * dx * dy;
      yy += mass[i] * dy * dy;
      xv += mass[i] * dx * (values[i] - values[from]);
      yv += mass[i] * dy * (values[i] - values[from]);
    }
    const slopeX = (level.slopeX[block] = (yy * xv - xy * yv) / (xx * yy - xy * xy));
    const slopeY = (level.slopeY[block] = (xx * yv - xy * xv) / (xx * yy - xy * xy));
    let height = -Infinity;
    for (let i = from; i < to; i++) {
      const above = values[i] - slopeX * (x[i] - centreX) - slopeY * (y[i] - centreY);
      if (above > height) height = above;
    }
    level.height[block] = height;
  }

  /** Fills `found` with the cheapest sites that cost less than `limit`, and returns how many there are. */
  search(x: number, y: number, limit: number): number {
    this.x = x;
    this.y = y;
    const { costs, levels } = this;
    for (let i = 0; i < costs.length; i++) costs[i] = limit;
    this.scanBlocks(levels.length - 1, 0, levels[levels.length - 1].centres.count);
    let count = 0;
    while (count < costs.length && costs[count] < limit) count++;
    return count;
  }

  private scanBlocks(depth: number, from: number, to: number): void {
    const { centres, radius, slopeX, slopeY, height } = this.levels[depth];
    const { costs, x, y } = this;
    for (let block = from; block < to && block < centres.count; block++) {
      const dx = centres.x[block] - x;
      const dy = centres.y[block] - y;
      const distance = Math.sqrt(dx * dx + dy * dy);
      const slack = distance - height[block] - costs[costs.length - 1];
      if (slack > 0) {
        const turnX = dx - distance * slopeX[block];
        const turnY = dy - distance * slopeY[block];
        const room = slack * distance;
        if (room * room > radius[block] * radius[block] * (turnX * turnX + turnY * turnY)) continue;
      }
      if (depth > 0) this.scanBlocks(depth - 1, block << FAN, (block + 1) << FAN);
      else this.scanSites(block << FAN, Math.min(this.sites.count, (block + 1) << FAN));
    }
  }

  private scanSites(from: number, to: number): void {
    const { costs, found, values, sites, x, y } = this;
    for (let site = from; site < to; site++) {
      const dx = sites.x[site] - x;
      const dy = sites.y[site] - y;
      const cost = Math.sqrt(dx * dx + dy * dy) - values[site];
      let at = costs.length - 1;
      if (cost >= costs[at]) continue;
      for (; at > 0 && costs[at - 1] > cost; at--) {
        costs[at] = costs[at - 1];
        found[at] = found[at - 1];
      }
      costs[at] = cost;
      found[at] = site;
    }
  }
}
