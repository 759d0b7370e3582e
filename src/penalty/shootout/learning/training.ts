import { availableParallelism } from 'node:os';

import { otherRole, type Role, ROLES } from '../../../soccer/shootout-rules.ts';
import { withWorkers } from '../../../support/parallel.ts';
import { Random } from '../../../support/random.ts';
import type { FittedTeam } from '../fitting/fitted-team.ts';
import { FEATURES, type ShootoutPolicy, withCloseSkills } from '../policy.ts';
import { Network } from './network.ts';
import type { RoundResult, RoundPlan } from './round.ts';
import type { ShootoutSettings } from './settings.ts';
import { policyOf, type Round } from './shootout-run.ts';

export interface TrainingOptions {
  settings: ShootoutSettings;
  seed: number;
  /** The rounds of an interrupted run with the same settings and seed. The result is that of an unbroken one. */
  finished?: Round[];
  /** The policy to go on from. Its players gain the close skills. */
  from?: ShootoutPolicy;
  /** A team to train against above the preset's. */
  target?: FittedTeam;
  /** The number of rounds to stop at, if not all. */
  stopAfter?: number;
  /** Threads; the result does not depend on it. */
  jobs?: number;
  signal?: AbortSignal;
  onRound?: (rounds: Round[]) => void;
}

/** Rounds so early teach nothing as opponents. */
const FIRST_RIVAL = 1;

export function roundsOf({ rounds, episodes }: ShootoutSettings): number {
  return Math.min(rounds, episodes);
}

function planFor(role: Role, rounds: Round[], { settings, seed, from, target }: TrainingOptions): RoundPlan {
  const count = roundsOf(settings);
  const index = rounds.length;
  const progress = count > 1 ? index / (count - 1) : 0;
  const along = ({ first, last }: ShootoutSettings['learningRate']) => first + (last - first) * progress;
  const duelsBefore = (round: number) => Math.floor((settings.episodes * round) / count);
  const seeds = new Random(seed);
  for (let skipped = 2 * index + ROLES.indexOf(role); skipped > 0; skipped--) seeds.next();
  const random = seeds.fork();
  const roundSeed = random.below(2 ** 31);
  const { epsilon, discount, lambda } = settings[role];
  const layers = [FEATURES[role], ...settings.hiddenLayers, 1];
  const { tuning } = settings;
  const start = from && withCloseSkills(role, from[role]);
  const network = rounds.at(-1)?.[role].network ?? start ?? Network.untrained(layers, random).toData();
  const rivals = rounds.map((round) => round[otherRole(role)].network);
  return {
    role,
    seed: roundSeed,
    duels: duelsBefore(index + 1) - duelsBefore(index),
    learner: {
      ...settings.replay,
      lambda,
      epsilon: along(epsilon),
      discount: along(discount),
      rate: along(settings.learningRate),
    },
    network,
    rivals: from ? [from[otherRole(role)], ...rivals] : rivals.slice(FIRST_RIVAL),
    rivalShare: settings.learnedOpponentShare,
    fitted: tuning &&
      from && {
        target,
        teams: tuning.fitted,
        share: tuning.fittedShare,
        drawnShare: tuning.drawnShare,
        deputy: rounds.at(-1)?.kicker.network ?? from.kicker,
      },
  };
}

/** Trains kicker and goalie side by side, in rounds. Each round's players join the other role's pool of opponents. */
export async function trainShootout(options: TrainingOptions): Promise<ShootoutPolicy> {
  const { settings, seed, from, signal, onRound } = options;
  const rounds = [...(options.finished ?? [])];
  const count = options.stopAfter ?? roundsOf(settings);
  const threads = Math.min(ROLES.length, options.jobs ?? availableParallelism());
  await withWorkers<RoundPlan, RoundResult>({ name: 'shootout-round' }, threads, async (run) => {
    while (rounds.length < count) {
      const plans = ROLES.map((role) => planFor(role, rounds, options));
      const [kicker, goalie] = await Promise.all(plans.map((plan) => run(plan, { signal })));
      rounds.push({ duels: plans[0].duels, kicker, goalie });
      onRound?.(rounds);
    }
  });
  return policyOf({ seed, rounds, tuning: from && { from } });
}
