import { dot } from './dot.ts';

/** Values this close, relatively, differ only by rounding. */
const TIE = 1e-9;

/** Ranks from 1 for the smallest. Tied values share the mean of their places. */
export function ranksOf(values: readonly number[]): number[] {
  const order = [...values.keys()].sort((a, b) => values[a] - values[b]);
  const ranks = values.map(() => 0);
  for (let start = 0, end = 1; start < order.length; start = end++) {
    const value = values[order[start]];
    while (end < order.length && values[order[end]] - value <= TIE * Math.abs(value)) end++;
    for (const index of order.slice(start, end)) ranks[index] = (start + 1 + end) / 2;
  }
  return ranks;
}

/** Spearman's correlation, as Pearson's of the ranks so that ties count rightly. Null if either list is all ties. */
export function spearman(a: readonly number[], b: readonly number[]): number | null {
  const [x, y] = [a, b].map((values) => ranksOf(values).map((rank) => rank - (values.length + 1) / 2));
  const spread = Math.sqrt(dot(x, x) * dot(y, y));
  return spread > 0 ? dot(x, y) / spread : null;
}
