import { basename } from 'node:path';
import { Coach, type CoachOptions } from '../coach/coach.ts';
import type { CoachEvent } from '../coach/events.ts';
import { goalOf } from '../field/play-mode.ts';
import { otherSide, SIDES, type Side } from '../field/side.ts';
import { readLog, type LogSummary } from '../logs/read-log.ts';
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
  /** Each side's goals in the shoot-out, if there was one. */
  shootOut?: Record<Side, number>;
}

/** Plays a log to a coach on each side. */
export async function watchMatch(
  path: string,
  kit: Pick<CoachOptions, 'library' | 'method' | 'settings'>,
): Promise<WatchedMatch> {
  const events: Record<Side, CoachEvent[]> = { l: [], r: [] };
  const coaches = SIDES.map(
    (watched) =>
      new Coach({
        ...kit,
        side: otherSide(watched),
        onEvent: (event) => events[watched].push(event),
      }),
  );
  const goals: WatchedMatch['goals'] = [];
  let shootOut: WatchedMatch['shootOut'];
  const summary = await readLog(path, (observation) => {
    for (const coach of coaches) coach.receive(observation);
    if (observation.kind !== 'referee') return;
    const [, outcome, taker] = /^penalty_(score|miss)_([lr])$/.exec(observation.call) ?? [];
    if (outcome) (shootOut ??= { l: 0, r: 0 })[taker as Side] += Number(outcome === 'score');
    const side = goalOf(observation.call)?.side;
    if (side) goals.push({ cycle: observation.time, side });
  });
  const source = basename(path);
  const [l, r] = SIDES.map((side, index) => {
    coaches[index].finish();
    const name = teamName(summary.names, side);
    return {
      ...playOf({ name, matches: [coaches[index].scout.evidence(source)] }),
      side,
      events: events[side],
    };
  });
  return { ...summary, source, teams: { l, r }, goals, shootOut };
}
