import { otherSide, type Side } from '../soccer/side.ts';
import { type Estimate, meanInterval, rateInterval } from '../support/intervals.ts';
import type { MatchReport } from './play-match.ts';

export type TeamResult = ReturnType<typeof resultFor>;

/** A match from our team's point of view. */
export function resultFor(side: Side, report: MatchReport) {
  const split = <T>(values: Record<Side, T>) => ({ ours: values[side], theirs: values[otherSide(side)] });
  const goals = split(report.goals);
  const penalties = report.penalties ? split(report.penalties) : null;
  return {
    side,
    teams: split(report.names),
    outcome: report.winner === null ? 'drawn' : report.winner === side ? 'won' : 'lost',
    goals,
    penalties,
    players: split(report.players),
    departed: split(report.departed),
    missedCycles: report.missedCycles,
  };
}

/** Whatever makes a result less than a fair one. */
export function doubtsAbout({ teams, players, departed, missedCycles }: TeamResult): string[] {
  const doubts =
    missedCycles > 0
      ? [
          `the server waited in vain for a client in ${missedCycles} ${missedCycles === 1 ? 'cycle' : 'cycles'}`,
        ]
      : [];
  for (const team of ['ours', 'theirs'] as const) {
    if (players[team] < 11) doubts.push(`${teams[team]} fielded only ${players[team]} of 11`);
    if (departed[team] > 0) doubts.push(`${teams[team]} lost ${departed[team]} by red card or crash`);
  }
  return doubts;
}

export function summarise(results: TeamResult[]) {
  const share = (outcome: string) =>
    rateInterval(results.filter((result) => result.outcome === outcome).length, results.length);
  const goals = (count: (goals: TeamResult['goals']) => number, least = 0): Estimate => {
    const estimate = meanInterval(results.map((result) => count(result.goals)));
    return { ...estimate, low: Math.max(least, estimate.low) };
  };
  return {
    matches: results.length,
    won: share('won'),
    drawn: share('drawn'),
    lost: share('lost'),
    goalsFor: goals(({ ours }) => ours),
    goalsAgainst: goals(({ theirs }) => theirs),
    goalDifference: goals(({ ours, theirs }) => ours - theirs, -Infinity),
  };
}

/** The first set-up's gain in goal difference over the second, from the matches that both have played. */
export function pairedGain(first: (TeamResult & { match: number })[], second: typeof first) {
  const margin = ({ goals }: TeamResult) => goals.ours - goals.theirs;
  const others = new Map(second.map((result) => [result.match, margin(result)]));
  const gains = first.flatMap((result) =>
    others.has(result.match) ? margin(result) - others.get(result.match)! : [],
  );
  return { pairs: gains.length, ...meanInterval(gains) };
}
