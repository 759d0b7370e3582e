import { TouchlineError } from '../support/errors.ts';
import { eigen, matrixOf, type Matrix3 } from './matrix3.ts';

/** Metres, in the attack frame. */
export interface KickPoint {
  x: number;
  y: number;
  length: number;
}

/** A Gaussian kernel density estimate: one kernel of the same shape on each kick. */
export interface Kernels {
  count: number;
  /** x, y and length of each kick in turn. */
  points: Float64Array;
  mean: number[];
  /** Takes metres to coordinates in which the kernel is the standard normal. */
  whiten: Matrix3;
  /** The inverse of `whiten`. */
  colour: Matrix3;
  /** The product of the kernel's three widths, in cubic metres. */
  volume: number;
}

/** Metres. Few, identical or collinear kicks have no spread in some direction, and get this width there. */
const NARROWEST = 0.05;

/** The kernel's covariance is the sample's times the square of Scott's factor, n^(-1/7). */
export function fitKernels(kicks: readonly KickPoint[], smoothedAs = kicks.length): Kernels {
  const count = kicks.length;
  if (count === 0) throw new TouchlineError('input', 'a density needs at least one kick');
  const points = new Float64Array(3 * count);
  for (let i = 0; i < count; i++) {
    points[3 * i] = kicks[i].x;
    points[3 * i + 1] = kicks[i].y;
    points[3 * i + 2] = kicks[i].length;
  }
  const mean = [0, 1, 2].map((axis) => meanAlong(points, axis));
  const scale = smoothedAs ** (-2 / 7) / Math.max(1, count - 1);
  const covariance = matrixOf((row, column) => scale * scatter(points, mean, row, column));
  if (!covariance.every(Number.isFinite)) {
    throw new TouchlineError('input', 'the x, y and length of every kick must be finite numbers');
  }
  const { values, vectors } = eigen(covariance);
  // The second floor is for an absurd outlier, beside which rounding swamps the other directions.
  const floor = Math.max(NARROWEST ** 2, 1e-13 * Math.max(...values));
  const widths = values.map((value) => Math.sqrt(Math.max(value, floor)));
  return {
    count,
    points,
    mean,
    whiten: matrixOf((row, column) => vectors[3 * row + column] / widths[row]),
    colour: matrixOf((row, column) => vectors[3 * column + row] * widths[column]),
    volume: widths[0] * widths[1] * widths[2],
  };
}

function meanAlong(points: Float64Array, axis: number): number {
  let sum = 0;
  for (let at = axis; at < points.length; at += 3) sum += points[at];
  return (3 * sum) / points.length;
}

function scatter(points: Float64Array, mean: number[], first: number, second: number): number {
  const [a, b] = [mean[first], mean[second]];
  let sum = 0;
  for (let at = 0; at < points.length; at += 3) sum += (points[at + first] - a) * (points[at + second] - b);
  return sum;
}
