import type { Random } from '../../../support/random.ts';
import type { Choice, Chooser } from '../players/choice.ts';
import type { Network } from './network.ts';
import { Optimiser } from './optimiser.ts';
import type { ShootoutSettings } from './settings.ts';

export type SkillLearnerSettings = ShootoutSettings['replay'] & {
  /** The chance of exploring at each choice. */
  epsilon: number;
  rate: number;
  /** For each cycle between two choices. */
  discount: number;
  lambda: number;
};

interface Step {
  features: number[];
  value: number;
  bestValue: number;
  cyclesLeft: number;
}

/** Exploring picks by value at this temperature, which wastes few duels on choices known to lose. Set on training against the pool. */
const TEMPERATURE = 0.1;

/** Q(λ) over skills, with a network for Q and replay of recent choices. */
export class SkillLearner implements Chooser {
  private readonly optimiser: Optimiser;
  private readonly memory: { features: number[]; target: number }[] = [];
  private remembered = 0;
  private replaysOwed = 0;
  private steps: Step[] = [];

  constructor(
    private readonly network: Network,
    private readonly settings: SkillLearnerSettings,
    private readonly random: Random,
  ) {
    this.optimiser = new Optimiser(network);
  }

  choose<T extends Choice>(choices: T[], cyclesLeft: number): T {
    const values = choices.map(({ features }) => this.network.value(features));
    const merits = choices.map(({ cost = 0 }, index) => values[index] - cost);
    const best = merits.indexOf(Math.max(...merits));
    const index = this.random.chance(this.settings.epsilon) ? this.explore(merits) : best;
    const bestValue = values[best];
    this.steps.push({ features: choices[index].features, value: values[index], bestValue, cyclesLeft });
    return choices[index];
  }

  /**
   * Ends a duel. The last choice's target is the reward; going back, G = γ (max Q' + λ (G' − Q')), where Q' is
   * the value of the next choice made. Subtracting Q' keeps an exploring choice from staining those before it.
   */
  finish(won: boolean): void {
    const { discount, lambda, memory, replays, batch } = this.settings;
    let target = Number(won);
    let later = this.steps.at(-1)?.cyclesLeft ?? 0;
    for (const { features, value, bestValue, cyclesLeft } of this.steps.reverse()) {
      target *= discount ** (cyclesLeft - later);
      later = cyclesLeft;
      this.memory[this.remembered++ % memory] = { features, target };
      target = Math.min(1, Math.max(0, bestValue + lambda * (target - value)));
    }
    this.replaysOwed += this.steps.length * replays;
    this.steps = [];
    for (; this.replaysOwed >= batch; this.replaysOwed -= batch) this.replay();
  }

  private replay(): void {
    for (let drawn = 0; drawn < this.settings.batch; drawn++) {
      const { features, target } = this.memory[this.random.below(this.memory.length)];
      this.optimiser.add(features, target);
    }
    this.optimiser.step(this.settings.rate);
  }

  /** A softmax draw, as the largest value after Gumbel noise. */
  private explore(values: number[]): number {
    const noisy = values.map((value) => value - TEMPERATURE * Math.log(-Math.log(this.random.next())));
    return noisy.indexOf(Math.max(...noisy));
  }
}
