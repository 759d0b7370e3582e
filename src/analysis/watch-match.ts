import { basename } from 'node:path';
import type { CoachEvent } from '../coach/events.ts';
import { SIDES, type Side } from '../soccer/side.ts';
import type { LogSummary } from '../logs/read-log.ts';
import { ShootoutTracker, type ShootoutKick } from '../match/shootout-kicks.ts';
import { Film } from './film.ts';
import { replayLog, type ReplayOptions } from './replay-log.ts';
import { playOf, teamName, type TeamPlay } from './team-play.ts';

export interface WatchedTeam extends TeamPlay {
  side: Side;
  /** What the other side's coach found and said, in order. */
  events: CoachEvent[];
}

export interface WatchedMatch extends LogSummary {
  source: string;
  teams: Record<Side, WatchedTeam>;
  goals: { cycle: number; side: Side }[];
  film: Film;
  /** The shoot-out's kicks, if there was one. */
  kicks: ShootoutKick[];
}

/** Plays a log to a coach on each side. */
export async function watchMatch(
  path: string,
  kit: Pick<ReplayOptions, 'library' | 'method' | 'settings' | 'playbook'>,
): Promise<WatchedMatch> {
  const events: Record<Side, CoachEvent[]> = { l: [], r: [] };
  const onEvent: ReplayOptions['onEvent'] = (event) => events[event.side].push(event);
  const [film, shootout, kicks] = [new Film(), new ShootoutTracker(), [] as ShootoutKick[]];
  const onObservation: ReplayOptions['onObservation'] = (observation) => {
    if (observation.kind === 'frame') film.add(observation.frame);
    const kick = shootout.observe(observation);
    if (kick) kicks.push(kick);
  };
  const { coaches, ...summary } = await replayLog(path, { ...kit, onEvent, onObservation });
  const goals = events.l
    .filter((event) => event.event === 'goal')
    .map(({ cycle, by }) => ({ cycle, side: by }));
  const source = basename(path);
  const [l, r] = SIDES.map((side, index) => {
    const name = teamName(summary.names, side);
    return {
      ...playOf({ name, matches: [coaches[index].scout.evidence(source)] }),
      side,
      events: events[side],
    };
  });
  return { ...summary, source, teams: { l, r }, goals, film, kicks };
}
