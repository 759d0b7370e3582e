import type { Basis } from './basis.ts';

/** Arcs looked at for each pivot. */
const BLOCK = 20;
const SAMPLE = new Float64Array(64);

/** The few arcs, of all the suppliers times consumers, that the simplex method looks at. */
export class Candidates {
  private count = 0;
  private readonly from: Int32Array;
  private readonly to: Int32Array;
  private readonly cost: Float64Array;

  constructor(
    readonly basis: Basis,
    capacity: number,
  ) {
    this.from = new Int32Array(capacity);
    this.to = new Int32Array(capacity);
    this.cost = new Float64Array(capacity);
  }

  add(from: number, to: number): void {
    this.from[this.count] = from;
    this.to[this.count] = to;
    this.cost[this.count++] = this.basis.cost(from, to);
  }

  /** Adds the arcs between the halves of a coarser problem's sites, wherever it has a candidate. */
  inherit(coarse: Candidates): void {
    const { suppliers, consumers, root } = this.basis;
    const coarseFirst = coarse.basis.suppliers.count;
    const fromShift = Number(suppliers.count > coarseFirst);
    const toShift = Number(consumers.count > coarse.basis.consumers.count);
    for (let part = 0; part < 4; part++) {
      const [fromHalf, toHalf] = [part & 1, part >> 1];
      if (fromHalf > fromShift || toHalf > toShift) continue;
      for (let arc = 0; arc < coarse.count; arc++) {
        const from = (coarse.from[arc] << fromShift) + fromHalf;
        const to = suppliers.count + ((coarse.to[arc] - coarseFirst) << toShift) + toHalf;
        if (from < suppliers.count && to < root) this.add(from, to);
      }
    }
  }

  /** Forgets the arcs that are furthest from entering, to leave about `wanted`, and twice that at most. */
  thin(wanted: number): void {
    const { from, to, cost, count } = this;
    if (count <= wanted) return;
    const { potential } = this.basis;
    for (let k = 0; k < SAMPLE.length; k++) {
      const arc = Math.floor((k * count) / SAMPLE.length);
      SAMPLE[k] = cost[arc] - potential[from[arc]] + potential[to[arc]];
    }
    const limit = SAMPLE.sort()[Math.floor((SAMPLE.length * wanted) / count)];
    let kept = 0;
    for (let arc = 0; arc < count && kept < 2 * wanted; arc++) {
      if (cost[arc] - potential[from[arc]] + potential[to[arc]] > limit) continue;
      from[kept] = from[arc];
      to[kept] = to[arc];
      cost[kept++] = cost[arc];
    }
    this.count = kept;
  }

  /** Pivots on the best arc of each block in turn, until none would lower the cost. Returns how often. */
  exhaust(tolerance: number): number {
    let pivots = 0;
    const { from, to, cost, count, basis } = this;
    const { potential } = basis;
    for (let start = 0, idle = 0; idle < count;) {
      const end = Math.min(count, start + BLOCK);
      let best = -1;
      let least = -tolerance;
      for (let arc = start; arc < end; arc++) {
        const reduced = cost[arc] - potential[from[arc]] + potential[to[arc]];
        if (reduced < least) {
          least = reduced;
          best = arc;
        }
      }
      if (best >= 0) {
        basis.pivot(from[best], to[best], least);
        pivots++;
      }
      idle = best >= 0 ? 0 : idle + end - start;
      start = end < count ? end : 0;
    }
    return pivots;
  }
}
