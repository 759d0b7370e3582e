import type { Clip, PitchMoment, Track } from '../report/page-data.ts';
import type { Point } from '../soccer/geometry.ts';
import { clamp } from '../soccer/angles.ts';

/** In metres: the grass kept in view around the ball's path, and the narrowest view. */
const [MARGIN, CLOSEST] = [9, 44];

function placesOf({ keys }: Track): (Point & { cycle: number })[] {
  return Array.from({ length: keys.length / 3 }, (_, at) => ({
    cycle: keys[3 * at],
    x: keys[3 * at + 1] / 10,
    y: keys[3 * at + 2] / 10,
  }));
}

function placeAt(track: Track, cycle: number): Point {
  const keys = placesOf(track);
  const before = keys.findLast((key) => key.cycle <= cycle) ?? keys[0];
  const after = keys.find((key) => key.cycle > cycle) ?? before;
  const share = after === before ? 0 : (cycle - before.cycle) / (after.cycle - before.cycle);
  return { x: before.x + share * (after.x - before.x), y: before.y + share * (after.y - before.y) };
}

/** `cycle` counts from the clip's start, and need not be whole. */
export function sceneAt({ tracks }: Clip, cycle: number): PitchMoment {
  const trail = tracks
    .filter(({ part }) => part === 'ball')
    .flatMap((ball) => [...placesOf(ball).filter((key) => key.cycle <= cycle), placeAt(ball, cycle)]);
  return { pieces: tracks.map((track) => ({ ...track, ...placeAt(track, cycle) })), trail };
}

/** The view of the same shape as `whole`, and within it, that closes in on a path. */
export function viewAround(path: readonly Point[], whole: DOMRect): PitchMoment['view'] {
  const [xs, ys] = [path.map(({ x }) => x), path.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const needed = Math.max(
    (right - left + 2 * MARGIN) / whole.width,
    (bottom - top + 2 * MARGIN) / whole.height,
  );
  const share = clamp(needed, CLOSEST / whole.width, 1);
  const [width, height] = [share * whole.width, share * whole.height];
  const x = clamp((left + right - width) / 2, whole.left, whole.right - width);
  const y = clamp((top + bottom - height) / 2, whole.top, whole.bottom - height);
  return { left: x, right: x + width, top: y, bottom: y + height };
}
