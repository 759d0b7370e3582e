import type { SeriesResult } from '../coach/live/coached-matches.ts';
import { pairedGain, summarise, type TeamResult } from '../launch/results.ts';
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

function formatSummary(summary: ReturnType<typeof summarise>): string {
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

/** The first set-up's summary and, in a comparison, the second's and the difference between them. */
export function summariseSeries(results: SeriesResult[]) {
  const first = results.filter(({ setUp }) => setUp !== 'second');
  const second = results.filter(({ setUp }) => setUp === 'second');
  const compared = second.length > 0 && { second: summarise(second), gain: pairedGain(first, second) };
  return { ...summarise(first), ...compared };
}

export function formatSeries(results: SeriesResult[]): string {
  const { second, gain, ...first } = summariseSeries(results);
  if (!second || !gain?.pairs) return formatSummary(first.matches > 0 ? first : (second ?? first));
  const [value, low, high] = [gain.value, gain.low, gain.high].map((goals) => goals.toFixed(2));
  const interval = Number.isFinite(gain.high)
    ? `95% interval ${low} to ${high}, from ${gain.pairs} pairs`
    : 'one pair gives no interval';
  return [
    `First set-up\n${formatSummary(first)}`,
    `Second set-up\n${formatSummary(second)}`,
    `The first gains ${value} goals a match over the second (${interval}).`,
  ].join('\n\n');
}
