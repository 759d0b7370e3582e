import { numberIn, type Parameters } from '../soccer/parameters.ts';

export interface PlayerType {
  id: number;
  decay: number;
  /** Acceleration for each unit of dash power, when fresh. */
  dashRate: number;
  speedLimit: number;
  staminaGain: number;
}

/** `(pt ...)` names a type by one letter from `A` on. The league plays with 18. */
const MAX_TYPES = 26;

/** Top speeds closer than this count as equal, in metres a cycle. */
const SAME_SPEED = 0.01;

export function playerTypeFrom(values: Parameters): PlayerType | undefined {
  const type = {
    id: numberIn(values, 'id', -1),
    decay: numberIn(values, 'player_decay', 0),
    dashRate: numberIn(values, 'dash_power_rate', 0) * numberIn(values, 'effort_max', 0),
    speedLimit: numberIn(values, 'player_speed_max', 1.05),
    staminaGain: numberIn(values, 'stamina_inc_max', 45),
  };
  const named = Number.isInteger(type.id) && type.id >= 0 && type.id < MAX_TYPES;
  return named && type.decay > 0 && type.decay < 1 && type.dashRate > 0 ? type : undefined;
}

function sprintOf({ id, decay, dashRate, speedLimit, staminaGain }: PlayerType, dashPower: number) {
  const limit = (dashPower * dashRate) / (1 - decay);
  const speed = Math.min(speedLimit, limit);
  // After n dashes from rest the speed is limit * (1 - decay^n).
  const cycles = Math.ceil(Math.log(1 - (speed - SAME_SPEED) / limit) / Math.log(decay));
  return { id, speed, cycles, drain: (speed * (1 - decay)) / dashRate - staminaGain };
}

/** The fastest type; among equally fast ones, the quickest to get there, and then the least tiring. */
export function fastestType(types: PlayerType[], dashPower: number): number | undefined {
  const sprints = types.map((type) => sprintOf(type, dashPower));
  const best = Math.max(...sprints.map(({ speed }) => speed));
  return sprints
    .filter(({ speed }) => speed >= best - SAME_SPEED)
    .sort((a, b) => a.cycles - b.cycles || a.drain - b.drain)[0]?.id;
}
