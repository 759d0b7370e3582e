import { fastestType, type OfferedType } from './player-types.ts';
import type { Rules } from './rules.ts';
import type { CoachSettings } from './settings.ts';

export const SHIRTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11];

/** The fastest type that the rules still allow to a team that has used `used`. */
export function fastestFreeType(types: OfferedType[], used: number[], rules: Rules): number | undefined {
  const free = types.filter(({ id }) => used.filter((type) => type === id).length < rules.usesOf(id));
  return fastestType(free, rules.physics);
}

/** A type for each shirt: the goalie's first, then the fastest left to each shirt in the order set. */
export function planLineUp(
  goalie: number,
  types: OfferedType[],
  { goalieType, order }: CoachSettings['lineUp'],
  rules: Rules,
): Map<number, number> {
  const plan = new Map<number, number>();
  if (goalieType !== 'fastest') plan.set(goalie, goalieType);
  for (const unum of new Set([goalie, ...order, ...SHIRTS])) {
    const type = plan.get(unum) ?? fastestFreeType(types, [...plan.values()], rules);
    if (type !== undefined) plan.set(unum, type);
  }
  return plan;
}
