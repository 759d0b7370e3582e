import type { MassTable } from './mass-table.ts';
import { matrixOf, multiply, transpose } from './matrix3.ts';

/** Weighted points whose sums stand for integrals over a density. */
export interface Nodes {
  /** Three coordinates each, in the cells of the density's table. */
  points: Float32Array;
  weights: Float32Array;
  /** The density's own mass per cell at each point. */
  masses: Float32Array;
}

const CELLS_PER_NODE = 9;
/** Nodes lighter than this are pooled until they weigh as much. */
const LIGHTEST = 1.5e-5;

// The nodes form a body-centred cubic lattice, which of all lattices aliases least. It is turned askew,
// lest it beat against the touchlines, the pile of short kicks or the cells of another table.
const ASKEW = [0.770495, -0.36821, 0.520345, 0.619563, 0.624574, -0.475446, -0.14993, 0.688715, 0.709361];
const HALF_SIDE = Math.cbrt(CELLS_PER_NODE / 4);
const BASIS = matrixOf((row, column) => (row === column ? -HALF_SIDE : HALF_SIDE));
const INVERSE_BASIS = matrixOf((row, column) => (row === column ? 0 : 0.5 / HALF_SIDE));
const TO_CELLS = Float64Array.from(multiply(ASKEW, BASIS));
const TO_NODES = Float64Array.from(multiply(INVERSE_BASIS, transpose(ASKEW)));
const IDENTITY = Float64Array.of(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0);

/** Most of the lattice lies in the tails, where systematic sampling keeps the mass in a few nodes. */
export function pickNodes(table: MassTable): Nodes {
  const points = latticePoints(table.cells, table.sizes[1], table.sizes[2]);
  const masses = table.massesAt(points, IDENTITY);
  const weights = new Float32Array(masses.length);
  let kept = 0;
  let pooled = LIGHTEST / 2;
  for (let n = 0; n < masses.length; n++) {
    const weight = CELLS_PER_NODE * masses[n];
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
function latticePoints(cells: Float32Array, rows: number, columns: number): Float32Array {
  const points = new Float32Array(3 * Math.ceil(cells.length / 4));
  let used = 0;
  for (let i = 0, at = 0; at < cells.length; i++) {
    for (let j = 0; j < rows; j++) {
      for (let k = 0; k < columns; k++) {
        if (cells[at++] < 1e-10) continue;
        const a = Math.floor(TO_NODES[0] * i + TO_NODES[1] * j + TO_NODES[2] * k + 0.5);
        const b = Math.floor(TO_NODES[3] * i + TO_NODES[4] * j + TO_NODES[5] * k + 0.5);
        const c = Math.floor(TO_NODES[6] * i + TO_NODES[7] * j + TO_NODES[8] * k + 0.5);
        const u = (points[used] = TO_CELLS[0] * a + TO_CELLS[1] * b + TO_CELLS[2] * c) - i;
        const v = (points[used + 1] = TO_CELLS[3] * a + TO_CELLS[4] * b + TO_CELLS[5] * c) - j;
        const w = (points[used + 2] = TO_CELLS[6] * a + TO_CELLS[7] * b + TO_CELLS[8] * c) - k;
        used += 3 * (+(u * u <= 0.25) & +(v * v <= 0.25) & +(w * w <= 0.25));
      }
    }
  }
  return points.subarray(0, used);
}
