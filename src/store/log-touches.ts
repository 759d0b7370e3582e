import type { Touch } from '../match/kick-tracker.ts';
import { MatchTracker } from '../match/match-tracker.ts';
import { readLog, type LogSummary } from '../logs/read-log.ts';

/** Every touch in a log, in order. */
export async function readTouches(path: string): Promise<LogSummary & { touches: Touch[] }> {
  const touches: Touch[] = [];
  const tracker = new MatchTracker({ onTouch: (touch) => touches.push(touch) });
  const summary = await readLog(path, (observation) => tracker.observe(observation));
  tracker.finish();
  return { ...summary, touches };
}
