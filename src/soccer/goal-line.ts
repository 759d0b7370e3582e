import { PITCH, type Point } from './geometry.ts';
import type { Physics } from './server-param.ts';

/** The centre of the post at +x, +y. */
export const POST = { x: PITCH.halfLength - 0.06, y: PITCH.goalHalfWidth + 0.06, radius: 0.06 } as const;

/** The referee's judgement of a ball that moved in one step, at either goal. Null while it is in play. */
export function judgeBall(physics: Physics, from: Point, to: Point): 'goal' | 'out' | null {
  const line = PITCH.halfLength + physics.ball_size;
  const [before, after] = [Math.abs(from.x), Math.abs(to.x)];
  if (after <= line) return Math.abs(to.y) > PITCH.halfWidth + physics.ball_size ? 'out' : null;
  if (before > line || (before > PITCH.halfLength && Math.abs(from.y) > POST.y)) return 'out';
  const crossing = from.y + ((to.y - from.y) * (line - before)) / (after - before);
  return Math.abs(crossing) <= POST.y ? 'goal' : 'out';
}
