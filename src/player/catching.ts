import { inAttackedArea, norm, PITCH } from '../soccer/geometry.ts';
import { angleOf, clamp, cos, RADIANS, sin, wrap } from '../soccer/angles.ts';
import type { BodyCommand } from '../soccer/command.ts';
import { catchLengths } from '../soccer/mechanics.ts';
import type { WorldModel } from './world-model.ts';

/** The world model's usual error, on simulated senses, in the place of a ball that flies past. */
const DOUBT = 0.08;

/** The best direction for a catch, and how deep inside the catch area the ball then lies; negative is outside. */
export function catchAim(
  { physics, type }: Pick<WorldModel, 'physics' | 'type'>,
  distance: number,
  bearing: number,
): { direction: number; depth: number } {
  const length = catchLengths(physics, type).certain;
  const halfWidth = physics.catchable_area_w / 2;
  // A far ball is best taken with a corner of the area, as far inside its end as inside its side.
  const corner =
    distance > length - halfWidth
      ? Math.acos((length - halfWidth) / (Math.SQRT2 * distance)) / RADIANS - 45
      : 0;
  const limit = physics.max_catch_angle;
  const direction = clamp(bearing < 0 ? bearing + corner : bearing - corner, -limit, limit);
  const ahead = distance * cos(bearing - direction);
  const across = Math.abs(distance * sin(bearing - direction));
  return { direction, depth: Math.min(ahead, length - ahead, halfWidth - across) };
}

/** A miss bans catching for five cycles, so a doubtful catch is tried only if there will be no better chance. */
export function tryCatch(world: WorldModel): BodyCommand | undefined {
  const { self, ball } = world;
  const distance = world.distanceTo(ball);
  if (self.catchBan > 0 || distance > 2 || !inAttackedArea(ball)) return undefined;
  const { direction, depth } = catchAim(world, distance, world.bearingTo(ball));
  if (depth < -DOUBT) return undefined;
  if (depth < DOUBT && ball.x + ball.vx < PITCH.halfLength) {
    const [x, y] = [ball.x + ball.vx - self.x - self.vx, ball.y + ball.vy - self.y - self.vy];
    if (catchAim(world, norm(x, y), wrap(angleOf(x, y) - self.body)).depth > depth) return undefined;
  }
  return { kind: 'catch', direction };
}
