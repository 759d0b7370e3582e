import { expect, it } from 'vitest';
import { SkillLearner } from '../../../src/penalty/shootout/learning/learner.ts';
import { Network } from '../../../src/penalty/shootout/learning/network.ts';
import { Optimiser } from '../../../src/penalty/shootout/learning/optimiser.ts';
import { Random } from '../../../src/support/random.ts';

it('reads weights as the policy format lays them out', () => {
  const network = new Network({ layers: [2, 2, 1], weights: [0.5, 1, -1, -3, 1, 1, 0.1, 2, 7] });
  // The hidden units are 0.5 + 2 − 0.5 and max(0, −3 + 2.5).
  expect(network.value([2, 0.5])).toBeCloseTo(1 / (1 + Math.exp(-4.1)), 12);
});

it('fits a function that no single layer can', () => {
  const network = Network.untrained([2, 12, 8, 1], new Random(1));
  const optimiser = new Optimiser(network);
  const examples = [-1, 1].flatMap((a) =>
    [-1, 1].map((b) => ({ inputs: [a, b], target: a === b ? 0.2 : 0.9 })),
  );
  for (let step = 0; step < 600; step++) {
    for (const { inputs, target } of examples) optimiser.add(inputs, target);
    optimiser.step(0.01);
  }
  for (const { inputs, target } of examples) expect(network.value(inputs)).toBeCloseTo(target, 2);
});

it('learns the value of best play from duels played at random', () => {
  const random = new Random(1);
  const network = Network.untrained([4, 8, 1], random);
  const learner = new SkillLearner(
    network,
    { epsilon: 1, rate: 0.001, discount: 0.99, lambda: 0.5, memory: 10_000, replays: 8, batch: 32 },
    random,
  );
  const [early, dribble, good, bad] = [0, 1, 2, 3].map((hot) => ({
    command: undefined,
    features: [0, 1, 2, 3].map((index) => Number(index === hot)),
  }));
  for (let duel = 0; duel < 5000; duel++) {
    if (learner.choose([early, dribble], 150) === early) learner.finish(random.chance(0.7));
    else learner.finish(random.chance(learner.choose([good, bad], 140) === good ? 0.95 : 0.8));
  }
  expect(network.value(early.features)).toBeCloseTo(0.7, 1);
  expect(Math.abs(network.value(dribble.features) - 0.95 * 0.99 ** 10)).toBeLessThan(0.04);
});
