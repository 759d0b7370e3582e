import { readLog } from '../logs/read-log.ts';
import type { Side } from '../soccer/side.ts';
import { type ShootoutKick, ShootoutRecorder } from '../match/shootout-kicks.ts';

export interface LoggedShootout {
  names: Partial<Record<Side, string>>;
  /** Empty if the match had no shoot-out. */
  kicks: ShootoutKick[];
  /** Says so if the log ends early. */
  note?: string;
}

/** The shoot-out in a game log or a coach's recording. */
export async function readShootout(path: string): Promise<LoggedShootout> {
  const recorder = new ShootoutRecorder();
  const kicks: ShootoutKick[] = [];
  const { names, note } = await readLog(path, (observation) => {
    const kick = recorder.observe(observation);
    if (kick) kicks.push(kick);
  });
  return { names, kicks, note };
}
