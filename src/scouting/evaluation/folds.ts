import type { MatchEvidence, Profile } from '../evidence.ts';
import { METHODS } from '../identifier.ts';
import { Library } from '../library.ts';
import { DECISION_CYCLE } from './scores.ts';
import { identifyStored, type Trial } from './trial.ts';

/** Past this many matches they are left out in groups, so that the work grows no faster than the archive. */
const MOST_SINGLY = 60;
const GROUPS = 20;

/** What is left out of the profiles for one round of trials. */
export type Fold = { matches: string[] } | { team: string };

/** Both teams' evidence from a match goes out together. */
const matchOf = ({ id }: MatchEvidence) => id.slice(0, -2);

export function planFolds(profiles: readonly Profile[]): Fold[] {
  const ids = [
    ...new Set(profiles.flatMap(({ matches }) => (matches.length > 1 ? matches.map(matchOf) : []))),
  ];
  const count = ids.length > MOST_SINGLY ? GROUPS : ids.length;
  const byMatch = Array.from({ length: count }, (_, fold) => ({
    matches: ids.filter((__, index) => index % count === fold),
  }));
  return [...byMatch, ...(profiles.length > 1 ? profiles.map(({ name }) => ({ team: name })) : [])];
}

/** Runs folds one after another, refitting only the profiles that each one changes. */
export function foldRunner(profiles: readonly Profile[]): (fold: Fold) => Trial[] {
  let whole: Library | undefined;
  return (fold) => {
    whole ??= new Library(profiles);
    const isOut = (name: string, match: MatchEvidence) =>
      'team' in fold ? name === fold.team : fold.matches.includes(matchOf(match));
    const remaining = profiles.map((profile) => {
      const matches = profile.matches.filter((match) => !isOut(profile.name, match));
      return matches.length === profile.matches.length ? profile : { name: profile.name, matches };
    });
    const library = new Library(remaining, { reuse: whole });
    const leftOut = 'team' in fold;
    return profiles.flatMap(({ name: team, matches }) => {
      if (!leftOut && !library.profiles.some(({ name }) => name === team)) return [];
      return matches
        .filter((match) => isOut(team, match))
        .flatMap((match) =>
          METHODS.map((method) => ({
            team,
            method,
            leftOut,
            ...identifyStored(library, match, method, leftOut ? DECISION_CYCLE : Infinity),
          })),
        );
    });
  };
}
