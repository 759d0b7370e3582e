import type { Kick, MatchEvidence, Profile } from '../evidence.ts';
import { METHODS } from '../identifier.ts';
import { Library } from '../library.ts';
import { DECISION_CYCLE, EARLY_CYCLE } from './scores.ts';
import { identifyStored, type Trial } from './trial.ts';

/** Past this many matches they are left out in groups, so that the work grows no faster than the archive. */
const MOST_SINGLY = 60;
const GROUPS = 20;
/** How many different matches of a team take their turn as its whole profile. */
const ONE_MATCH_ROUNDS = 4;

/** One round of trials: some matches left out, a team left out, or only one match of each team left in. */
export type Fold = { matches: string[] } | { team: string } | { round: number; rounds: number };

/** Both teams' evidence from a match goes out together. */
const matchOf = ({ id }: MatchEvidence) => id.slice(0, -2);

export function planFolds(profiles: readonly Profile[]): Fold[] {
  const ids = [
    ...new Set(profiles.flatMap(({ matches }) => (matches.length > 1 ? matches.map(matchOf) : []))),
  ];
  const count = ids.length > MOST_SINGLY ? GROUPS : ids.length;
  const rounds = Math.min(ONE_MATCH_ROUNDS, Math.max(...profiles.map(({ matches }) => matches.length)));
  return [
    ...Array.from({ length: rounds }, (_, round) => ({ round, rounds })),
    ...(profiles.length > 1 ? profiles.map(({ name }) => ({ team: name })) : []),
    ...Array.from({ length: count }, (_, fold) => ({
      matches: ids.filter((__, index) => index % count === fold),
    })),
  ];
}

/** Every round tests every match's opening, and the rounds share out the whole matches. */
function oneMatchTrials(profiles: readonly Profile[], round: number, rounds: number): Trial[] {
  const kept = profiles.map(({ matches }) => matches[Math.floor((round * matches.length) / rounds)]);
  const library = new Library(profiles.map(({ name }, team) => ({ name, matches: [kept[team]] })));
  return profiles.flatMap(({ name, matches }, team) =>
    matches
      .filter((match) => matchOf(match) !== matchOf(kept[team]))
      .map((match, index) => ({
        ...({ team: name, method: 'default', stored: 'one match' } as const),
        ...identifyStored(library, match, {
          statesOnly: true,
          until: index % rounds === round ? Infinity : EARLY_CYCLE,
        }),
      })),
  );
}

/** The methods meet the same kicks at each verdict, so they share the divergences. */
function knownTeamTrials(library: Library, team: string, match: MatchEvidence): Trial[] {
  const measured = new Map<string, number[]>();
  const divergencesFrom = (kicks: readonly Kick[]) => {
    const key = `${kicks[0].knownAt} ${kicks.length}`;
    if (!measured.has(key)) measured.set(key, library.divergencesFrom(kicks));
    return measured.get(key)!;
  };
  return METHODS.map((method) => ({
    ...({ team, method, stored: 'others' } as const),
    ...identifyStored(library, match, { method, divergencesFrom }),
  }));
}

/** The other methods are scored at one cycle, and whether JS calls a team unknown owes nothing to earlier verdicts. */
const STRANGER_SPANS = {
  default: {},
  js: { from: DECISION_CYCLE, until: DECISION_CYCLE },
  shape: { until: DECISION_CYCLE },
};

function strangerTrials(library: Library, team: string, match: MatchEvidence): Trial[] {
  return METHODS.map((method) => ({
    ...({ team, method, stored: 'other teams' } as const),
    ...identifyStored(library, match, {
      method,
      statesOnly: method === 'default',
      ...STRANGER_SPANS[method],
    }),
  }));
}

/** Runs folds one after another, refitting only the profiles that each one changes. */
export function foldRunner(profiles: readonly Profile[]): (fold: Fold) => Trial[] {
  let whole: Library | undefined;
  return (fold) => {
    if ('round' in fold) return oneMatchTrials(profiles, fold.round, fold.rounds);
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
        .flatMap((match) => (leftOut ? strangerTrials : knownTeamTrials)(library, team, match));
    });
  };
}
