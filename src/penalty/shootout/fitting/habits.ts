import * as z from 'zod';
import type { Random } from '../../../support/random.ts';

/** A habit's least and greatest value, and the one that holds if the duels say nothing of it. */
export type HabitRanges<Name extends string> = Record<Name, readonly [number, number, number]>;

export type Habits<Name extends string> = Record<Name, number>;

/** Steps in each habit's range, and how often each habit is looked at. Finer ones changed no fit to real teams much. */
const LEVELS = 12;
const SWEEPS = 3;

const namesIn = <Name extends string>(ranges: HabitRanges<Name>) => Object.keys(ranges) as Name[];

function mapHabits<Name extends string, T>(ranges: HabitRanges<Name>, value: (name: Name) => T) {
  return Object.fromEntries(namesIn(ranges).map((name) => [name, value(name)])) as Record<Name, T>;
}

export function habitsShape<Name extends string>(ranges: HabitRanges<Name>): z.ZodType<Habits<Name>> {
  const shapes = mapHabits(ranges, (name) => z.number().min(ranges[name][0]).max(ranges[name][1]));
  return z.strictObject(shapes) as z.ZodType<unknown> as z.ZodType<Habits<Name>>;
}

/** The habits with the least misfit, found by trying each one's whole range in turn. */
export function fitHabits<Name extends string>(
  ranges: HabitRanges<Name>,
  misfit: (habits: Habits<Name>) => number,
): Habits<Name> {
  let best = mapHabits(ranges, (name) => ranges[name][2]);
  let least = misfit(best);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const name of namesIn(ranges)) {
      const [low, high] = ranges[name];
      for (let level = 0; level <= LEVELS; level++) {
        const tried = { ...best, [name]: Number((low + ((high - low) * level) / LEVELS).toFixed(2)) };
        const found = misfit(tried);
        if (found < least) [best, least] = [tried, found];
      }
    }
  }
  return best;
}

/** The habits for one duel. A fit is good to about a step, and a learner must not lean on finer detail. */
export function varied<Name extends string>(
  ranges: HabitRanges<Name>,
  habits: Habits<Name>,
  random: Random,
): Habits<Name> {
  return mapHabits(ranges, (name) => {
    const [low, high] = ranges[name];
    return Math.max(low, habits[name] + (random.between(-1, 1) * (high - low)) / LEVELS);
  });
}
