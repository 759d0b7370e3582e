import { mean } from '../../support/intervals.ts';
import { METHODS, type Method } from '../identifier.ts';
import type { Call, Trial } from './trial.ts';

const CYCLES = [100, 200, 300, 500, 1000, 1500, 2000, 3000, 6000];
const CONFUSION_CYCLES = [300, 1000, 3000];
/** A quarter of a match: by then a verdict should stand. */
export const DECISION_CYCLE = 1500;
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
}

function share<T>(items: readonly T[], test: (item: T) => boolean): number | null {
  return items.length > 0 ? items.filter(test).length / items.length : null;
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
    everUnknown: share(trials, ({ calls }) => calls.some(({ state }) => state === 'unknown')),
    tacticChanges: trials.flatMap(({ changes }) => changes).length,
  };
}

function confusionOf(trials: Trial[]): Evaluation['confusion'] {
  return CONFUSION_CYCLES.flatMap((cycle) =>
    byTeam(trials, cycle).map(([team, own]) => {
      const firsts = own.flatMap((trial) => callAt(trial, cycle)?.first ?? []).sort();
      return {
        cycle,
        team,
        first: Object.fromEntries(
          firsts.map((name) => [name, firsts.filter((each) => each === name).length]),
        ),
      };
    }),
  );
}

function calibrationOf(trials: Trial[]): Evaluation['calibration'] {
  const calls = judgedCalls(trials).filter(({ cycle }) => cycle % 100 === 0);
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

export function scoreTrials(trials: readonly Trial[]): Evaluation {
  const of = (method: Method, leftOut = false) =>
    trials.filter((trial) => trial.method === method && trial.leftOut === leftOut);
  return {
    accuracy: METHODS.flatMap((method) => accuracyOf(method, of(method))),
    states: METHODS.map((method) => statesOf(method, of(method))),
    confusion: confusionOf(of('default')),
    calibration: calibrationOf(of('default')),
    leftOut: METHODS.flatMap((method) =>
      byTeam(of(method, true), DECISION_CYCLE).map(([team, own]) => {
        const unknown = own.filter((trial) => callAt(trial, DECISION_CYCLE)?.state === 'unknown').length;
        return { team, method, matches: own.length, unknown };
      }),
    ),
  };
}
