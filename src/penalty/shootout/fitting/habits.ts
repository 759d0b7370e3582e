import * as z from 'zod';
import { clamp } from '../../../soccer/angles.ts';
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

/** The habits with the least misfit, found by trying each one's whole range in turn. Those `measured` are kept. */
export function fitHabits<Name extends string>(
  ranges: HabitRanges<Name>,
  misfit: (habits: Habits<Name>) => number,
  measured: Partial<Habits<Name>> = {},
): Habits<Name> {
  let best = mapHabits(ranges, (name) =>
    clamp(measured[name] ?? ranges[name][2], ranges[name][0], ranges[name][1]),
  );
  let least = misfit(best);
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const name of namesIn(ranges).filter((each) => measured[each] === undefined)) {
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

/** The habits of a team that nobody has met: anywhere in their ranges, and more often near the usual ones. */
export function drawn<Name extends string>(ranges: HabitRanges<Name>, random: Random): Habits<Name> {
  return mapHabits(ranges, (name) => {
    const [low, high, usual] = ranges[name];
    const share = random.next() - random.next();
    return usual + share * (share > 0 ? high - usual : usual - low);
  });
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
