import { COUNTS, type Count } from '../match/events/team-counts.ts';
import { POINTS, type LoggedStats, type TeamStats } from '../store/log-stats.ts';
import { meanInterval, rateInterval, type Estimate } from '../support/intervals.ts';

type Total = 'points' | 'goals' | 'goalsAgainst' | Count | `${Count}Against`;

const TOTALS: Total[] = [
  'points',
  'goals',
  'goalsAgainst',
  ...COUNTS,
  ...COUNTS.map((count) => `${count}Against` as const),
];

export interface Standing {
  team: string;
  matches: number;
  won: number;
  drawn: number;
  lost: number;
  /** With 95% intervals, which take the matches for a sample of such matches against such opponents. */
  winRate: Estimate;
  pointsPerMatch: Estimate;
  goalDifferencePerMatch: Estimate;
  threatDifferencePerMatch: Estimate;
  /** Null where one of the team's logs cannot show the count. */
  totals: Record<Total, number | null>;
}

interface Season extends Pick<Standing, 'won' | 'drawn' | 'lost' | 'totals'> {
  goalDifferences: number[];
  threatDifferences: number[];
}

/**
 * Wilson's interval for the share of the points on offer. Draws only lessen that share's variance, so it errs on
 * the wide side, and unlike Student's it claims no certainty for a team that has won all of a few matches.
 */
function pointsInterval(points: number, matches: number): Estimate {
  const { value, low, high } = rateInterval(points / POINTS.won, matches);
  return { value: POINTS.won * value, low: POINTS.won * low, high: POINTS.won * high };
}

/** Sums up matches by team name. */
export class LeagueTable {
  /** The matches that cannot count for one team or both. */
  readonly leftOut = { unfinished: 0, nameless: 0 };
  private readonly seasons = new Map<string, Season>();

  add({ stats, hidden }: LoggedStats): void {
    const named = stats.filter(({ side, team }) => team !== null && !hidden.includes(side));
    if (stats.some(({ result }) => result === null)) this.leftOut.unfinished++;
    else if (named.length < stats.length) this.leftOut.nameless++;
    for (const row of named) this.addRow(row);
  }

  /** By points a match, then by goal difference a match. */
  standings(): Standing[] {
    const standings = [...this.seasons].map(([team, { won, drawn, lost, totals, ...season }]) => {
      const matches = won + drawn + lost;
      return {
        team,
        matches,
        won,
        drawn,
        lost,
        winRate: rateInterval(won, matches),
        pointsPerMatch: pointsInterval(totals.points ?? 0, matches),
        goalDifferencePerMatch: meanInterval(season.goalDifferences),
        threatDifferencePerMatch: meanInterval(season.threatDifferences),
        totals,
      };
    });
    return standings.sort(
      (a, b) =>
        b.pointsPerMatch.value - a.pointsPerMatch.value ||
        b.goalDifferencePerMatch.value - a.goalDifferencePerMatch.value ||
        a.team.localeCompare(b.team, 'en'),
    );
  }

  private addRow(row: TeamStats): void {
    if (row.team === null || row.result === null) return;
    const season = this.seasons.get(row.team) ?? {
      won: 0,
      drawn: 0,
      lost: 0,
      totals: Object.fromEntries(TOTALS.map((total) => [total, 0])) as Season['totals'],
      goalDifferences: [],
      threatDifferences: [],
    };
    this.seasons.set(row.team, season);
    season[row.result]++;
    season.goalDifferences.push(row.goals - row.goalsAgainst);
    season.threatDifferences.push((row.threat ?? 0) - (row.threatAgainst ?? 0));
    for (const total of TOTALS) {
      const [sum, value] = [season.totals[total], row[total]];
      season.totals[total] = sum === null || value === null ? null : sum + value;
    }
  }
}
