import { massesAt, type MassTable } from './mass-table.ts';
import { multiply, transpose } from './matrix3.ts';

/** Weighted points whose sums stand for integrals over a density. */
export interface Nodes {
  /** Three coordinates each, in the cells of the density's table. */
  points: Float32Array;
  weights: Float32Array;
  /** The density's own mass per cell at each point. */
  masses: Float32Array;
}

/** At a spacing of 1, which resolves a single kernel. */
const CELLS_PER_NODE = 9;
/** Nodes lighter than this are pooled until they weigh as much. */
const LIGHTEST = 1.5e-5;

// The nodes form a body-centred cubic lattice, which of all lattices aliases least. It is turned askew,
// lest it beat against the touchlines, the pile of short kicks or the cells of another table.
const ASKEW = [0.770495, -0.36821, 0.520345, 0.619563, 0.624574, -0.475446, -0.14993, 0.688715, 0.709361];
const BASIS = multiply(ASKEW, [-1, 1, 1, 1, -1, 1, 1, 1, -1]);
const INVERSE_BASIS = multiply([0, 0.5, 0.5, 0.5, 0, 0.5, 0.5, 0.5, 0], transpose(ASKEW));
/** The volume that each node of `BASIS` stands for. */
const BASIS_VOLUME = 4;
const IDENTITY = Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);

/** Most of the lattice lies in the tails, where systematic sampling keeps the mass in a few nodes. */
export function pickNodes(table: MassTable, spacing: number): Nodes {
  const cellsPerNode = CELLS_PER_NODE * spacing ** 3;
  const points = latticePoints(
    table.cells,
    table.sizes[1],
    table.sizes[2],
    Math.cbrt(cellsPerNode / BASIS_VOLUME),
  );
  const masses = massesAt(table, points, IDENTITY);
  const weights = new Float32Array(masses.length);
  let kept = 0;
  let pooled = LIGHTEST / 2;
  for (let n = 0; n < masses.length; n++) {
    const weight = cellsPerNode * masses[n];
    if (weight < LIGHTEST) {
      pooled += weight;
      if (pooled < LIGHTEST) continue;
      pooled -= LIGHTEST;
    }
    for (let axis = 0; axis < 3; axis++) points[3 * kept + axis] = points[3 * n + axis];
    masses[kept] = masses[n];
    weights[kept++] = Math.max(weight, LIGHTEST);
  }
  return {
    points: points.slice(0, 3 * kept),
    weights: weights.slice(0, kept),
    masses: masses.slice(0, kept),
  };
}

/** The nodes that lie in cells with any mass. Nodes are further apart than a cell's corners, so it holds one at most. */
function latticePoints(cells: Float32Array, rows: number, columns: number, scale: number): Float32Array {
  const toCells = Float64Array.from(BASIS, (entry) => entry * scale);
  const toNodes = Float64Array.from(INVERSE_BASIS, (entry) => entry / scale);
  const points = new Float32Array(3 * Math.ceil(cells.length / 4));
  let used = 0;
  for (let i = 0, at = 0; at < cells.length; i++) {
    for (let j = 0; j < rows; j++) {
      for (let k = 0; k < columns; k++) {
        if (cells[at++] < 1e-10) continue;
        const a = Math.floor(toNodes[0] * i + toNodes[1] * j + toNodes[2] * k + 0.5);
        const b = Math.floor(toNodes[3] * i + toNodes[4] * j + toNodes[5] * k + 0.5);
        const c = Math.floor(toNodes[6] * i + toNodes[7] * j + toNodes[8] * k + 0.5);
        const u = (points[used] = toCells[0] * a + toCells[1] * b + toCells[2] * c) - i;
        const v = (points[used + 1] = toCells[3] * a + toCells[4] * b + toCells[5] * c) - j;
        const w = (points[used + 2] = toCells[6] * a + toCells[7] * b + toCells[8] * c) - k;
        used += 3 * (+(u * u <= 0.25) & +(v * v <= 0.25) & +(w * w <= 0.25));
      }
    }
  }
  return points.subarray(0, used);
}
