import { nodeCount, sizesOf, type Box } from './lattice.ts';

/** Cells per kernel width. */
export const RESOLUTION = 1.5;
/** Cells that a kernel reaches to either side. */
const RADIUS = 5;
/** Cells to leave around the outermost kick. */
export const MARGIN = RADIUS + 2;

// In cells squared. Quadratic B-splines add a variance of 1/4 in binning and 1/4 in looking up, wherever
// the point lies, so the blur supplies only the rest.
const BLUR = RESOLUTION ** 2 - 2 / 4;
const TAPS = Float64Array.from({ length: 2 * RADIUS + 1 }, (_, i) =>
  Math.exp((-0.5 * (i - RADIUS) ** 2) / BLUR),
).map((tap, _, taps) => tap / taps.reduce((sum, each) => sum + each));

/** A density whose kernel is round, as the coefficients of a quadratic B-spline on a block of cells. */
export interface MassTable {
  sizes: number[];
  cells: Float32Array;
}

export function massTable(centres: Float64Array, box: Box): MassTable {
  const sizes = sizesOf(box).map((size) => size | 0);
  const cells = new Float32Array(nodeCount(box));
  bin(centres, box.low, sizes, cells);
  blur(cells, sizes[2], 1);
  blur(cells, sizes[1], sizes[2]);
  blur(cells, sizes[0], sizes[1] * sizes[2]);
  return { sizes, cells };
}

/** The mass per cell at each point, after an affine map: nine entries of a matrix, then a shift. */
export function massesAt({ sizes, cells }: MassTable, points: Float32Array, map: Float64Array): Float32Array {
  const masses = new Float32Array(points.length / 3);
  lookUp(cells, sizes[1], sizes[2], points, map, masses);
  return masses;
}

function lookUp(
  cells: Float32Array,
  rows: number,
  columns: number,
  points: Float32Array,
  map: Float64Array,
  masses: Float32Array,
): void {
  const layer = (rows * columns) | 0;
  const layers = cells.length / layer;
  for (let n = 0; n < masses.length; n++) {
    const x = points[3 * n];
    const y = points[3 * n + 1];
    const z = points[3 * n + 2];
    let u = map[0] * x + map[1] * y + map[2] * z + map[9] - 0.5;
    let v = map[3] * x + map[4] * y + map[5] * z + map[10] - 0.5;
    let w = map[6] * x + map[7] * y + map[8] * z + map[11] - 0.5;
    if (!(u >= 0 && v >= 0 && w >= 0 && u < layers - 2 && v < rows - 2 && w < columns - 2)) continue;
    let a = ((u | 0) * layer + (v | 0) * columns + (w | 0)) | 0;
    u -= u | 0;
    v -= v | 0;
    w -= w | 0;
    const v0 = 0.5 * (1 - v) * (1 - v);
    const v2 = 0.5 * v * v;
    const v1 = 1 - v0 - v2;
    const w0 = 0.5 * (1 - w) * (1 - w);
    const w2 = 0.5 * w * w;
    const w1 = 1 - w0 - w2;
    let before = 0;
    let middle = 0;
    let after = 0;
    for (let step = 0; step < 3; step++, a = (a + layer) | 0) {
      const b = (a + columns) | 0;
      const c = (b + columns) | 0;
      before = middle;
      middle = after;
      after =
        v0 * (w0 * cells[a] + w1 * cells[(a + 1) | 0] + w2 * cells[(a + 2) | 0]) +
        v1 * (w0 * cells[b] + w1 * cells[(b + 1) | 0] + w2 * cells[(b + 2) | 0]) +
        v2 * (w0 * cells[c] + w1 * cells[(c + 1) | 0] + w2 * cells[(c + 2) | 0]);
    }
    masses[n] = middle + 0.5 * ((1 - u) * (1 - u) * (before - middle) + u * u * (after - middle));
  }
}

/** Shares each kick among the 27 cells around it. */
function bin(centres: Float64Array, low: number[], sizes: number[], cells: Float32Array): void {
  const [, rows, columns] = sizes;
  const share = 3 / centres.length;
  const weights = new Float64Array(9);
  kicks: for (let at = 0; at < centres.length; at += 3) {
    let first = 0;
    for (let axis = 0; axis < 3; axis++) {
      const place = centres[at + axis] - low[axis];
      if (!(place >= 1 && place <= sizes[axis] - 2)) continue kicks;
      const nearest = (place + 0.5) | 0;
      const offset = place - nearest;
      weights[3 * axis] = 0.5 * (0.5 - offset) * (0.5 - offset);
      weights[3 * axis + 1] = 0.75 - offset * offset;
      weights[3 * axis + 2] = 0.5 * (0.5 + offset) * (0.5 + offset);
      first = first * sizes[axis] + nearest - 1;
    }
    for (let i = 0; i < 3; i++) {
      for (let j = 0; j < 3; j++) {
        const weight = share * weights[i] * weights[3 + j];
        const cell = first + (i * rows + j) * columns;
        cells[cell] += weight * weights[6];
        cells[cell + 1] += weight * weights[7];
        cells[cell + 2] += weight * weights[8];
      }
    }
  }
}

/**
 * Convolves, in place, every line of `size` cells that lie `stride` apart. The eleven cells under the taps
 * slide through local variables, and empty stretches cost one read.
 */
function blur(cells: Float32Array, size: number, stride: number): void {
  const [t5, t4, t3, t2, t1, t0] = TAPS;
  const reach = RADIUS * stride;
  for (let block = 0; block < cells.length; block += size * stride) {
    for (let start = block; start < block + stride; start++) {
      const end = start + (size - 1) * stride;
      let first = start;
      let last = end;
      while (first <= end && cells[first] === 0) first += stride;
      if (first > end) continue;
      while (cells[last] === 0) last -= stride;
      const stop = Math.min(end, last + reach);
      // prettier-ignore
      for (let at = first - reach, a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0, i = 0, j = 0; at <= stop; at += stride) {
        const k = at + reach <= last ? cells[at + reach] : 0;
        if (at >= start) cells[at] = t5 * (a + k) + t4 * (b + j) + t3 * (c + i) + t2 * (d + h) + t1 * (e + g) + t0 * f;
        a = b; b = c; c = d; d = e; e = f; f = g; g = h; h = i; i = j; j = k;
      }
    }
  }
}
