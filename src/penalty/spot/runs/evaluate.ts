import { TouchlineError } from '../../../support/errors.ts';
import { rateInterval } from '../../../support/intervals.ts';
import { Random } from '../../../support/random.ts';
import { fixedGoalie, fixedKicker, type KickerStrategy } from '../learning/strategies.ts';
import { SpotKicks, type OutcomeCounts } from '../learning/spot-kicks.ts';
import type { Policy } from '../learning/policy.ts';
import { inArena, type ArenaOptions } from './arena.ts';

export interface EvaluateOptions extends ArenaOptions {
  policy: Policy;
  /** Its kicker and goalie join the comparison. */
  against?: Policy;
  /** Tries each target from starting points at random, or each pair, in place of the policy's own choices. */
  each?: 'target' | 'choice';
  /** For each row. */
  episodes: number;
  seed?: number;
}

export interface Evaluation {
  kicker: string;
  goalie: string;
  start?: [number, number];
  targetY?: number;
  episodes: number;
  /** Goals ÷ shots, with Wilson's 95% interval. */
  rate: number;
  low: number;
  high: number;
  outcomes: OutcomeCounts;
}

interface Entry {
  names: Pick<Evaluation, 'kicker' | 'start' | 'targetY'>;
  strategy: (random: Random) => KickerStrategy;
}

function candidates({ policy, against }: EvaluateOptions): [string, Policy | undefined][] {
  return [
    ['policy', policy],
    ['against', against],
  ];
}

function kickersIn(options: EvaluateOptions): Entry[] {
  const { policy, each } = options;
  if (!each) {
    const parts = candidates(options).flatMap(([name, one]) =>
      one?.kicker ? [[name, one.kicker] as const] : [],
    );
    return [...parts, ['scripted', undefined] as const].map(([kicker, part]) => ({
      names: { kicker },
      strategy: (random) => fixedKicker(part, random),
    }));
  }
  if (!policy.kicker)
    throw new TouchlineError('usage', `there is no kicker whose every ${each} could be tried`);
  const { starts, targets } = policy.kicker;
  return (each === 'choice' ? starts : [undefined]).flatMap((start) =>
    targets.map((targetY): Entry => ({
      names: { kicker: 'fixed', start, targetY },
      strategy: (random) => ({ choose: () => [start ?? random.pick(starts), targetY] }),
    })),
  );
}

export function kickerName({ kicker, start, targetY }: Entry['names']): string {
  return targetY === undefined ? kicker : `${start ? `from (${start.join(', ')}) ` : ''}at ${targetY}`;
}

/** Every kicker against every goalie, the scripted ones included. */
export function pairings(options: EvaluateOptions): (Entry & { goalie: string; part: Policy['goalie'] })[] {
  const learned = candidates(options).flatMap(([goalie, one]) =>
    one?.goalie ? [{ goalie, part: one.goalie }] : [],
  );
  const goalies = [...learned, { goalie: 'scripted', part: undefined }];
  return kickersIn(options).flatMap((kicker) => goalies.map((goalie) => ({ ...kicker, ...goalie })));
}

/** Measures frozen players. `onRow` gets each result as it is known. */
export function evaluatePenalties(
  options: EvaluateOptions,
  onRow?: (row: Evaluation) => void,
): Promise<Evaluation[]> {
  const { policy, episodes, seed = 1 } = options;
  // A stream apart from training's, whose luck a policy has been fitted to.
  const random = new Random(seed).fork();
  const all = pairings(options);
  return inArena(options, random, async (play) => {
    const rows: Evaluation[] = [];
    for (const { names, strategy, goalie, part } of all) {
      const players = { kicker: strategy(random), goalie: fixedGoalie(part, random) };
      const kicks = new SpotKicks({ ...players, ball: policy.ball, timeLimit: policy.timeLimit, random });
      options.spectator?.begin(`${kickerName(names)} against the ${goalie} goalie`);
      await play(kicks, episodes);
      const { value: rate, low, high } = rateInterval(kicks.tally.goal, episodes);
      const row = { ...names, goalie, episodes, rate, low, high, outcomes: kicks.tally };
      rows.push(row);
      onRow?.(row);
    }
    return rows;
  });
}
