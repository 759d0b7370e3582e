import type { Listeners } from '../../../penalty/spot/runs/venue.ts';
import { interruptSignal } from '../../interrupt.ts';
import { printNote } from '../../output.ts';
import { withProgress } from '../../progress.ts';

/** Runs episodes with a progress bar, notes and Ctrl-C. */
export function watching<T>(episodes: number, work: (listeners: Listeners) => Promise<T>): Promise<T> {
  let done = 0;
  return withProgress('episodes', (report) =>
    work({
      signal: interruptSignal(),
      onProgress: (count) => report((done += count), episodes),
      onNote: printNote,
    }),
  );
}
