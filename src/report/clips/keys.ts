import type { Sighting } from '../../analysis/film.ts';
import { norm } from '../../soccer/geometry.ts';

/** The point between two others that a steady run from the one to the other would miss by most. */
function worstBetween(path: readonly Sighting[], first: number, last: number) {
  const [a, b] = [path[first], path[last]];
  const worst = { first, last, at: first, miss: 0 };
  for (let at = first + 1; at < last; at++) {
    const { cycle, x, y } = path[at];
    const share = (cycle - a.cycle) / (b.cycle - a.cycle);
    const miss = norm(a.x + share * (b.x - a.x) - x, a.y + share * (b.y - a.y) - y);
    if (miss > worst.miss) [worst.at, worst.miss] = [at, miss];
  }
  return worst;
}

/** A track's keys: as few of the path's points as keep it within `tolerance` metres, and no more than `most`. */
export function keysOf(
  path: readonly Sighting[],
  from: number,
  tolerance: number,
  most = Infinity,
): number[] {
  const stretches = [worstBetween(path, 0, path.length - 1)];
  while (stretches.length + 1 < most) {
    const worst = stretches.reduce((a, b) => (b.miss > a.miss ? b : a));
    if (worst.miss <= tolerance) break;
    const halves = [worstBetween(path, worst.first, worst.at), worstBetween(path, worst.at, worst.last)];
    stretches.splice(stretches.indexOf(worst), 1, ...halves);
  }
  return [...new Set([0, ...stretches.map(({ last }) => last)])].flatMap((at) => {
    const { cycle, x, y } = path[at];
    return [cycle - from, Math.round(10 * x), Math.round(10 * y)];
  });
}
