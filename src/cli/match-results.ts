import type { TeamResult, summarise } from '../launch/results.ts';
import type { Estimate } from '../support/intervals.ts';
import { percent } from '../support/percent.ts';
import { countMatches } from './output.ts';
import { formatTable } from './table.ts';

export function describeResult(result: TeamResult): string {
  const { teams, goals, penalties, side, outcome } = result;
  const shootOut = penalties ? ` (penalties ${penalties.ours}-${penalties.theirs})` : '';
  const place = side === 'l' ? 'left' : 'right';
  return `${teams.ours} (${place}) ${goals.ours}-${goals.theirs} ${teams.theirs}${shootOut}, ${outcome}`;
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
