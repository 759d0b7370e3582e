import type { Random } from '../../../support/random.ts';
import type { TableLearnerSettings } from './settings.ts';

/** Indices of a first and a second choice. */
export type Pair = [number, number];

/** The Q-values of two choices in a row. The first choice is the state in which the second is made. */
export interface ChoiceTable {
  firstValues: number[];
  firstUses: number[];
  /** By first choice, then by second. */
  values: number[][];
  uses: number[][];
}

export function emptyTable(firsts: number, seconds: number, initialValue: number): ChoiceTable {
  const row = (length: number, value: number): number[] => Array<number>(length).fill(value);
  return {
    firstValues: row(firsts, initialValue),
    firstUses: row(firsts, 0),
    values: Array.from({ length: firsts }, () => row(seconds, initialValue)),
    uses: Array.from({ length: firsts }, () => row(seconds, 0)),
  };
}

/** One-step Q-learning with γ = 1 and α = 1/(k+1), in the order in which the two steps happen. */
export function update(table: ChoiceTable, [first, second]: Pair, reward: number, minStep: number): void {
  const values = table.values[first];
  const firstStep = Math.max(minStep, 1 / ++table.firstUses[first]);
  table.firstValues[first] += firstStep * (Math.max(...values) - table.firstValues[first]);
  const secondStep = Math.max(minStep, 1 / ++table.uses[first][second]);
  values[second] += secondStep * (reward - values[second]);
}

/** Ties are broken at random, or without `random` in favour of the first. */
function argmax(values: readonly number[], random?: Random): number {
  let best = 0;
  let ties = 1;
  for (let i = 1; i < values.length; i++) {
    if (values[i] > values[best]) [best, ties] = [i, 1];
    else if (values[i] === values[best] && random?.below(++ties) === 0) best = i;
  }
  return best;
}

/**
 * The pair whose estimate, plus `errors` standard errors, is highest. A pair's estimate is its own value,
 * drawn towards the value of its second choice after any first choice, as if by `pooling` more trials.
 * So one miss at a target counts against it from every starting point. An untried target counts as sure.
 */
function mostPromising(
  { values, uses }: ChoiceTable,
  pooling: number,
  errors: number,
  random?: Random,
): Pair {
  const best: Pair = [0, 0];
  let highest = -Infinity;
  let ties = 0;
  for (let second = 0; second < values[0].length; second++) {
    // Two imagined successes make the optimism with which exploring begins.
    let successes = errors > 0 ? 2 : 0.5;
    let trials = errors > 0 ? 2 : 1;
    for (let first = 0; first < values.length; first++) {
      successes += values[first][second] * uses[first][second];
      trials += uses[first][second];
    }
    const shared = successes / trials;
    // Without the doubt in the shared value itself, one unlucky miss would bury the best target for good.
    const sharedVariance = (shared * (1 - shared)) / trials;
    for (let first = 0; first < values.length; first++) {
      const weight = uses[first][second] + pooling;
      const estimate = (values[first][second] * uses[first][second] + pooling * shared) / weight;
      const variance =
        (estimate * (1 - estimate) + 1 / (weight + 1)) / weight + sharedVariance * (pooling / weight) ** 2;
      const score = estimate + errors * Math.sqrt(variance);
      if (score > highest) [highest, ties] = [score, 0];
      if (score === highest && (++ties === 1 || random?.below(ties) === 0))
        [best[0], best[1]] = [first, second];
    }
  }
  return best;
}

/** The choice to make while learning. */
export function explore(table: ChoiceTable, settings: TableLearnerSettings, random: Random): Pair {
  const { rule, epsilonHalfLife, pooling, bonus } = settings;
  const episodes = table.firstUses.reduce((sum, uses) => sum + uses, 0);
  const epsilon = settings.epsilon * (epsilonHalfLife ? 0.5 ** (episodes / epsilonHalfLife) : 1);
  const [firsts, seconds] = [table.values.length, table.values[0].length];
  if (rule === 'confidence') {
    if (random.chance(epsilon)) return [random.below(firsts), random.below(seconds)];
    return mostPromising(table, pooling, bonus * Math.sqrt(Math.log(episodes + 2)), random);
  }
  const first = random.chance(epsilon) ? random.below(firsts) : argmax(table.firstValues, random);
  return [first, random.chance(epsilon) ? random.below(seconds) : argmax(table.values[first], random)];
}

/** The greedy choice: the one to make when learning is over. */
export function greedy(table: ChoiceTable, { rule, pooling }: TableLearnerSettings): Pair {
  if (rule === 'confidence') return mostPromising(table, pooling, -1);
  // An optimistic value that was never tried is no evidence.
  const tried = (values: number[], uses: number[]) => values.map((value, i) => (uses[i] > 0 ? value : -1));
  const first = argmax(tried(table.firstValues, table.firstUses));
  return [first, argmax(tried(table.values[first], table.uses[first]))];
}
