import type { Side } from '../../soccer/side.ts';
import type { MatchEvent, Pass, Restart } from './event.ts';

const NOTHING = {
  threat: 0,
  possessions: 0,
  possessionCycles: 0,
  areaEntries: 0,
  shots: 0,
  shotsOnTarget: 0,
  saves: 0,
  catches: 0,
  ownGoals: 0,
  passesTried: 0,
  passes: 0,
  passesForward: 0,
  passesBack: 0,
  passesLeft: 0,
  passesRight: 0,
  throughPasses: 0,
  dribbles: 0,
  tacklesWon: 0,
  tacklesMissed: 0,
  interceptions: 0,
  kickOffs: 0,
  kickIns: 0,
  cornerKicks: 0,
  goalKicks: 0,
  freeKicks: 0,
  indirectFreeKicks: 0,
  penaltyKicks: 0,
  dropBalls: 0,
  offsides: 0,
  fouls: 0,
  yellowCards: 0,
  redCards: 0,
  substitutions: 0,
  disconnections: 0,
};

/** What one team did. docs/reference/events.md defines each count. */
export type TeamCounts = typeof NOTHING;
export type Count = keyof TeamCounts;

export const COUNTS = Object.keys(NOTHING) as Count[];

const BY_DIRECTION: Record<Pass['direction'], Count> = {
  forward: 'passesForward',
  back: 'passesBack',
  left: 'passesLeft',
  right: 'passesRight',
};
const BY_RESTART: Record<Restart['kind'], Count> = {
  kick_off: 'kickOffs',
  kick_in: 'kickIns',
  corner_kick: 'cornerKicks',
  goal_kick: 'goalKicks',
  free_kick: 'freeKicks',
  indirect_free_kick: 'indirectFreeKicks',
  penalty_kick: 'penaltyKicks',
  drop_ball: 'dropBalls',
};
const BY_TYPE = {
  dribble: 'dribbles',
  save: 'saves',
  interception: 'interceptions',
  offside: 'offsides',
  foul: 'fouls',
  substitution: 'substitutions',
  'own-goal': 'ownGoals',
} as const;

/** Counts one side's events. Goals are not among the counts, since the score has them even where a log is cut. */
export function countEvents(events: readonly MatchEvent[], side: Side): TeamCounts {
  const counts = { ...NOTHING };
  const sentOff = new Set<number>();
  const departed: number[] = [];
  for (const event of events) {
    if (event.side !== side) continue;
    switch (event.type) {
      case 'possession':
        counts.possessions++;
        counts.possessionCycles += event.cycles;
        counts.areaEntries += Number(event.enteredArea);
        counts.threat += event.threat;
        break;
      case 'pass':
        counts.passesTried++;
        if (event.outcome !== 'complete') break;
        counts.passes++;
        counts[BY_DIRECTION[event.direction]]++;
        counts.throughPasses += Number(event.through);
        break;
      case 'shot':
        counts.shots++;
        counts.shotsOnTarget += Number(event.onTarget);
        break;
      case 'restart':
        counts[BY_RESTART[event.kind]]++;
        counts.catches += Number(event.afterCatch);
        break;
      case 'tackle':
        if (event.outcome !== 'foul') counts[event.outcome === 'won' ? 'tacklesWon' : 'tacklesMissed']++;
        break;
      case 'card':
        counts[`${event.kind}Cards`]++;
        if (event.kind === 'red') sentOff.add(event.unum);
        break;
      case 'departure':
        departed.push(event.unum);
        break;
      case 'goal':
        break;
      default:
        counts[BY_TYPE[event.type]]++;
    }
  }
  counts.disconnections = departed.filter((unum) => !sentOff.has(unum)).length;
  counts.threat = Number(counts.threat.toFixed(3));
  return counts;
}
