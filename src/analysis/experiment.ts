import { otherSide } from '../soccer/side.ts';
import { sidesNamed } from '../logs/teams.ts';
import type { KickPoint } from '../similarity/kernels.ts';
import type { Metric } from '../similarity/metrics.ts';
import type { AnalysedLog } from '../store/analyse-log.ts';
import { TouchlineError } from '../support/errors.ts';
import { mean } from '../support/intervals.ts';
import { didYouMean } from '../support/spelling.ts';
import { compareTeams, type Comparison } from './comparison.ts';
import { playOf, shortcomingOf, teamName } from './team-play.ts';

export interface Entrant {
  name: string;
  matches: readonly (readonly KickPoint[])[];
}

/** Each team's matches against `opponent`, in the order of the logs, each match once. */
function opponentsOf(opponent: string, logs: readonly AnalysedLog[]): Entrant[] {
  const teams = new Map<string, Map<string, KickPoint[]>>();
  for (const { names, evidence } of logs) {
    for (const side of sidesNamed(names, opponent).map(otherSide)) {
      const team = playOf({ name: teamName(names, side), matches: [evidence[side]] });
      if (shortcomingOf(team)) continue;
      const matches = teams.get(team.name) ?? new Map<string, KickPoint[]>();
      if (team.kicks.length > (matches.get(evidence[side].id)?.length ?? 0))
        matches.set(evidence[side].id, team.kicks);
      teams.set(team.name, matches);
    }
  }
  return [...teams.keys()].sort().map((name) => ({ name, matches: [...teams.get(name)!.values()] }));
}

/** The teams that have `needed` matches against a common opponent, each with its first ones. */
export function entrantsIn(
  logs: readonly AnalysedLog[],
  against: string,
  needed: number,
  onNote: (note: string) => void,
): Entrant[] {
  const teams = opponentsOf(against, logs);
  if (teams.length === 0) {
    const present = [...new Set(logs.flatMap(({ names }) => Object.values(names)))];
    throw new TouchlineError('input', `no match against "${against}"${didYouMean(against, present)}`);
  }
  const entrants = [];
  for (const { name, matches } of teams) {
    if (matches.length >= needed) entrants.push({ name, matches: matches.slice(0, needed) });
    else onNote(`${name} is left out: it has ${matches.length} of the ${needed} matches needed`);
  }
  if (entrants.length >= 2) return entrants;
  throw new TouchlineError(
    'input',
    `2 or more teams need ${needed} matches against ${against}, and ${entrants.length} have them`,
  );
}

export interface Trial {
  target: string;
  /** Which of each team's matches, from 1, made the candidates. The target's other matches made the target. */
  candidateMatches: number[];
  ranking: Comparison[];
}

/** Every way to choose `size` of the numbers below `count`. */
export function splitsOf(count: number, size: number): number[][] {
  if (size === 0) return [[]];
  if (count < size) return [];
  return [...splitsOf(count - 1, size), ...splitsOf(count - 1, size - 1).map((rest) => [...rest, count - 1])];
}

/** The kick-distribution paper's experiment: is a team's other play nearest to its own candidate? All need as many matches. */
export function* runTrials(
  entrants: readonly Entrant[],
  candidateSize: number,
  metrics: readonly Metric[],
): Generator<Trial> {
  for (const split of splitsOf(entrants[0].matches.length, candidateSize)) {
    const kicksOf = ({ matches }: Entrant, inSplit: boolean) =>
      matches.filter((_, index) => split.includes(index) === inSplit).flat();
    const candidates = entrants.map((entrant) => ({ name: entrant.name, kicks: kicksOf(entrant, true) }));
    for (const entrant of entrants) {
      yield {
        target: entrant.name,
        candidateMatches: split.map((index) => index + 1),
        ranking: compareTeams(kicksOf(entrant, false), candidates, metrics),
      };
    }
  }
}

export interface Summary {
  target: string;
  metric: Metric;
  splits: number;
  /** The splits in which the target's own team was nearest, alone. */
  ownFirst: number;
  /** The mean time of one distance. */
  ms: number;
  ranking: { name: string; meanRank: number }[];
}

export function summarise(trials: readonly Trial[], target: string, metric: Metric): Summary {
  const own = trials.filter((trial) => trial.target === target);
  const rows = own.flatMap(({ ranking }) => ranking);
  const ranksOf = (team: string) => rows.filter(({ name }) => name === team).map(({ rank }) => rank[metric]!);
  return {
    target,
    metric,
    splits: own.length,
    ownFirst: ranksOf(target).filter((rank) => rank === 1).length,
    ms: mean(rows.map(({ ms }) => ms[metric]!)),
    ranking: own[0].ranking
      .map(({ name }) => ({ name, meanRank: mean(ranksOf(name)) }))
      .sort((a, b) => a.meanRank - b.meanRank),
  };
}
