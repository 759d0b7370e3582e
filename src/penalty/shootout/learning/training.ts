import { availableParallelism } from 'node:os';

import { otherRole, type Role, ROLES } from '../../../soccer/shootout-rules.ts';
import { workerFile } from '../../../support/package-files.ts';
import { Random } from '../../../support/random.ts';
import { FEATURES, makePolicy, type ShootoutPolicy } from '../policy.ts';
import { Network } from './network.ts';
import type { RoundResult, RoundTask } from './round.ts';
import type { ShootoutSettings } from './settings.ts';

/** Each role's network after a round, and the duels that it won while learning. */
export type Round = Record<Role, RoundResult> & { duels: number };

export interface TrainingOptions {
  settings: ShootoutSettings;
  seed: number;
  /** The rounds of an interrupted run with the same settings and seed. The result is that of an unbroken one. */
  finished?: Round[];
  /** Threads; the result does not depend on it. */
  jobs?: number;
  signal?: AbortSignal;
  onRound?: (rounds: Round[]) => void;
}

/** Rounds so early teach nothing as opponents. */
const FIRST_RIVAL = 1;

function taskFor(role: Role, rounds: Round[], count: number, { settings, seed }: TrainingOptions): RoundTask {
  const index = rounds.length;
  const progress = count > 1 ? index / (count - 1) : 0;
  const along = ({ first, last }: ShootoutSettings['learningRate']) => first + (last - first) * progress;
  const duelsBefore = (round: number) => Math.floor((settings.episodes * round) / count);
  const seeds = new Random(seed);
  for (let skipped = 2 * index + ROLES.indexOf(role); skipped > 0; skipped--) seeds.next();
  const random = seeds.fork();
  const { epsilon, discount, lambda } = settings[role];
  const layers = [FEATURES[role], ...settings.hiddenLayers, 1];
  return {
    role,
    seed: random.below(2 ** 31),
    duels: duelsBefore(index + 1) - duelsBefore(index),
    learner: {
      ...settings.replay,
      lambda,
      epsilon: along(epsilon),
      discount: along(discount),
      rate: along(settings.learningRate),
    },
    network: rounds.at(-1)?.[role].network ?? Network.untrained(layers, random).toData(),
    rivals: rounds.slice(FIRST_RIVAL).map((round) => round[otherRole(role)].network),
    rivalShare: settings.learnedOpponentShare,
  };
}

/** Trains kicker and goalie side by side, in rounds. Each round's players join the other role's pool of opponents. */
export async function trainShootout(options: TrainingOptions): Promise<ShootoutPolicy> {
  const { settings, seed, signal, onRound } = options;
  const rounds = [...(options.finished ?? [])];
  const count = Math.min(settings.rounds, settings.episodes);
  const threads = Math.min(ROLES.length, options.jobs ?? availableParallelism());
  const { Piscina } = await import('piscina');
  const pool = new Piscina<RoundTask, RoundResult>({
    filename: workerFile('shootout-round'),
    minThreads: threads,
    maxThreads: threads,
  });
  try {
    while (rounds.length < count) {
      const tasks = ROLES.map((role) => taskFor(role, rounds, count, options));
      const [kicker, goalie] = await Promise.all(tasks.map((task) => pool.run(task, { signal })));
      rounds.push({ duels: tasks[0].duels, kicker, goalie });
      onRound?.(rounds);
    }
  } catch (error) {
    signal?.throwIfAborted();
    throw error;
  } finally {
    await pool.destroy();
  }
  const { kicker, goalie } = rounds[rounds.length - 1];
  return makePolicy({ seed, episodes: settings.episodes, kicker: kicker.network, goalie: goalie.network });
}
