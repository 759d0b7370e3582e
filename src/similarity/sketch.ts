import type { Kernels } from './kernels.ts';
import { boxAround, nodeCount, project, sizesOf, trimmed } from './lattice.ts';
import { apply, multiply, type Matrix3 } from './matrix3.ts';

/**
 * A density made ready for many comparisons, on a lattice along its own kernel's axes. It serves in two
 * ways: as a table to look values up in, and as weighted nodes to integrate over.
 */
export interface Sketch {
  /** Where the first node lies, in metres. */
  corner: number[];
  toLattice: Matrix3;
  toMetres: Matrix3;
  cellVolume: number;
  sizes: number[];
  /** Mass per cell, sharpened by as much as linear interpolation will blur it. */
  table: Float32Array;
  /** For each node its three lattice coordinates, its weight, and the reciprocal of the mass per cell there. */
  nodes: Float32Array;
}

/** Cells per kernel width. Every second one along each axis is a node. */
const RESOLUTION = 1.5;
const RADIUS = 6;
const MAX_CELLS = 2 ** 21;
/** Nodes lighter than this are pooled until they weigh as much. */
const LIGHTEST = 2e-5;

// Variances in cells squared. Binning by quadratic B-splines adds 1/4 wherever the kick lies; linear
// interpolation adds 1/6 on average, which the nodes get from [1, 10, 1] / 12 instead.
const BLUR = RESOLUTION ** 2 - 1 / 4 - 1 / 6;
const TAPS = Float64Array.from({ length: 2 * RADIUS + 1 }, (_, i) =>
  Math.exp((-0.5 * (i - RADIUS) ** 2) / BLUR),
).map((tap, _, taps) => tap / taps.reduce((sum, each) => sum + each));

export function drawSketch({ points, mean, whiten, colour, volume }: Kernels): Sketch {
  const toLattice = whiten.map((entry) => entry * RESOLUTION);
  const toMetres = colour.map((entry) => entry / RESOLUTION);
  const centres = project(points, toLattice, mean);
  const margin = RADIUS + 2;
  const box = trimmed(boxAround(centres, [margin, margin, margin]), [0, 0, 0], MAX_CELLS);
  const sizes = sizesOf(box).map((size) => size | 0);
  const table = new Float32Array(nodeCount(box));
  bin(centres, box.low, sizes, table);
  blur(table, sizes[2], 1);
  blur(table, sizes[1], sizes[2]);
  blur(table, sizes[0], sizes[1] * sizes[2]);
  return {
    corner: apply(toMetres, box.low).map((offset, axis) => mean[axis] + offset),
    toLattice,
    toMetres,
    cellVolume: volume / RESOLUTION ** 3,
    sizes,
    table,
    nodes: pickNodes(table, sizes),
  };
}

/** Shares each kick among the 27 cells around it. */
function bin(centres: Float64Array, low: number[], sizes: number[], table: Float32Array): void {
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
        table[cell] += weight * weights[6];
        table[cell + 1] += weight * weights[7];
        table[cell + 2] += weight * weights[8];
      }
    }
  }
}

/** Convolves, in place, every line of `size` cells that lie `stride` apart. Empty stretches cost one read. */
function blur(table: Float32Array, size: number, stride: number): void {
  const line = new Float64Array(size + 2 * RADIUS);
  const [t6, t5, t4, t3, t2, t1, t0] = TAPS;
  for (let block = 0; block < table.length; block += size * stride) {
    for (let start = block; start < block + stride; start++) {
      let first = 0;
      let last = size - 1;
      while (first < size && table[start + first * stride] === 0) first++;
      if (first === size) continue;
      while (table[start + last * stride] === 0) last--;
      for (let i = first; i <= last; i++) line[i + RADIUS] = table[start + i * stride];
      const end = Math.min(size - 1, last + RADIUS);
      for (let i = Math.max(0, first - RADIUS); i <= end; i++) {
        table[start + i * stride] =
          t6 * (line[i] + line[i + 12]) +
          t5 * (line[i + 1] + line[i + 11]) +
          t4 * (line[i + 2] + line[i + 10]) +
          t3 * (line[i + 3] + line[i + 9]) +
          t2 * (line[i + 4] + line[i + 8]) +
          t1 * (line[i + 5] + line[i + 7]) +
          t0 * line[i + 6];
      }
      for (let i = first; i <= last; i++) line[i + RADIUS] = 0;
    }
  }
}

/** Most nodes lie in the tails and weigh next to nothing; systematic sampling keeps their mass in a few. */
function pickNodes(table: Float32Array, [layers, rows, columns]: number[]): Float32Array {
  const nodes = new Float32Array(5 * Math.ceil(Math.min(table.length / 8, 1.1 / LIGHTEST)));
  const layer = rows * columns;
  let used = 0;
  let pooled = LIGHTEST / 2;
  for (let i = 1; i < layers - 1; i += 2) {
    for (let j = 1; j < rows - 1; j += 2) {
      for (let k = 1, at = i * layer + j * columns + 1; k < columns - 1; k += 2, at += 2) {
        if (table[at] === 0) continue;
        const along = table[at - 1] + table[at + 1] + table[at - columns] + table[at + columns];
        const mass = table[at] / 2 + (along + table[at - layer] + table[at + layer]) / 12;
        if (8 * mass < LIGHTEST) {
          pooled += 8 * mass;
          if (pooled < LIGHTEST) continue;
          pooled -= LIGHTEST;
        }
        nodes[used++] = i;
        nodes[used++] = j;
        nodes[used++] = k;
        nodes[used++] = Math.max(8 * mass, LIGHTEST);
        nodes[used++] = 1 / mass;
      }
    }
  }
  return nodes.slice(0, used);
}

/** `overlap(r) = ((1 + r) log2(1 + r) - r log2 r) / 2`, indexed by the leading 16 bits of r as a float. */
const OVERLAP = new Float32Array(2 ** 15);
{
  const ratios = new Float32Array(Int32Array.from(OVERLAP, (_, index) => (index << 16) | 0x8000).buffer);
  for (let index = 1; index < OVERLAP.length; index++) {
    const r = ratios[index];
    OVERLAP[index] = (Math.log1p(r) + r * Math.log1p(1 / r)) / (2 * Math.LN2);
  }
}

/**
 * JS = 1 - E_q[overlap(p / q)]. The expectation is taken over the nodes of the density with the smaller
 * kernel, which resolve both, and the other density is interpolated there.
 */
export function sketchDivergence(a: Sketch, b: Sketch): number {
  const [fine, coarse] = a.cellVolume <= b.cellVolume ? [a, b] : [b, a];
  const shift = apply(
    coarse.toLattice,
    fine.corner.map((at, axis) => at - coarse.corner[axis]),
  );
  const map = Float64Array.of(...multiply(coarse.toLattice, fine.toMetres), ...shift);
  return 1 - meanOverlap(fine.nodes, map, coarse.table, coarse.sizes, fine.cellVolume / coarse.cellVolume);
}

function meanOverlap(
  nodes: Float32Array,
  map: Float64Array,
  table: Float32Array,
  sizes: number[],
  scale: number,
): number {
  const layers = sizes[0] | 0;
  const rows = sizes[1] | 0;
  const columns = sizes[2] | 0;
  const layer = rows * columns;
  const ratio = new Float32Array(1);
  const bits = new Int32Array(ratio.buffer);
  let sum = 0;
  for (let at = 0; at < nodes.length; at += 5) {
    const u = map[0] * nodes[at] + map[1] * nodes[at + 1] + map[2] * nodes[at + 2] + map[9];
    const v = map[3] * nodes[at] + map[4] * nodes[at + 1] + map[5] * nodes[at + 2] + map[10];
    const w = map[6] * nodes[at] + map[7] * nodes[at + 1] + map[8] * nodes[at + 2] + map[11];
    if (!(u >= 0 && v >= 0 && w >= 0 && u < layers - 1 && v < rows - 1 && w < columns - 1)) continue;
    const near = ((u | 0) * rows + (v | 0)) * columns + (w | 0);
    const far = near + layer;
    const depth = w - (w | 0);
    const a = table[near] + depth * (table[near + 1] - table[near]);
    const b = table[near + columns] + depth * (table[near + columns + 1] - table[near + columns]);
    const c = table[far] + depth * (table[far + 1] - table[far]);
    const d = table[far + columns] + depth * (table[far + columns + 1] - table[far + columns]);
    const front = a + (v - (v | 0)) * (b - a);
    const back = c + (v - (v | 0)) * (d - c);
    ratio[0] = (front + (u - (u | 0)) * (back - front)) * scale * nodes[at + 4];
    sum += nodes[at + 3] * OVERLAP[bits[0] >>> 16];
  }
  return sum;
}
