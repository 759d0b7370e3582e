import { messageOf } from '../support/errors.ts';
import { readEvents } from './log-events.ts';
import { readStats } from './log-stats.ts';
import { readTouches } from './log-touches.ts';

const READERS = { touches: readTouches, events: readEvents, stats: readStats };

export type Content = keyof typeof READERS;
export type Logged<What extends Content> = Awaited<ReturnType<(typeof READERS)[What]>>;

/** A failure comes back as its message, so that one bad file costs only itself. */
export default function readOrExplain({
  path,
  what,
}: {
  path: string;
  what: Content;
}): Promise<Logged<Content> | string> {
  return READERS[what](path).catch(messageOf);
}
