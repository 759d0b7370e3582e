import type { Kernels } from './kernels.ts';
import { boxAround, intersection, nodeCount, project, sizesOf, trimmed, union, type Box } from './lattice.ts';
import { apply, eigen, matrixOf, multiply, transpose } from './matrix3.ts';

/** Two densities as masses on the nodes of one lattice. */
export interface SampledPair {
  p: Float64Array;
  q: Float64Array;
  /** Cubic metres. */
  cellVolume: number;
  /** Whether the lattice holds all of both; if not, it holds all of their overlap. */
  whole: boolean;
}

/** Kernel widths beyond which a kernel is taken as zero. */
const REACH = 4.75;
const MAX_NODES = 2 ** 22;

/**
 * Samples two densities in the frame that makes both kernels axis-aligned, with r nodes for each width of
 * the narrower kernel along each axis. A sum over them misses a Gaussian's integral by 2 exp(-2 pi^2 r^2) at
 * most, and that of a product of two by 2 exp(-pi^2 r^2), whatever the tables' sizes and correlations.
 */
export function samplePair(a: Kernels, b: Kernels, leastResolution: number): SampledPair {
  // Few kicks make a rough density, but also leave time for more nodes.
  const resolution = Math.max(leastResolution, Math.min(1.25, 12 / Math.cbrt(a.count + b.count)));
  const relative = multiply(a.whiten, b.colour);
  const { values, vectors } = eigen(multiply(relative, transpose(relative)));
  const ratios = values.map((value) => Math.sqrt(Math.max(value, 1e-16 * Math.max(...values))));
  const steps = ratios.map((ratio) => Math.min(1, ratio) / resolution);
  const toLattice = multiply(
    matrixOf((row, column) => vectors[3 * row + column] / steps[row]),
    a.whiten,
  );
  const place = ({ points }: Kernels, widthsInFrame: number[]) => {
    const centres = project(points, toLattice, a.mean);
    const widths = widthsInFrame.map((width, axis) => width / steps[axis]);
    const margins = widths.map((width) => REACH * width);
    return { centres, widths, box: boxAround(centres, margins) };
  };
  const first = place(a, [1, 1, 1]);
  const second = place(b, ratios);

  const shared = intersection(first.box, second.box);
  const all = union(first.box, second.box);
  const whole = nodeCount(all) <= Math.min(4 * nodeCount(shared), MAX_NODES);
  const shift = apply(
    toLattice,
    b.mean.map((at, axis) => at - a.mean[axis]),
  );
  const narrowerMean = shift.map((at, axis) => (ratios[axis] < 1 ? at : 0));
  const box = whole ? all : trimmed(shared, narrowerMean, MAX_NODES);
  const p = spread(first.centres, first.widths, box);
  const q = a === b ? p : spread(second.centres, second.widths, box);
  return { p, q, cellVolume: a.volume * steps[0] * steps[1] * steps[2], whole };
}

/** One kernel's masses along one axis of a box: `values[0 .. count)` belong to the nodes from `start` on. */
class AxisWeights {
  readonly values: Float64Array;
  start = 0;
  count = 0;
  private readonly decay: number;

  constructor(
    private readonly width: number,
    private readonly low: number,
    private readonly high: number,
  ) {
    this.values = new Float64Array(high - low + 1);
    this.decay = Math.exp(-1 / width ** 2);
  }

  /** Successive ratios of a Gaussian shrink by a constant factor, so two exponentials serve for the row. */
  centreOn(centre: number): void {
    const { width, values, decay } = this;
    const from = Math.max(this.low, Math.ceil(centre - REACH * width));
    const count = (Math.min(this.high, Math.floor(centre + REACH * width)) - from + 1) | 0;
    const offset = from - centre;
    let value = Math.exp((-0.5 * offset * offset) / (width * width)) / (width * Math.sqrt(2 * Math.PI));
    let ratio = Math.exp(-(offset + 0.5) / (width * width));
    for (let i = 0; i < count; i++) {
      values[i] = value;
      value *= ratio;
      ratio *= decay;
    }
    this.start = (from - this.low) | 0;
    this.count = count;
  }
}

/** The mass that equal, axis-aligned kernels at `centres` put on each node of the box. */
function spread(centres: Float64Array, widths: number[], box: Box): Float64Array {
  if (nodeCount(box) === 0) return new Float64Array();
  const masses = new Float64Array(nodeCount(box) + 3);
  const [, rows, columns] = sizesOf(box).map((size) => size | 0);
  const [u, v, w] = widths.map((width, axis) => new AxisWeights(width, box.low[axis], box.high[axis]));
  const share = 3 / centres.length;
  const negligible =
    (share * Math.exp(-0.5 * (REACH + 0.25) ** 2)) /
    ((2 * Math.PI) ** 1.5 * widths[0] * widths[1] * widths[2]);
  for (let at = 0; at < centres.length; at += 3) {
    u.centreOn(centres[at]);
    v.centreOn(centres[at + 1]);
    w.centreOn(centres[at + 2]);
    const { values, count } = v;
    for (let k = 0; k < w.count; k += 4) {
      // Four nodes of a row at a time; any past the kernel's end get zeros.
      const w0 = share * w.values[k];
      const w1 = k + 1 < w.count ? share * w.values[k + 1] : 0;
      const w2 = k + 2 < w.count ? share * w.values[k + 2] : 0;
      const w3 = k + 3 < w.count ? share * w.values[k + 3] : 0;
      const least = negligible / Math.max(w0, w1, w2, w3);
      for (let i = 0; i < u.count; i++) {
        const across = u.values[i];
        let node = ((u.start + i) * rows + v.start) * columns + w.start + k;
        for (let j = 0; j < count; j++, node += columns) {
          const weight = across * values[j];
          if (weight < least) continue;
          masses[node] += weight * w0;
          masses[node + 1] += weight * w1;
          masses[node + 2] += weight * w2;
          masses[node + 3] += weight * w3;
        }
      }
    }
  }
  return masses.subarray(0, -3);
}
