import type { Matrix3 } from './matrix3.ts';

/** A block of whole-numbered nodes, both ends included. Its values are stored with the last axis fastest. */
export interface Box {
  low: number[];
  high: number[];
}

export function sizesOf({ low, high }: Box): number[] {
  return low.map((from, axis) => Math.max(0, high[axis] - from + 1));
}

export function nodeCount(box: Box): number {
  return sizesOf(box).reduce((product, size) => product * size);
}

export function intersection(a: Box, b: Box): Box {
  return {
    low: a.low.map((from, axis) => Math.max(from, b.low[axis])),
    high: a.high.map((to, axis) => Math.min(to, b.high[axis])),
  };
}

export function union(a: Box, b: Box): Box {
  return {
    low: a.low.map((from, axis) => Math.min(from, b.low[axis])),
    high: a.high.map((to, axis) => Math.max(to, b.high[axis])),
  };
}

/** The points in a lattice's coordinates, `toLattice (point - origin)`. */
export function project(points: Float64Array, toLattice: Matrix3, origin: readonly number[]): Float64Array {
  const projected = new Float64Array(points.length);
  const [x, y, z] = origin;
  for (let axis = 0; axis < 3; axis++) {
    const [a, b, c] = toLattice.slice(3 * axis);
    for (let at = 0; at < points.length; at += 3) {
      projected[at + axis] = a * (points[at] - x) + b * (points[at + 1] - y) + c * (points[at + 2] - z);
    }
  }
  return projected;
}

/** The box that reaches `margins` past the outermost points. */
export function boxAround(points: Float64Array, margins: readonly number[]): Box {
  const box: Box = { low: [], high: [] };
  for (let axis = 0; axis < 3; axis++) {
    let low = Infinity;
    let high = -Infinity;
    for (let at = axis; at < points.length; at += 3) {
      if (points[at] < low) low = points[at];
      if (points[at] > high) high = points[at];
    }
    box.low.push(Math.floor(low - margins[axis]));
    box.high.push(Math.ceil(high + margins[axis]));
  }
  return box;
}

/**
 * Cuts a box down to `limit` nodes around `centre`. Only a far outlier makes a box that large, and since
 * kernels widen with the spread, Chebyshev's inequality leaves little mass outside the cut.
 */
export function trimmed(box: Box, centre: readonly number[], limit: number): Box {
  let cut = box;
  for (let reach = Math.max(...sizesOf(box)); nodeCount(cut) > limit; reach *= 0.9) {
    cut = intersection(box, {
      low: centre.map((at) => Math.floor(at - reach)),
      high: centre.map((at) => Math.ceil(at + reach)),
    });
  }
  return cut;
}
