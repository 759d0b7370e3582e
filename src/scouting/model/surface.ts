import { solveInPlace } from '../../support/cholesky.ts';
import { NODE, TARGETS, TERMS, WEIGHT, type Grid, type Rows } from './rows.ts';

/** A regression of several targets on a place on the pitch. */
export interface SurfaceDesign extends Grid {
  /** How many observations' worth of pull there is between neighbouring nodes. It also fills unvisited ones. */
  smoothing: number;
  /** Residuals follow Student's t with this many degrees of freedom. */
  freedom: number;
  /** Rounds of reweighting that keep odd observations from bending the surface. */
  robustRounds: number;
  /** The residual's scale over its mean absolute value. */
  scaleFactor: number;
  /** The mean absolute residual expected of any team, and how many observations that guess is worth. */
  typicalResidual: number;
  typicalWorth: number;
}

export interface Surface {
  /** By node, then by target. The two linear terms come after the grid's nodes. */
  coefficients: Float64Array;
  inverseScales: Float64Array;
  logScale: number;
}

const gridSize = ({ columns, rows, layers }: Grid) => columns * rows * layers;

/** Writes a row's (target - prediction) / scale for every target. */
export function residuals(
  grid: Grid,
  { coefficients: k, inverseScales }: Omit<Surface, 'logScale'>,
  rows: Rows,
  row: number,
  out: Float64Array,
): void {
  const { data } = rows;
  const count = grid.targets;
  const at = row * rows.stride;
  const near = (data[at + NODE] | 0) * count;
  const far = near + grid.rows * count;
  const linear = k.length - 2 * count;
  const a = data[at + TERMS];
  const b = data[at + TERMS + 1];
  const c = data[at + TERMS + 2];
  const d = data[at + TERMS + 3];
  const e = data[at + TERMS + 4];
  const f = data[at + TERMS + 5];
  for (let t = 0, next = count; t < count; t++, next++) {
    const onGrid = a * k[near + t] + b * k[near + next] + c * k[far + t] + d * k[far + next];
    out[t] = (data[at + TARGETS + t] - onGrid - e * k[linear + t] - f * k[linear + next]) * inverseScales[t];
  }
}

/** A row's weighted log-likelihood, up to a constant: -(ν+1)/2 Σ log(1 + r²/ν) - Σ log scale. */
export function logLikelihood(
  design: SurfaceDesign,
  surface: Surface,
  rows: Rows,
  row: number,
  scratch: Float64Array,
): number {
  residuals(design, surface, rows, row, scratch);
  const narrowness = 1 / design.freedom;
  let product = 1;
  for (let t = 0; t < design.targets; t++) product *= 1 + scratch[t] * scratch[t] * narrowness;
  return (
    rows.data[row * rows.stride + WEIGHT] *
    (-0.5 * (design.freedom + 1) * Math.log(product) - surface.logScale)
  );
}

/** The penalty's part of the normal equations: springs between neighbours, and a trace of ridge. */
function springs(design: SurfaceDesign, size: number): Float64Array {
  const { columns, rows, smoothing } = design;
  const gram = new Float64Array(size * size);
  const tie = (low: number, high: number) => {
    gram[low * size + low] += smoothing;
    gram[high * size + high] += smoothing;
    gram[high * size + low] -= smoothing;
  };
  for (let node = 0; node < size; node++) {
    gram[node * size + node] += node < gridSize(design) ? 1e-6 : 1;
    if (node >= gridSize(design)) continue;
    if (node % rows > 0) tie(node - 1, node);
    if (Math.floor(node / rows) % columns > 0) tie(node - rows, node);
    if (node >= columns * rows) tie(node - columns * rows, node);
  }
  return gram;
}

function leastSquares(
  design: SurfaceDesign,
  { data, stride, count }: Rows,
  trust: Float64Array,
  prior: Float64Array,
): Float64Array {
  const size = gridSize(design) + 2;
  const { targets } = design;
  const gram = springs(design, size);
  const moments = new Float64Array(size * targets);
  // The springs pull on the difference from the prior, which adds (springs x prior) to the moments.
  for (let i = 0; i < size; i++) {
    for (let j = 0; j < size; j++) {
      const pull = gram[Math.max(i, j) * size + Math.min(i, j)];
      if (pull !== 0)
        for (let t = 0; t < targets; t++) moments[i * targets + t] += pull * prior[j * targets + t];
    }
  }
  const nodes = Int32Array.of(0, 0, 0, 0, size - 2, size - 1);
  for (let row = 0, at = 0; row < count; row++, at += stride) {
    nodes[1] = (nodes[0] = data[at + NODE]) + 1;
    nodes[3] = (nodes[2] = nodes[0] + design.rows) + 1;
    for (let i = 0; i < nodes.length; i++) {
      const share = data[at + WEIGHT] * trust[row] * data[at + TERMS + i];
      if (share === 0) continue;
      for (let j = 0; j <= i; j++) gram[nodes[i] * size + nodes[j]] += share * data[at + TERMS + j];
      for (let t = 0, to = nodes[i] * targets; t < targets; t++)
        moments[to + t] += share * data[at + TARGETS + t];
    }
  }
  return solveInPlace(gram, moments, size);
}

/**
 * Rescales a surface to its weighted mean absolute residuals, and sets each row's trust to
 * 1 / (1 + its mean squared residual) on the scale that the surface came with.
 */
function rescaled(design: SurfaceDesign, surface: Surface, rows: Rows, trust: Float64Array): Surface {
  const { targets, typicalResidual, typicalWorth } = design;
  const scratch = new Float64Array(targets);
  const sums = surface.inverseScales.map((inverse) => inverse * typicalResidual * typicalWorth);
  let total = typicalWorth;
  for (let row = 0; row < rows.count; row++) {
    const weight = rows.data[row * rows.stride + WEIGHT];
    residuals(design, surface, rows, row, scratch);
    let squares = 0;
    for (let t = 0; t < targets; t++) {
      sums[t] += weight * Math.abs(scratch[t]);
      squares += scratch[t] * scratch[t];
    }
    total += weight;
    trust[row] = 1 / (1 + squares / targets);
  }
  return {
    ...surface,
    inverseScales: surface.inverseScales.map((inverse, t) => (inverse * total) / sums[t]),
  };
}

/** The same surface, expecting residuals larger by a factor. */
export function widened({ coefficients, inverseScales: before }: Surface, factor: number): Surface {
  const inverseScales = before.map((inverse) => inverse / factor);
  return {
    coefficients,
    inverseScales,
    logScale: inverseScales.reduce((sum, inverse) => sum - Math.log(inverse), 0),
  };
}

/** Penalised least squares, iteratively reweighted. Where there are no rows, it runs parallel to the `prior`. */
export function fitSurface(design: SurfaceDesign, rows: Rows, prior: Float64Array): Surface {
  const trust = new Float64Array(rows.count).fill(1);
  const inverseScales = new Float64Array(design.targets).fill(1 / design.typicalResidual);
  let surface: Surface = { coefficients: trust, inverseScales, logScale: 0 };
  for (let round = 0; round <= design.robustRounds; round++) {
    surface = rescaled(
      design,
      { ...surface, coefficients: leastSquares(design, rows, trust, prior) },
      rows,
      trust,
    );
  }
  return widened(surface, design.scaleFactor);
}
