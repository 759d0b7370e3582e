import { readLog, type LogSummary } from '../logs/read-log.ts';
import { ShootoutTracker, type ShootoutKick } from '../match/shootout-kicks.ts';

export interface LoggedShootout extends LogSummary {
  /** Empty if the match had no shoot-out. */
  kicks: ShootoutKick[];
}

/** The shoot-out in a game log or a coach's recording. */
export async function readShootout(path: string): Promise<LoggedShootout> {
  const tracker = new ShootoutTracker();
  const kicks: ShootoutKick[] = [];
  const summary = await readLog(path, (observation) => {
    const kick = tracker.observe(observation);
    if (kick) kicks.push(kick);
  });
  return { ...summary, kicks };
}
