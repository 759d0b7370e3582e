import { rateInterval } from '../../support/intervals.ts';
import { type Ending, ENDINGS, isGoal } from '../../soccer/shootout-rules.ts';

/** One team's kicks. */
export interface KickCounts {
  taken: number;
  scored: number;
  endings: Partial<Record<Ending, number>>;
}

export function tally(endings: readonly Ending[]): KickCounts {
  const counts: KickCounts['endings'] = {};
  for (const ending of endings) counts[ending] = (counts[ending] ?? 0) + 1;
  return { taken: endings.length, scored: endings.filter(isGoal).length, endings: counts };
}

export function formatRate(hits: number, trials: number): string {
  if (trials === 0) return '-';
  const { value, low, high } = rateInterval(hits, trials);
  return `${(100 * value).toFixed(1)}% (${(100 * low).toFixed(1)} to ${(100 * high).toFixed(1)})`;
}

/** A table with a column for each team: what its kickers scored, what its goalie saved, and how its kicks ended. */
export function comparisonRows(first: KickCounts, second: KickCounts): (string | number)[][] {
  const both = [first, second];
  const endings = (Object.keys(ENDINGS) as Ending[]).filter(
    (ending) => ending !== 'goal' && both.some((team) => team.endings[ending]),
  );
  return [
    ['kicks taken', ...both.map(({ taken }) => taken)],
    ['scored', ...both.map(({ scored }) => scored)],
    ['conversion (95% interval)', ...both.map(({ scored, taken }) => formatRate(scored, taken))],
    [
      "goalie's saves (95% interval)",
      ...[second, first].map(({ scored, taken }) => formatRate(taken - scored, taken)),
    ],
    ...endings.map((ending) => [
      `own kicks: ${ENDINGS[ending]}`,
      ...both.map((team) => team.endings[ending] ?? 0),
    ]),
  ];
}
