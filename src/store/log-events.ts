import { readLog, type LogSummary } from '../logs/read-log.ts';
import { inMatchOrder, type MatchEvent } from '../match/events/event.ts';
import { MatchTracker } from '../match/match-tracker.ts';

export interface LoggedEvents extends LogSummary {
  events: MatchEvent[];
}

/** Every event in a log, in order. */
export async function readEvents(path: string): Promise<LoggedEvents> {
  const events: MatchEvent[] = [];
  const tracker = new MatchTracker({ onEvent: (event) => events.push(event) });
  const summary = await readLog(path, (observation) => tracker.observe(observation));
  tracker.finish();
  return { ...summary, events: inMatchOrder(events) };
}
