import type { Kernels } from './kernels.ts';
import { boxAround, project, trimmed } from './lattice.ts';
import { MARGIN, massesAt, massTable, RESOLUTION, type MassTable } from './mass-table.ts';
import { apply, multiply, type Matrix3 } from './matrix3.ts';
import { pickNodes, type Nodes } from './sketch-nodes.ts';

/**
 * A density made ready for many comparisons, on cells along its own kernel's axes. It serves in two ways:
 * as a table to look values up in, and as weighted nodes to integrate over.
 */
export interface Sketch {
  /** Where the first cell lies, in metres. */
  corner: number[];
  toCells: Matrix3;
  toMetres: Matrix3;
  cellVolume: number;
  table: MassTable;
  /** Many kicks merge into a density that is smoother than its kernel, for which wider nodes may do. */
  wideSpacing: number;
  /** By spacing, once picked. A live density is mostly just looked up in, and never needs any. */
  nodes: Map<number, Nodes>;
}

const MAX_CELLS = 2 ** 21;
/** Wide nodes lie as far apart as the nodes of a table of this size. */
const USUAL_KICKS = 2500;
const WIDEST_SPACING = 1.6;
/** The `coarseness` of a sketch against itself. */
const RESOLVED = 3;

export function drawSketch({ count, points, mean, whiten, colour, volume }: Kernels): Sketch {
  const toCells = whiten.map((entry) => entry * RESOLUTION);
  const toMetres = colour.map((entry) => entry / RESOLUTION);
  const centres = project(points, toCells, mean);
  const box = trimmed(boxAround(centres, [MARGIN, MARGIN, MARGIN]), [0, 0, 0], MAX_CELLS);
  const table = massTable(centres, box);
  const spacing = Math.min(WIDEST_SPACING, (count / USUAL_KICKS) ** (1 / 7));
  return {
    corner: apply(toMetres, box.low).map((offset, axis) => mean[axis] + offset),
    toCells,
    toMetres,
    cellVolume: volume / RESOLUTION ** 3,
    table,
    wideSpacing: spacing > 1.1 ? spacing : 1,
    nodes: new Map(),
  };
}

export function nodesOf({ nodes, table }: Sketch, spacing: number): Nodes {
  if (!nodes.has(spacing)) nodes.set(spacing, pickNodes(table, spacing));
  return nodes.get(spacing)!;
}

/** The affine map that `massesAt` takes, into a sketch's cells from coordinates with these axes and origin in metres. */
export function mapInto(sketch: Sketch, axes: Matrix3, origin: readonly number[]): Float64Array {
  const offset = origin.map((at, axis) => at - sketch.corner[axis]);
  return Float64Array.from([...multiply(sketch.toCells, axes), ...apply(sketch.toCells, offset)]);
}

/** How badly the nodes of one sketch would resolve the other. */
function coarseness(nodes: Sketch, table: Sketch): number {
  return multiply(table.toCells, nodes.toMetres).reduce((sum, entry) => sum + entry * entry, 0);
}

/**
 * JS = 1 - E_q[overlap(p / q)]. The expectation is taken over the nodes of the density with the narrower
 * kernel, which resolve both, and the other density is looked up there.
 */
export function sketchDivergence(a: Sketch, b: Sketch): number {
  const [fine, coarse] = coarseness(a, b) <= coarseness(b, a) ? [a, b] : [b, a];
  const wideWillDo = coarseness(fine, coarse) * fine.wideSpacing ** 2 <= RESOLVED;
  const { points, weights, masses } = nodesOf(fine, wideWillDo ? fine.wideSpacing : 1);
  const others = massesAt(coarse.table, points, mapInto(coarse, fine.toMetres, fine.corner));
  return 1 - meanOverlap(others, masses, weights, fine.cellVolume / coarse.cellVolume);
}

/** `overlap(r) = ((1 + r) log2(1 + r) - r log2 r) / 2`, indexed by the leading 16 bits of r as a float. */
const OVERLAP = new Float32Array(2 ** 15);
{
  // Outside 2^-27 to 2^37 a node's overlap is negligible, as the ratio or the node's weight is.
  const ratio = new Float32Array(1);
  const bits = new Int32Array(ratio.buffer);
  const [first, last] = [100 << 7, 164 << 7];
  for (let index = first; index <= last; index++) {
    bits[0] = (index << 16) | 0x8000;
    OVERLAP[index] = (Math.log1p(ratio[0]) + ratio[0] * Math.log1p(1 / ratio[0])) / (2 * Math.LN2);
  }
  OVERLAP.fill(OVERLAP[last], last);
}

/** Overwrites `p`. */
function meanOverlap(p: Float32Array, q: Float32Array, weights: Float32Array, scale: number): number {
  const bits = new Int32Array(p.buffer);
  let sum = 0;
  for (let n = 0; n < p.length; n++) {
    p[n] *= scale / q[n];
    sum += weights[n] * OVERLAP[(bits[n] >>> 16) & 0x7fff];
  }
  return sum;
}
