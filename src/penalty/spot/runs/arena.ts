import { setImmediate as breathe } from 'node:timers/promises';
import { TouchlineError } from '../../../support/errors.ts';
import type { Random } from '../../../support/random.ts';
import type { Listeners } from '../../../training/task.ts';
import type { Team } from '../players/squad.ts';
import { EmbeddedArena } from '../trainer/embedded-arena.ts';
import type { RealOptions } from '../real/real-arena.ts';
import type { Arena, EpisodeSource } from '../trainer/trainer.ts';

/** Where to play. Without `server`, in the embedded simulator. */
export interface ArenaOptions extends Omit<RealOptions, 'server'>, Listeners {
  server?: 'embedded' | RealOptions['server'];
}

export interface ArenaRequest extends Omit<ArenaOptions, 'external' | keyof Listeners> {
  external?: Team | 'both';
}

/** An option that the chosen server would ignore is a mistake. */
export function arenaFor(request: ArenaRequest): ArenaOptions {
  const {
    server = 'embedded',
    fullstate,
    rcssserver,
    host,
    port,
    trainerPort,
    realTime,
    external,
    spectator,
  } = request;
  const uses: [string, unknown, string[]][] = [
    ['--fullstate', fullstate, ['embedded', 'real']],
    ['--rcssserver', rcssserver, ['real']],
    ['--host', host, ['attach']],
    ['--port', port, ['real', 'attach']],
    ['--trainer-port', trainerPort, ['attach']],
    ['--real-time', realTime, ['real']],
    ['--external', external, ['real', 'attach']],
  ];
  for (const [flag, value, servers] of uses) {
    if (value !== undefined && !servers.includes(server)) {
      throw new TouchlineError('usage', `${flag} needs --server ${servers.join(' or ')}`);
    }
  }
  const teams: Team[] = external === 'both' ? ['kickers', 'goalie'] : external ? [external] : [];
  return { server, fullstate, rcssserver, host, port, trainerPort, realTime, spectator, external: teams };
}

/** Plays `count` episodes in batches, between which a run can be saved or stopped. */
type PlayEpisodes = (source: EpisodeSource, count: number, afterBatch?: () => void) => Promise<void>;

/** Opens the arena, lends it to `work`, and closes it whatever happens. */
export async function inArena<T>(
  options: ArenaOptions,
  random: Random,
  work: (play: PlayEpisodes) => Promise<T>,
): Promise<T> {
  const { server = 'embedded', signal, onProgress } = options;
  const batch = server === 'embedded' ? 1000 : options.realTime || server === 'attach' ? 5 : 50;
  const real =
    server === 'embedded'
      ? undefined
      : new (await import('../real/real-arena.ts')).RealArena({ ...options, server });
  const arena: Arena = real ?? new EmbeddedArena(random, options.fullstate);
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
