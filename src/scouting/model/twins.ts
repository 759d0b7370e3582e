import { lazy } from '../../support/lazy.ts';
import type { Profile } from '../evidence.ts';
import { comparePlaces, placesOf } from '../kick-off.ts';
import { otherHabitsFactor } from './habits.ts';
import { signatureSums } from './signature.ts';
import { otherShapeLogFactor } from './stranger.ts';
import { playOf, type TeamModel } from './team-model.ts';

/** Enough to settle a signature. */
const MOST_SHAPES = 400;
/** Most pairs are plainly two teams after a few shapes, which keeps a hundred profiles quick. */
const GLIMPSE = { shapes: 30, plainLogFactor: 8 };
/** Bayes factors for two teams against one. Tuned on splits of corpus and league, to keep relatives apart first. */
const [MOST_HABITS_FACTOR, MOST_SHAPE_LOG_FACTOR] = [3, -1.5];

/**
 * Groups the profiles that cannot be told apart, each of which would be taken for the other's team: by index,
 * the one with the most matches first. A model is asked for only where places do not settle the matter.
 * It yields after each profile.
 */
export function* groupTwins(
  profiles: readonly Profile[],
  modelOf: (index: number) => TeamModel,
): Generator<void, number[][]> {
  const all = profiles.map(({ matches }, index) => ({
    index,
    size: matches.length,
    places: placesOf(matches),
    model: lazy(() => modelOf(index)),
    shapes: lazy(() => playOf(matches, MOST_SHAPES, []).shapes),
  }));
  type Entry = (typeof all)[number];
  const passesFor = (one: Entry, other: Entry) => {
    const [shapes, model] = [one.shapes(), other.model()];
    const glimpsed = Math.min(GLIMPSE.shapes, shapes.count);
    const seen = signatureSums(model.shape, shapes, 0, glimpsed);
    if (otherShapeLogFactor(seen, model) > GLIMPSE.plainLogFactor) return false;
    signatureSums(model.shape, shapes, glimpsed, shapes.count, seen);
    return otherShapeLogFactor(seen, model) < MOST_SHAPE_LOG_FACTOR;
  };
  const alike = (head: Entry, next: Entry) =>
    comparePlaces(next.places, head.places) !== 'other' &&
    otherHabitsFactor(next.model().habits, head.model().habits, head.model().matches) < MOST_HABITS_FACTOR &&
    passesFor(next, head) &&
    passesFor(head, next);
  const groups: Entry[][] = [];
  for (const next of all.toSorted((a, b) => b.size - a.size)) {
    const group = groups.find(([head]) => alike(head, next));
    if (group) group.push(next);
    else groups.push([next]);
    yield;
  }
  return groups.map((group) => group.map(({ index }) => index)).sort((a, b) => a[0] - b[0]);
}
