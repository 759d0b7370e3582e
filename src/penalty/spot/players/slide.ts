import { norm, PITCH } from '../../../soccer/geometry.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { catchLengths, kickableArea, turnRate } from '../../../soccer/mechanics.ts';
import type { WorldModel } from '../../../player/world-model.ts';
import { HORIZON, Runner } from '../../../player/runner.ts';

/** He aims to have the ball this far in front of him, in the middle of the arc in which he may catch. */
const IN_FRONT = 0.4;

/** How far `dashes` dashes of acceleration 1 carry a player from rest. */
function travel(dashes: number, decay: number): number {
  return (dashes - (decay * (1 - decay ** dashes)) / (1 - decay)) / (1 - decay);
}

/**
 * Moves along the body's axis to meet the ball. Only the ball's place at the end of a step can be caught, so he
 * picks the step that leaves most to spare. A ball behind him is met by dashing backwards, at 70% and with
 * less reach, or by spending a cycle on turning round. Undefined if no step comes near his line.
 */
export function slide(world: WorldModel): BodyCommand | undefined {
  const { self, ball, physics, type } = world;
  const runner = Runner.self(world);
  const { headingX: axisX, headingY: axisY } = runner;
  const decay = type.player_decay;
  const catchReach = norm(catchLengths(physics, type).certain, physics.catchable_area_w / 2);
  const kickReach = kickableArea(physics, type);
  const [forwards, backwards] = [runner.push(0), runner.push(180)];
  const speed = self.vx * axisX + self.vy * axisY;
  const canTurnRound = turnRate(type, Math.abs(speed)) > 0.9;

  let best: { spare: number; gap: number; steps: number; turn: boolean } | undefined;
  let { x, y, vx, vy } = ball;
  for (let steps = 1; steps <= HORIZON; steps++) {
    x += vx;
    y += vy;
    vx *= physics.ball_decay;
    vy *= physics.ball_decay;
    if (x > PITCH.halfLength + physics.ball_size) break;
    const across = Math.abs((y - self.y) * axisX - (x - self.x) * axisY);
    // A step just out of reach still shows the way, since noise may bring it in.
    if (across > catchReach + 0.3) continue;
    const gap = (x - self.x) * axisX + (y - self.y) * axisY - (speed * (1 - decay ** steps)) / (1 - decay);
    const along = (reach: number): number =>
      across < reach ? Math.sqrt(reach ** 2 - across ** 2) : 10 * (reach - across);
    const backReach = Math.max(along(kickReach), Math.min(along(catchReach), physics.catchable_area_w / 2));
    const straight =
      gap > 0
        ? forwards * travel(steps, decay) + along(catchReach)
        : backwards * travel(steps, decay) + backReach;
    const turned =
      gap < 0 && canTurnRound ? forwards * travel(steps - 1, decay) + along(catchReach) : -Infinity;
    const spare = Math.max(straight, turned) - Math.abs(gap);
    const turn = turned > straight && backwards * travel(steps, decay) < IN_FRONT - gap;
    if (!best || spare > best.spare) best = { spare, gap, steps, turn };
  }
  if (!best) return undefined;
  // Turning through the ball's side keeps it in view, should the turn fall short.
  if (best.turn) return runner.turnBy(world.bearingTo(ball) > 0 ? 180 : -180);
  // The one push that, with the drift after it, ends on the mark.
  const push = ((best.gap - IN_FRONT) * (1 - decay)) / (1 - decay ** best.steps);
  return runner.accelerate(push * axisX, push * axisY);
}
