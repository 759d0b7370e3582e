import type { Random } from '../../../support/random.ts';
import { goaliePlace, KICKER_UNUMS, startFor } from '../trainer/layout.ts';
import type { Orders } from '../trainer/orders.ts';
import type { EpisodeSource, Outcome } from '../trainer/trainer.ts';
import { STOCK_STANCE, type GoalieStrategy, type KickerStrategy } from './strategies.ts';
import type { Area } from './shapes.ts';

export type OutcomeCounts = Record<Outcome, number>;

export interface SpotKickOptions {
  kicker: KickerStrategy;
  goalie: GoalieStrategy;
  ball: Area;
  timeLimit: number;
  random: Random;
  /** The outcomes so far, which are counted on. */
  tally?: OutcomeCounts;
  onOutcome?: (outcome: Outcome) => void;
}

export function episodesIn({ goal, caught, out, time }: OutcomeCounts): number {
  return goal + caught + out + time;
}

/** Kickers against a goalie: asks each for its choices, and pays a goal to the one and a miss to the other. */
export class SpotKicks implements EpisodeSource {
  readonly timeLimit: number;
  readonly tally: OutcomeCounts;

  constructor(private readonly options: SpotKickOptions) {
    this.timeLimit = options.timeLimit;
    this.tally = options.tally ?? { goal: 0, caught: 0, out: 0, time: 0 };
  }

  next(kickers: readonly number[]): Orders {
    const { kicker, goalie, ball: area, random } = this.options;
    const place = episodesIn(this.tally) % kickers.length;
    // Tables go by the place in the queue, since a server that has seen other players hands out later shirts.
    const unum = KICKER_UNUMS[place];
    const ball = { x: random.between(...area.x), y: random.between(...area.y) };
    const [stance, plan] = goalie.choose({ unum, ball, stance: STOCK_STANCE });
    const [[x, y], targetY] = kicker.choose({ unum, ball, stance });
    return {
      unum: kickers[place],
      ball,
      start: startFor(ball, { x, y }),
      targetY,
      goalie: goaliePlace(ball, stance),
      // He is slower backwards, so with no guess of his own he must not always face the same way.
      facing: plan.way || (random.chance(0.5) ? 1 : -1),
      plan,
    };
  }

  record(outcome: Outcome): void {
    const reward = outcome === 'goal' ? 1 : 0;
    this.options.kicker.learn?.(reward);
    this.options.goalie.learn?.(1 - reward);
    this.tally[outcome]++;
    this.options.onOutcome?.(outcome);
  }
}
