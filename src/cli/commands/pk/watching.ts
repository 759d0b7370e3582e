import type { Venue } from '../../../penalty/runs/venue.ts';
import { interruptSignal } from '../../interrupt.ts';
import { printNote } from '../../output.ts';
import { startProgress } from '../../progress.ts';

/** Runs episodes with a progress bar, notes and Ctrl-C. */
export async function watching<T>(
  episodes: number,
  work: (listeners: Pick<Venue, 'signal' | 'onProgress' | 'onNote'>) => Promise<T>,
): Promise<T> {
  // The bar waits for the first episodes, so that a run which cannot start prints only its cause.
  let bar: ReturnType<typeof startProgress> | undefined;
  try {
    return await work({
      signal: interruptSignal(),
      onProgress: (count) => (bar ??= startProgress('episodes', episodes)).increment(count),
      onNote: printNote,
    });
  } finally {
    bar?.stop();
  }
}
