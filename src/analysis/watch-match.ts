import { basename } from 'node:path';
import { goalOf } from '../field/play-mode.ts';
import { SIDES, type Side } from '../field/side.ts';
import { readLog, type LogSummary } from '../logs/read-log.ts';
import type { Library } from '../scouting/library.ts';
import type { ScoutEvent } from '../scouting/events.ts';
import { Scout } from '../scouting/scout.ts';
import { playOf, teamName, type TeamPlay } from './team-play.ts';

type CoachEvent = ScoutEvent | { event: 'say'; cycle: number; message: string };

export interface WatchedTeam extends TeamPlay {
  side: Side;
  /** What the other side's coach found and said, in order. */
  events: CoachEvent[];
}

export interface WatchedMatch extends LogSummary {
  source: string;
  teams: Record<Side, WatchedTeam>;
  goals: { cycle: number; side: Side }[];
}

/** Plays a log to a coach on each side. */
export async function watchMatch(path: string, library: Library): Promise<WatchedMatch> {
  const events: Record<Side, CoachEvent[]> = { l: [], r: [] };
  const scouts = SIDES.map((side) => new Scout(library, side));
  const goals: WatchedMatch['goals'] = [];
  const summary = await readLog(path, (observation) => {
    SIDES.forEach((side, index) => events[side].push(...scouts[index].observe(observation)));
    if (observation.kind !== 'referee') return;
    const side = goalOf(observation.call)?.side;
    if (side) goals.push({ cycle: observation.time, side });
  });
  const source = basename(path);
  const [l, r] = SIDES.map((side, index) => {
    events[side].push(...scouts[index].finish());
    const name = teamName(summary.names, side);
    return { ...playOf({ name, matches: [scouts[index].evidence(source)] }), side, events: events[side] };
  });
  return { ...summary, source, teams: { l, r }, goals };
}
