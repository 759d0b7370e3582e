import type { Point } from '../../../soccer/geometry.ts';
import { Random } from '../../../support/random.ts';
import { SpotKicks } from '../learning/spot-kicks.ts';
import { fixedGoalie, fixedKicker } from '../learning/strategies.ts';
import { EmbeddedArena } from '../trainer/embedded-arena.ts';
import type { Orders } from '../trainer/orders.ts';
import type { Outcome } from '../trainer/trainer.ts';
import type { SpotRun } from './spot-run.ts';

/** The paths have a point a cycle. */
export interface SampleKick extends Record<'ball' | 'kicker' | 'goalie', Point[]> {
  orders: Orders;
  outcome: Outcome;
}

/** A run keeps no paths, so its frozen policy takes some fresh kicks in the simulator. */
export function sampleKicks({ policy, opponent, seed, fullstate }: SpotRun, count: number): SampleKick[] {
  const random = new Random(seed).fork();
  const arena = new EmbeddedArena(random, fullstate);
  const source = new SpotKicks({
    kicker: fixedKicker(policy.kicker ?? opponent?.kicker, random),
    goalie: fixedGoalie(policy.goalie ?? opponent?.goalie, random),
    ball: policy.ball,
    timeLimit: policy.timeLimit,
    random,
  });
  const kicks: SampleKick[] = [];
  let open: Omit<SampleKick, 'outcome'> | undefined;
  const filmed = {
    timeLimit: source.timeLimit,
    next: (kickers: readonly number[]) =>
      (open = { orders: source.next(kickers), ball: [], kicker: [], goalie: [] }).orders,
    record(outcome: Outcome) {
      source.record(outcome);
      if (open) kicks.push({ ...open, outcome });
      open = undefined;
    },
  };
  arena.play(filmed, count, () => {
    open?.ball.push(arena.placeOf('ball'));
    open?.kicker.push(arena.placeOf(open.orders.unum));
    open?.goalie.push(arena.placeOf('goalie'));
  });
  return kicks;
}
