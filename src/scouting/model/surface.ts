import { solveInPlace } from './cholesky.ts';

/** A regression of several targets on a place on the pitch: bilinear between the nodes of a grid. */
export interface SurfaceDesign {
  /** Nodes along and across the pitch, and how far the outermost lie from the centre. */
  columns: number;
  rows: number;
  halfLength: number;
  halfWidth: number;
  /** Separate grids, such as with and without the ball. */
  layers: number;
  /** Further linear terms. */
  extras: number;
  targets: number;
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

/** One observation. Its nonzero terms are four grid nodes and the extras. */
export interface Row {
  nodes: number[];
  terms: number[];
  targets: ArrayLike<number>;
  weight: number;
}

export interface Surface {
  /** By node, then by target. */
  coefficients: Float64Array;
  inverseScales: Float64Array;
  logScale: number;
}

const gridSize = ({ columns, rows, layers }: SurfaceDesign) => columns * rows * layers;

/** The nodes around a place and their shares in it. */
export function locate(
  design: SurfaceDesign,
  x: number,
  y: number,
  layer = 0,
  extras: number[] = [],
): Pick<Row, 'nodes' | 'terms'> {
  const { columns, rows } = design;
  const along = Math.min(1 - 1e-9, Math.max(0, (x / design.halfLength + 1) / 2)) * (columns - 1);
  const across = Math.min(1 - 1e-9, Math.max(0, (y / design.halfWidth + 1) / 2)) * (rows - 1);
  const node = (layer * columns + Math.floor(along)) * rows + Math.floor(across);
  const u = along % 1;
  const v = across % 1;
  const nodes = [node, node + 1, node + rows, node + rows + 1];
  const terms = [(1 - u) * (1 - v), (1 - u) * v, u * (1 - v), u * v];
  for (let extra = 0; extra < extras.length; extra++) {
    nodes.push(gridSize(design) + extra);
    terms.push(extras[extra]);
  }
  return { nodes, terms };
}

/** Writes (target - prediction) / scale. */
export function residuals(
  { coefficients, inverseScales }: Surface,
  { nodes, terms, targets }: Row,
  out: Float64Array,
): void {
  const count = inverseScales.length;
  const a = nodes[0] * count;
  const b = nodes[1] * count;
  const c = nodes[2] * count;
  const d = nodes[3] * count;
  for (let t = 0; t < count; t++) {
    let value =
      targets[t] -
      terms[0] * coefficients[a + t] -
      terms[1] * coefficients[b + t] -
      terms[2] * coefficients[c + t] -
      terms[3] * coefficients[d + t];
    for (let k = 4; k < nodes.length; k++) value -= terms[k] * coefficients[nodes[k] * count + t];
    out[t] = value * inverseScales[t];
  }
}

/** The row's weighted log-likelihood, up to a constant: -(ν+1)/2 Σ log(1 + r²/ν) - Σ log scale. */
export function logLikelihood(
  design: SurfaceDesign,
  surface: Surface,
  row: Row,
  scratch: Float64Array,
): number {
  residuals(surface, row, scratch);
  let product = 1;
  for (let t = 0; t < design.targets; t++) product *= 1 + (scratch[t] * scratch[t]) / design.freedom;
  return row.weight * (-0.5 * (design.freedom + 1) * Math.log(product) - surface.logScale);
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

function leastSquares(design: SurfaceDesign, rows: readonly Row[], trust: Float64Array): Float64Array {
  const size = gridSize(design) + design.extras;
  const count = design.targets;
  const gram = springs(design, size);
  const moments = new Float64Array(size * count);
  for (let index = 0; index < rows.length; index++) {
    const { nodes, terms, targets, weight } = rows[index];
    for (let i = 0; i < nodes.length; i++) {
      const share = weight * trust[index] * terms[i];
      const at = nodes[i] * count;
      for (let j = 0; j <= i; j++) gram[nodes[i] * size + nodes[j]] += share * terms[j];
      for (let t = 0; t < count; t++) moments[at + t] += share * targets[t];
    }
  }
  return solveInPlace(gram, moments, size);
}

/** Penalised least squares, reweighted so that each row counts 1 / (1 + its mean squared residual). */
export function fitSurface(design: SurfaceDesign, rows: readonly Row[]): Surface {
  const count = design.targets;
  const trust = new Float64Array(rows.length).fill(1);
  const unit = new Float64Array(count).fill(1);
  const all = new Float64Array(rows.length * count);
  const scratch = new Float64Array(count);
  for (let round = 0; ; round++) {
    const unscaled = { coefficients: leastSquares(design, rows, trust), inverseScales: unit, logScale: 0 };
    const spread = new Float64Array(count).fill(design.typicalResidual * design.typicalWorth);
    let total = design.typicalWorth;
    for (let index = 0; index < rows.length; index++) {
      const { weight } = rows[index];
      residuals(unscaled, rows[index], scratch);
      total += weight;
      for (let t = 0; t < count; t++) spread[t] += weight * Math.abs((all[index * count + t] = scratch[t]));
    }
    const inverse = spread.map((sum) => total / sum);
    if (round === design.robustRounds) {
      const inverseScales = inverse.map((value) => value / design.scaleFactor);
      return {
        ...unscaled,
        inverseScales,
        logScale: inverseScales.reduce((sum, value) => sum - Math.log(value), 0),
      };
    }
    for (let index = 0; index < rows.length; index++) {
      let squares = 0;
      for (let t = 0; t < count; t++) squares += (all[index * count + t] * inverse[t]) ** 2;
      trust[index] = 1 / (1 + squares / count);
    }
  }
}
