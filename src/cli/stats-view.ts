import type { Standing } from '../analysis/league-table.ts';
import { teamName } from '../analysis/team-play.ts';
import { COUNTS } from '../match/events/team-counts.ts';
import type { LoggedStats } from '../store/log-stats.ts';
import type { Estimate } from '../support/intervals.ts';
import { plain } from './output.ts';
import { formatTable } from './table.ts';

/** The server's limit. Results are printed as they come, so their widths cannot be measured first. */
const NAME_WIDTH = 15;
/** As many teams as fit side by side in a terminal. */
const TEAMS_ABREAST = 6;

export function resultLine({ names, result, stats, cycles }: LoggedStats, path: string): string {
  const { goals, penalties, final, winner, decidedBy } = result;
  const [left, right] = [teamName(names, 'l'), teamName(names, 'r')];
  const threat = (side: string) => (stats.find((row) => row.side === side)?.threat ?? 0).toFixed(1);
  const remarks = [
    penalties && `penalties ${penalties.l}-${penalties.r}`,
    penalties && final && !winner && 'called a draw',
    decidedBy === 'coin' && `${winner === 'l' ? left : right} won the toss`,
    !final && `unfinished at cycle ${cycles}`,
  ].filter(Boolean);
  const cells = [
    `${left.padStart(NAME_WIDTH)} ${String(goals.l).padStart(2)}-${String(goals.r).padEnd(2)} ${right.padEnd(NAME_WIDTH)}`,
    `threat ${threat('l').padStart(4)}-${threat('r').padEnd(4)}`,
    remarks.length > 0 ? `${path} (${remarks.join(', ')})` : path,
  ];
  return plain(cells.join('  '));
}

function withInterval({ value, low, high }: Estimate): string {
  return Number.isFinite(low)
    ? `${value.toFixed(2)} (${low.toFixed(1)} to ${high.toFixed(1)})`
    : value.toFixed(2);
}

export function formatLeague(standings: Standing[]): string {
  const table = formatTable(
    [
      'team',
      'matches',
      'won',
      'drawn',
      'lost',
      'goals',
      'points',
      'points a match',
      'goal difference',
      'threat difference',
    ],
    standings.map(({ team, matches, won, drawn, lost, totals, ...rates }) => [
      ...[team, matches, won, drawn, lost, `${totals.goals}-${totals.goalsAgainst}`, totals.points ?? 0],
      ...[rates.pointsPerMatch, rates.goalDifferencePerMatch, rates.threatDifferencePerMatch].map(
        withInterval,
      ),
    ]),
  );
  return `${table}\nDifferences are means a match. In brackets: 95% intervals.`;
}

/** Each count for and against, with teams as columns. */
export function formatTotals(standings: Standing[]): string {
  const figure = (value: number | null) => (value === null ? '?' : String(Number(value.toFixed(1))));
  const blocks = [];
  for (let first = 0; first < standings.length; first += TEAMS_ABREAST) {
    const teams = standings.slice(first, first + TEAMS_ABREAST);
    const rows = COUNTS.map((count) => [
      count.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
      ...teams.map(({ totals }) => `${figure(totals[count])}-${figure(totals[`${count}Against`])}`),
    ]);
    blocks.push(formatTable(['totals, for-against', ...teams.map(({ team }) => team)], rows));
  }
  return blocks.join('\n\n');
}

/** A standing as one level of columns, for CSV and JSON Lines. A bound that one match cannot give is null. */
export function flatStanding({ totals, ...standing }: Standing): Record<string, string | number | null> {
  const rounded = (value: number | null) =>
    value !== null && Number.isFinite(value) ? Number(value.toFixed(4)) : null;
  const cells = Object.entries<Estimate | string | number | null>({ ...standing, ...totals }).flatMap(
    ([name, cell]): [string, string | number | null][] => {
      if (typeof cell === 'string') return [[name, cell]];
      if (cell === null || typeof cell === 'number') return [[name, rounded(cell)]];
      return [
        [name, rounded(cell.value)],
        [`${name}Low`, rounded(cell.low)],
        [`${name}High`, rounded(cell.high)],
      ];
    },
  );
  return Object.fromEntries(cells);
}
