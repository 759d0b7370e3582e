import { setTimeout as sleep } from 'node:timers/promises';
import { Coach, type CoachOptions } from '../coach/coach.ts';
import type { CoachEvent } from '../coach/events.ts';
import type { Observation } from '../soccer/observation.ts';
import { otherSide, SIDES, type Side } from '../soccer/side.ts';
import { readLog, type LogSummary } from '../logs/read-log.ts';
import { sideOfTeam } from '../logs/teams.ts';

export interface ReplayOptions extends Pick<
  CoachOptions,
  'library' | 'method' | 'expect' | 'settings' | 'playbook' | 'spectator'
> {
  /** `l`, `r` or a name. Without it, each team is watched by a coach of the other. */
  opponent?: string;
  /** Called before the first event about a team. */
  onTeam?: (side: Side, name: string | undefined) => void;
  /** `side` is the side being watched. */
  onEvent: (event: CoachEvent & { side: Side }) => void;
  onObservation?: (observation: Observation) => void;
  /** Times real time. By default the replay is as fast as it can be. */
  speed?: number;
}

const CYCLE_MS = 100;

async function readAtSpeed(
  path: string,
  speed: number,
  take: (observation: Observation) => void,
): Promise<LogSummary> {
  const waiting: Observation[] = [];
  let due = performance.now();
  const catchUp = async () => {
    for (const observation of waiting.splice(0)) {
      // The wait for the teams before the kick-off is not worth watching.
      if (observation.kind === 'frame' && observation.frame.time > 0) due += CYCLE_MS / speed;
      if (due > performance.now()) await sleep(due - performance.now());
      take(observation);
    }
  };
  const summary = await readLog(path, (observation) => waiting.push(observation), { catchUp });
  await catchUp();
  return summary;
}

/** Runs the coach over a log or a recording, just as it would have run live. */
export async function replayLog(
  path: string,
  { opponent, onTeam, onEvent, onObservation, speed, ...kit }: ReplayOptions,
): Promise<LogSummary & { coaches: Coach[] }> {
  let names: LogSummary['names'] = {};
  let coaches: Coach[] | undefined;
  // Whom to watch is known only once the teams are named, which is by the kick-off at the latest.
  const waiting: Observation[] = [];
  const start = () => {
    const sides = opponent === undefined ? SIDES : [sideOfTeam(path, names, opponent)];
    for (const side of sides) onTeam?.(side, names[side]);
    const started = sides.map(
      (side) => new Coach({ ...kit, side: otherSide(side), onEvent: (event) => onEvent({ ...event, side }) }),
    );
    for (const observation of waiting) for (const coach of started) coach.receive(observation);
    return started;
  };
  const take = (observation: Observation) => {
    onObservation?.(observation);
    if (observation.kind === 'teams') names = observation.names;
    if (observation.kind === 'frame' && (observation.frame.time > 0 || (names.l && names.r)))
      coaches ??= start();
    if (coaches) for (const coach of coaches) coach.receive(observation);
    else if (observation.kind !== 'frame') waiting.push(observation);
  };
  const summary = await (speed ? readAtSpeed(path, speed, take) : readLog(path, take));
  coaches ??= start();
  for (const coach of coaches) coach.finish();
  return { ...summary, coaches };
}
