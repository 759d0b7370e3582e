// What commands do before noise. The simulator applies these, and players plan with them.
import { clamp, cos, RADIANS, sin } from './angles.ts';
import type { Physics, PlayerType } from './server-param.ts';

/** The greatest distance between centres at which a kick reaches the ball. */
export function kickableArea(physics: Physics, type: PlayerType): number {
  return type.player_size + physics.ball_size + type.kickable_margin;
}

/** 0 for a ball at the toe, up to 2 for one behind the player at the edge of reach. `bearing` is from the body. */
export function kickAwkwardness(
  physics: Physics,
  type: PlayerType,
  distance: number,
  bearing: number,
): number {
  return Math.abs(bearing) / 180 + (distance - type.player_size - physics.ball_size) / type.kickable_margin;
}

/** The ball's acceleration for each unit of kick power. */
export function kickRate(physics: Physics, type: PlayerType, distance: number, bearing: number): number {
  return type.kick_power_rate * (1 - 0.25 * kickAwkwardness(physics, type, distance, bearing));
}

/** The player's acceleration for each unit of dash power at full effort. `direction` is from the body. */
export function dashRate(physics: Physics, type: PlayerType, direction: number): number {
  const { side_dash_rate: side, back_dash_rate: back } = physics;
  const quarters = Math.abs(direction) / 90;
  const share = quarters > 1 ? side + (back - side) * (quarters - 1) : 1 + (side - 1) * quarters;
  return type.dash_power_rate * clamp(share, 0, 1);
}

/** What a stride does, with these powers times effort: the acceleration in the body's frame, and the degrees turned. */
export function strideEffect(
  physics: Physics,
  type: PlayerType,
  { left, right }: { left: number; right: number },
  leftPower: number,
  rightPower = leftPower,
): { ahead: number; aside: number; turn: number } {
  const leftPush = leftPower * dashRate(physics, type, left);
  const rightPush = rightPower * dashRate(physics, type, right);
  const leftAhead = leftPush * cos(left);
  const rightAhead = rightPush * cos(right);
  return {
    ahead: (leftAhead + rightAhead) / 2,
    aside: (leftPush * sin(left) + rightPush * sin(right)) / 2,
    turn: (leftAhead - rightAhead) / (2 * type.player_size) / RADIANS,
  };
}

/** Degrees turned for each unit of moment. */
export function turnRate(type: PlayerType, speed: number): number {
  return 1 / (1 + type.inertia_moment * speed);
}

/** The chance that a tackle reaches a ball at (`ahead`, `across`) in the body's frame. */
export function tackleChance(physics: Physics, ahead: number, across: number, foul = false): number {
  if (ahead <= 0) return 0;
  const { tackle_dist, tackle_width } = physics;
  const exponent = foul ? physics.foul_exponent : physics.tackle_exponent;
  return Math.max(0, 1 - (ahead / tackle_dist) ** exponent - Math.abs(across / tackle_width) ** exponent);
}

/** How far a catch is certain, and how far it can succeed at all. The two are equal for type 0. */
export function catchLengths(physics: Physics, type: PlayerType): { certain: number; possible: number } {
  const stretch = type.catchable_area_l_stretch;
  return { certain: physics.catchable_area_l * (2 - stretch), possible: physics.catchable_area_l * stretch };
}
