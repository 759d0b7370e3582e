import { mean } from '../../support/intervals.ts';
import { METHODS, type Method } from '../identifier.ts';
import type { Call, Trial } from './trial.ts';

const CYCLES = [100, 200, 300, 500, 1000, 1500, 2000, 3000, 6000];
const CONFUSION_CYCLES = [300, 1000, 3000];
/** A quarter of a match: by then a verdict should stand. */
export const DECISION_CYCLE = 1500;
/** By then the players should have a name, or none that is wrong. */
export const EARLY_CYCLE = 300;
/** Half a match: by then even a relative should be known for a stranger. */
export const LATE_CYCLE = 3000;
const KICK_OFF_CYCLE = 1;
const PROBABILITY_EDGES = [0, 0.5, 0.7, 0.9, 0.97, 0.995, 1];

/** Shares are null where there was nothing to count. */
export interface Evaluation {
  /** How often the first-ranked profile is right, as a mean over teams. */
  accuracy: { method: Method; cycle: number; accuracy: number; matches: number }[];
  states: {
    method: Method;
    matches: number;
    /** Of all verdicts in state `identified`. */
    identifiedRight: number | null;
    /** Matches in state `identified`, and `unknown`, at the decision cycle. */
    identified: number | null;
    unknown: number | null;
    /** Matches with any `unknown` verdict at all. */
    everUnknown: number | null;
    tacticChanges: number;
  }[];
  /** By the default method: how often each profile came first in a team's matches. */
  confusion: { cycle: number; team: string; first: Record<string, number> }[];
  /** By the default method: the first-ranked profile's probability against how often it was right. */
  calibration: { low: number; high: number; verdicts: number; predicted: number; right: number }[];
  /** With a team's profile left out: in how many of its matches it is `unknown` at the decision cycle. */
  leftOut: { team: string; method: Method; matches: number; unknown: number }[];
  /** By the default method: in how many matches a name is given before kick-off, and in how many the right one. */
  kickOff: (TeamRow & { named: number; right: number })[];
  /**
   * By the default method, with one match a profile: how many tests are `identified` rightly and wrongly at the early
   * cycle, and how many of those followed to the end are ever `unknown`.
   */
  oneMatch: (TeamRow & { right: number; wrong: number; followed: number; everUnknown: number })[];
  /**
   * By the default method, with a team's profile left out: in how many matches it has a name at any time from the early
   * cycle on, in how many it is `unknown` at the late one, and how often each profile is its nearest at the end.
   */
  strangers: (TeamRow & { named: number; unknown: number; nearest: Record<string, number> })[];
  /** Profiles that cannot be told apart, and were tested as one under the first name. */
  twins: { names: string[] }[];
}

interface TeamRow {
  team: string;
  /** Whether no other team kicks off from its places. */
  ownPlaces: boolean;
  matches: number;
}

function share<T>(items: readonly T[], test: (item: T) => boolean): number | null {
  return items.length > 0 ? count(items, test) / items.length : null;
}

function count<T>(items: readonly T[], test: (item: T) => boolean): number {
  return items.filter(test).length;
}

function countNames(names: string[]): Record<string, number> {
  return Object.fromEntries(names.toSorted().map((name) => [name, count(names, (each) => each === name)]));
}

function callAt({ calls }: Trial, cycle: number): Call | undefined {
  return calls.find((call) => call.cycle === cycle);
}

/** The trials that last until a cycle, by team. */
function byTeam(trials: readonly Trial[], cycle: number): [string, Trial[]][] {
  const lasting = trials.filter((trial) => callAt(trial, cycle));
  return [...new Set(lasting.map(({ team }) => team))]
    .sort()
    .map((team) => [team, lasting.filter((trial) => trial.team === team)]);
}

function accuracyOf(method: Method, trials: Trial[]): Evaluation['accuracy'] {
  return CYCLES.flatMap((cycle) => {
    const teams = byTeam(trials, cycle);
    if (teams.length === 0) return [];
    const accuracy = mean(
      teams.map(([team, own]) => share(own, (trial) => callAt(trial, cycle)?.first === team)!),
    );
    return { method, cycle, accuracy, matches: teams.flatMap(([, own]) => own).length };
  });
}

const everUnknown = ({ calls }: Trial) => calls.some(({ state }) => state === 'unknown');

const judgedCalls = (trials: Trial[]) =>
  trials.flatMap(({ team, calls }) => calls.map((call) => ({ ...call, right: call.first === team })));

function statesOf(method: Method, trials: Trial[]): Evaluation['states'][number] {
  const decided = trials.flatMap((trial) => callAt(trial, DECISION_CYCLE) ?? []);
  return {
    method,
    matches: trials.length,
    identifiedRight: share(
      judgedCalls(trials).filter(({ state }) => state === 'identified'),
      ({ right }) => right,
    ),
    identified: share(decided, ({ state }) => state === 'identified'),
    unknown: share(decided, ({ state }) => state === 'unknown'),
    everUnknown: share(trials, everUnknown),
    tacticChanges: trials.flatMap(({ changes }) => changes).length,
  };
}

function confusionOf(trials: Trial[]): Evaluation['confusion'] {
  return CONFUSION_CYCLES.flatMap((cycle) =>
    byTeam(trials, cycle).map(([team, own]) => ({
      cycle,
      team,
      first: countNames(own.flatMap((trial) => callAt(trial, cycle)?.first ?? [])),
    })),
  );
}

function calibrationOf(trials: Trial[]): Evaluation['calibration'] {
  const calls = judgedCalls(trials).filter(({ cycle }) => cycle > 0 && cycle % 100 === 0);
  return PROBABILITY_EDGES.slice(1).flatMap((high, bin) => {
    const low = PROBABILITY_EDGES[bin];
    const within = calls.filter(({ probability }) => (probability > low || low === 0) && probability <= high);
    if (within.length === 0) return [];
    return {
      low,
      high,
      verdicts: within.length,
      predicted: mean(within.map(({ probability }) => probability)),
      right: share(within, ({ right }) => right)!,
    };
  });
}

/** The name that a trial's team has at a cycle, if any. */
function nameAt(trial: Trial, cycle: number): string | undefined {
  const call = callAt(trial, cycle);
  return call?.state === 'identified' ? call.first : undefined;
}

export function scoreTrials(
  trials: readonly Trial[],
  withOwnPlaces: ReadonlySet<string> = new Set(),
): Omit<Evaluation, 'twins'> {
  const of = (method: Method, stored: Trial['stored'] = 'others') =>
    trials.filter((trial) => trial.method === method && trial.stored === stored);
  const rows = <T>(stored: Trial['stored'], cycle: number, figures: (own: Trial[], team: string) => T) =>
    byTeam(of('default', stored), cycle).map(([team, own]) => ({
      ...{ team, ownPlaces: withOwnPlaces.has(team), matches: own.length },
      ...figures(own, team),
    }));
  return {
    accuracy: METHODS.flatMap((method) => accuracyOf(method, of(method))),
    states: METHODS.map((method) => statesOf(method, of(method))),
    confusion: confusionOf(of('default')),
    calibration: calibrationOf(of('default')),
    leftOut: METHODS.flatMap((method) =>
      byTeam(of(method, 'other teams'), DECISION_CYCLE).map(([team, own]) => {
        const unknown = count(own, (trial) => callAt(trial, DECISION_CYCLE)?.state === 'unknown');
        return { team, method, matches: own.length, unknown };
      }),
    ),
    kickOff: rows('others', KICK_OFF_CYCLE, (own, team) => ({
      named: count(own, (trial) => nameAt(trial, KICK_OFF_CYCLE) !== undefined),
      right: count(own, (trial) => nameAt(trial, KICK_OFF_CYCLE) === team),
    })),
    oneMatch: rows('one match', EARLY_CYCLE, (own, team) => ({
      right: count(own, (trial) => nameAt(trial, EARLY_CYCLE) === team),
      wrong: count(own, (trial) => (nameAt(trial, EARLY_CYCLE) ?? team) !== team),
      followed: count(own, ({ whole }) => whole),
      everUnknown: count(own, (trial) => trial.whole && everUnknown(trial)),
    })),
    strangers: rows('other teams', EARLY_CYCLE, (own) => ({
      named: count(own, ({ calls }) =>
        calls.some(({ cycle, state }) => cycle >= EARLY_CYCLE && state === 'identified'),
      ),
      unknown: count(own, (trial) => callAt(trial, LATE_CYCLE)?.state === 'unknown'),
      nearest: countNames(own.flatMap(({ calls }) => calls.at(-1)?.first ?? [])),
    })),
  };
}
