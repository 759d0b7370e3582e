import { setImmediate as breathe } from 'node:timers/promises';
import type { Random } from '../../../support/random.ts';
import { EmbeddedArena } from '../trainer/embedded-arena.ts';
import type { RealOptions } from '../real/real-arena.ts';
import type { Arena, EpisodeSource } from '../trainer/trainer.ts';

/** Where to play. Without `server`, in the embedded simulator. */
export interface Venue extends Omit<RealOptions, 'server'> {
  server?: 'embedded' | RealOptions['server'];
  /** Told of each batch of episodes as it ends. */
  onProgress?: (episodes: number) => void;
}

export type Listeners = Pick<Venue, 'signal' | 'onProgress' | 'onNote'>;

/** Plays `count` episodes in batches, between which a run can be saved or stopped. */
type PlayEpisodes = (source: EpisodeSource, count: number, afterBatch?: () => void) => Promise<void>;

/** Opens the arena, lends it to `work`, and closes it whatever happens. */
export async function atVenue<T>(
  venue: Venue,
  random: Random,
  work: (play: PlayEpisodes) => Promise<T>,
): Promise<T> {
  const { server = 'embedded', signal, onProgress } = venue;
  const batch = server === 'embedded' ? 1000 : venue.realTime || server === 'attach' ? 5 : 50;
  const real =
    server === 'embedded'
      ? undefined
      : new (await import('../real/real-arena.ts')).RealArena({ ...venue, server });
  const arena: Arena = real ?? new EmbeddedArena(random, venue.fullstate);
  try {
    await real?.open();
    return await work(async (source, count, afterBatch) => {
      for (let left = count; left > 0; left -= batch) {
        signal?.throwIfAborted();
        await arena.play(source, Math.min(batch, left));
        afterBatch?.();
        onProgress?.(Math.min(batch, left));
        // The simulator never waits, so a signal would otherwise go unheard.
        if (!real) await breathe();
      }
    });
  } finally {
    await arena.close();
  }
}
