import { numberIn, type Parameters } from '../soccer/parameters.ts';
import { dashRate } from '../soccer/mechanics.ts';
import { playerTypeFrom, type Physics, type PlayerType } from '../soccer/server-param.ts';

/** One of the types that the server offers, with its number. */
export type OfferedType = PlayerType & { readonly id: number };

/** `(pt ...)` names a type by one letter from `A` on. The league plays with 18. */
const MAX_TYPES = 26;

/** Top speeds closer than this count as equal, in metres a cycle. */
const SAME_SPEED = 0.01;

export function offeredTypeFrom(values: Parameters): OfferedType | undefined {
  const type = { ...playerTypeFrom(values), id: numberIn(values, 'id', -1) };
  const named = Number.isInteger(type.id) && type.id >= 0 && type.id < MAX_TYPES;
  // The decay tells the types apart, so the default cannot stand in for it.
  const decay = numberIn(values, 'player_decay', 0);
  return named && decay > 0 && decay < 1 && type.dash_power_rate * type.effort_max > 0 ? type : undefined;
}

function sprintOf(type: OfferedType, physics: Physics) {
  const { id, player_decay: decay } = type;
  const rate = dashRate(physics, type, 0) * type.effort_max;
  const limit = (physics.max_dash_power * rate) / (1 - decay);
  const speed = Math.min(type.player_speed_max, limit);
  // After n dashes from rest the speed is limit * (1 - decay^n).
  const cycles = Math.ceil(Math.log(1 - (speed - SAME_SPEED) / limit) / Math.log(decay));
  return { id, speed, cycles, drain: (speed * (1 - decay)) / rate - type.stamina_inc_max };
}

/** The fastest type; among equally fast ones, the quickest to get there, and then the least tiring. */
export function fastestType(types: OfferedType[], physics: Physics): number | undefined {
  const sprints = types.map((type) => sprintOf(type, physics));
  const best = Math.max(...sprints.map(({ speed }) => speed));
  return sprints
    .filter(({ speed }) => speed >= best - SAME_SPEED)
    .sort((a, b) => a.cycles - b.cycles || a.drain - b.drain)[0]?.id;
}
