import { TouchlineError } from '../../support/errors.ts';
import { onAllCores } from '../../support/parallel.ts';
import { distinctMatches, type Profile } from '../evidence.ts';
import { comparePlaces, placesOf } from '../kick-off.ts';
import { twinsAmong } from '../library.ts';
import { foldRunner, planFolds } from './folds.ts';
import { scoreTrials, type Evaluation } from './scores.ts';
import type { Trial } from './trial.ts';

/** Twins would be each other's wrong answers, though a verdict counts them as one. */
function withTwinsMerged(profiles: readonly Profile[], twins: string[][]): Profile[] {
  return profiles.flatMap((profile) => {
    const group = twins.find((names) => names.includes(profile.name));
    if (!group) return profile;
    if (group[0] !== profile.name) return [];
    const all = profiles.flatMap(({ name, matches }) => (group.includes(name) ? matches : []));
    return { name: profile.name, matches: distinctMatches(all) };
  });
}

/** The teams that never kick off from another's places. */
function withOwnPlaces(profiles: readonly Profile[]): Set<string> {
  const places = profiles.map(({ matches }) => placesOf(matches));
  const shared = (team: number) =>
    places.some(
      (theirs, other) =>
        other !== team && places[team].some((set) => comparePlaces([set], theirs) === 'same'),
    );
  return new Set(
    profiles.flatMap(({ name }, team) => (places[team].length > 0 && !shared(team) ? name : [])),
  );
}

/**
 * Identifies every match against profiles fitted without it, against profiles of one match each, and against
 * profiles without its team.
 */
export async function evaluate(
  stored: readonly Profile[],
  onProgress?: (done: number, total: number) => void,
): Promise<Evaluation> {
  const twins = twinsAmong(stored);
  const profiles = withTwinsMerged(stored, twins).filter(({ matches }) => matches.length > 0);
  if (!profiles.some(({ matches }) => matches.length > 1)) {
    throw new TouchlineError(
      'input',
      'no team has two matches, so no match can be tested against its profile',
    );
  }
  const folds = planFolds(profiles);
  const trials = new Array<Trial[]>(folds.length);
  let done = 0;
  onProgress?.(done, folds.length);
  await onAllCores(folds, foldRunner(profiles), { name: 'fold', data: profiles }, (result, index) => {
    trials[index] = result;
    onProgress?.(++done, folds.length);
  });
  return { ...scoreTrials(trials.flat(), withOwnPlaces(profiles)), twins: twins.map((names) => ({ names })) };
}
