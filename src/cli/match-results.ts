import { otherSide, type Side } from '../soccer/side.ts';
import type { MatchReport } from '../launch/play-match.ts';
import { meanInterval, rateInterval, type Estimate } from '../support/intervals.ts';
import { formatTable } from './table.ts';
import { percent } from '../support/percent.ts';
import { countMatches } from './output.ts';

export type MatchResult = ReturnType<typeof resultFor>;

/** A match from our team's point of view. A shoot-out decides a level one. */
export function resultFor(side: Side, report: MatchReport) {
  const split = <T>(values: Record<Side, T>) => ({ ours: values[side], theirs: values[otherSide(side)] });
  const goals = split(report.goals);
  const penalties = report.penalties ? split(report.penalties) : null;
  const margin = goals.ours - goals.theirs || (penalties ? penalties.ours - penalties.theirs : 0);
  return {
    side,
    teams: split(report.names),
    outcome: margin > 0 ? 'won' : margin < 0 ? 'lost' : 'drawn',
    goals,
    penalties,
    players: split(report.players),
    departed: split(report.departed),
    missedCycles: report.missedCycles,
  };
}

export function describeResult(result: MatchResult): string {
  const { teams, goals, penalties, side, outcome } = result;
  const shootOut = penalties ? ` (penalties ${penalties.ours}-${penalties.theirs})` : '';
  const place = side === 'l' ? 'left' : 'right';
  return `${teams.ours} (${place}) ${goals.ours}-${goals.theirs} ${teams.theirs}${shootOut}, ${outcome}`;
}

/** Whatever makes a result less than a fair one. */
export function doubtsAbout({ teams, players, departed, missedCycles }: MatchResult): string[] {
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

export function summarise(results: MatchResult[]) {
  const share = (outcome: string) =>
    rateInterval(results.filter((result) => result.outcome === outcome).length, results.length);
  const goals = (count: (goals: MatchResult['goals']) => number, least = 0): Estimate => {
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

export function formatSummary(summary: ReturnType<typeof summarise>): string {
  const row = (label: string, { value, low, high }: Estimate, format: (value: number) => string) => [
    label,
    format(value),
    Number.isFinite(high) ? `${format(low)} to ${format(high)}` : '-',
  ];
  const decimal = (value: number): string => value.toFixed(2);
  return formatTable(
    [countMatches(summary.matches), 'mean', '95% interval'],
    [
      ...(['won', 'drawn', 'lost'] as const).map((outcome) => row(outcome, summary[outcome], percent)),
      row('goals for', summary.goalsFor, decimal),
      row('goals against', summary.goalsAgainst, decimal),
      row('goal difference', summary.goalDifference, decimal),
    ],
  );
}
