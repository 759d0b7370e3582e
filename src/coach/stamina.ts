import { norm } from '../soccer/geometry.ts';
import type { SeenPlayer } from '../soccer/observation.ts';
import type { PlayerType } from './player-types.ts';
import type { Rules } from './rules.ts';

/** How much of a dash takes effect at this angle from the body, in degrees from 0 to 180. */
function dashEfficiency(angle: number, { sideDashRate, backDashRate }: Rules): number {
  if (angle <= 90) return 1 - ((1 - sideDashRate) * angle) / 90;
  return sideDashRate + ((backDashRate - sideDashRate) * (angle - 90)) / 90;
}

/**
 * The stamina that a player spent between two frames, which no coach is shown. His velocity before decay,
 * less the one he had, is his dash plus noise; the dash's size and direction give its power, which is its cost.
 */
export function staminaSpent(from: SeenPlayer, to: SeenPlayer, type: PlayerType, rules: Rules): number {
  const [moveX, moveY] = [to.vx / type.decay, to.vy / type.decay];
  const collidedOrMoved = Math.abs(to.x - from.x - moveX) + Math.abs(to.y - from.y - moveY) > 0.01;
  if (collidedOrMoved || to.action) return 0;
  const [ax, ay] = [moveX - from.vx, moveY - from.vy];
  const push = norm(ax, ay);
  if (push <= rules.movementNoise * norm(from.vx, from.vy) + 1e-4) return 0;
  const body = (from.body * Math.PI) / 180;
  const cosine = Math.max(-1, Math.min(1, (ax * Math.cos(body) + ay * Math.sin(body)) / push));
  const angle = (Math.acos(cosine) * 180) / Math.PI;
  // Noise turns a straight dash by a few degrees, which must not be read as a sideways one.
  const noise = (rules.movementNoise * norm(moveX, moveY)) / push;
  const efficiency = dashEfficiency(angle < (noise * 180) / Math.PI ? 0 : angle, rules);
  // The noise has mean zero, so a reading somewhat above full power is kept to offset those below it.
  return Math.min(push / (type.dashRate * efficiency), rules.dashPowerMax * (1 + noise));
}
