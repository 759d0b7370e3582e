import { norm } from '../soccer/geometry.ts';
import { dashRate } from '../soccer/mechanics.ts';
import type { SeenPlayer } from '../soccer/observation.ts';
import type { Physics, PlayerType } from '../soccer/server-param.ts';

/**
 * The stamina that a player spent between two frames, which no coach is shown. His velocity before decay,
 * less the one he had, is his dash plus noise; the dash's size and direction give its power, which is its cost.
 */
export function staminaSpent(from: SeenPlayer, to: SeenPlayer, type: PlayerType, physics: Physics): number {
  const [moveX, moveY] = [to.vx / type.player_decay, to.vy / type.player_decay];
  const collidedOrMoved = Math.abs(to.x - from.x - moveX) + Math.abs(to.y - from.y - moveY) > 0.01;
  if (collidedOrMoved || to.action) return 0;
  const [ax, ay] = [moveX - from.vx, moveY - from.vy];
  const push = norm(ax, ay);
  if (push <= physics.player_rand * norm(from.vx, from.vy) + 1e-4) return 0;
  const body = (from.body * Math.PI) / 180;
  const cosine = Math.max(-1, Math.min(1, (ax * Math.cos(body) + ay * Math.sin(body)) / push));
  const angle = (Math.acos(cosine) * 180) / Math.PI;
  // Noise turns a straight dash by a few degrees, which must not be read as a sideways one.
  const noise = (physics.player_rand * norm(moveX, moveY)) / push;
  const rate = dashRate(physics, type, angle < (noise * 180) / Math.PI ? 0 : angle) * type.effort_max;
  // The noise has mean zero, so a reading somewhat above full power is kept to offset those below it.
  return Math.min(push / rate, physics.max_dash_power * (1 + noise));
}
