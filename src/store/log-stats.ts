import type { LogSummary } from '../logs/read-log.ts';
import { countEvents, COUNTS, type Count } from '../match/events/team-counts.ts';
import { otherSide, SIDES, type Side } from '../soccer/side.ts';
import { readEvents } from './log-events.ts';

/** A count is null where the log's format cannot show it. */
type Counts = Record<Count | `${Count}Against`, number | null>;

/** One team in one match. docs/reference/events.md defines each column. */
export interface TeamStats extends Counts {
  match: string;
  side: Side;
  team: string | null;
  opponent: string | null;
  goals: number;
  goalsAgainst: number;
  penalties: number | null;
  penaltiesAgainst: number | null;
  /** Null if the log ends before the final whistle. */
  result: 'won' | 'drawn' | 'lost' | null;
  points: number | null;
  date: string | null;
  cycles: number;
  /** The team's share of the cycles in which either had the ball. */
  possession: number | null;
}

export const STATS_COLUMNS = [
  ...['match', 'side', 'team', 'opponent', 'goals', 'goalsAgainst', 'penalties', 'penaltiesAgainst'],
  ...['result', 'points', 'date', 'cycles', 'possession'],
  ...COUNTS,
  ...COUNTS.map((count) => `${count}Against`),
];

export interface LoggedStats extends LogSummary {
  /** For the left team and the right, where they played. */
  stats: TeamStats[];
}

export const POINTS = { won: 3, drawn: 1, lost: 0 };

const CARDS: Count[] = ['yellowCards', 'redCards'];
const UNRECORDED: Record<LogSummary['format'], Count[]> = {
  recording: [],
  text: [],
  binary: CARDS,
  coarse: [...CARDS, 'substitutions'],
};

/** Each team's result and counts in a log. */
export async function readStats(path: string): Promise<LoggedStats> {
  const { events, ...summary } = await readEvents(path);
  const { names, cycles, date = null, format } = summary;
  const { goals, penalties, final, winner } = summary.result;
  const counts = { l: countEvents(events, 'l'), r: countEvents(events, 'r') };
  const inPlay = counts.l.possessionCycles + counts.r.possessionCycles;
  const columns = (side: Side, suffix: string) =>
    COUNTS.map((count) => [count + suffix, UNRECORDED[format].includes(count) ? null : counts[side][count]]);
  const stats = SIDES.filter((side) => names[side] ?? counts[side].possessionCycles > 0).map(
    (side): TeamStats => {
      const other = otherSide(side);
      const result = !final ? null : !winner ? 'drawn' : winner === side ? 'won' : 'lost';
      return {
        match: path,
        side,
        team: names[side] ?? null,
        opponent: names[other] ?? null,
        goals: goals[side],
        goalsAgainst: goals[other],
        penalties: penalties?.[side] ?? null,
        penaltiesAgainst: penalties?.[other] ?? null,
        result,
        points: result && POINTS[result],
        date,
        cycles,
        possession: inPlay > 0 ? Number((counts[side].possessionCycles / inPlay).toFixed(4)) : null,
        ...(Object.fromEntries([...columns(side, ''), ...columns(other, 'Against')]) as Counts),
      };
    },
  );
  return { ...summary, stats };
}
