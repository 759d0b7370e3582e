// A network means something only with the skills and inputs that it was trained on. If a test here fails, undo the
// change, or train the shipped policy anew, raise the policy's version and renew the snapshots.
import { expect, it } from 'vitest';
import { playDuel } from '../../../src/penalty/shootout/embedded-duel.ts';
import { evaluateShootout } from '../../../src/penalty/shootout/evaluation.ts';
import {
  brainWith,
  learnedChooser,
  readShootoutPolicy,
  skillsOf,
} from '../../../src/penalty/shootout/policy.ts';
import { SCRIPTED_OPPONENTS } from '../../../src/penalty/shootout/pool/opponents.ts';
import { Random } from '../../../src/support/random.ts';

const released = readShootoutPolicy('test/fixtures/released/shootout-policy.json');
const shipped = readShootoutPolicy();

it.each([
  ['kicker', 'kicker', released],
  ['goalie', 'goalie', released],
  ['close kicker', 'kicker', shipped],
  ['close goalie', 'goalie', shipped],
])('the %s is offered the choices and inputs that he was trained on', (_, role, policy) => {
  const learned = learnedChooser(policy[role]);
  const offered = [];
  const chooser = { choose: (choices, left) => (offered.push(...choices), learned.choose(choices, left)) };
  const random = new Random(1);
  for (const opponent of SCRIPTED_OPPONENTS[role]) {
    for (const share of [1, 1, 1, 0.75, 0.5, 0.25]) {
      const brain = brainWith(role, chooser, skillsOf(role, policy[role]));
      // Tiredness, time pressure and a missed tackle seldom arise by themselves.
      const act = ({ self, cyclesLeft, ...scene }) =>
        brain.act({
          ...scene,
          self: { ...self, stamina: share * 8000 },
          cyclesLeft: share * cyclesLeft,
          rivalDown: share === 0.25,
        });
      playDuel(role, { act }, opponent.create(random), random);
    }
  }
  const sums = offered[0].features.map((_, input) =>
    offered.reduce((sum, { features }) => sum + features[input], 0).toFixed(2),
  );
  expect(sums.indexOf('0.00'), 'an input that is never used').toBe(-1);
  expect({ choices: offered.length, sums }).toMatchSnapshot();
});

it('the shipped policy wins the duels that it won when it was shipped', () => {
  expect([...evaluateShootout(shipped, 10, 5).results].map(({ won }) => won)).toMatchSnapshot();
});

it('the version 1 policy wins the duels that it won when it was released', () => {
  const rows = [...evaluateShootout(released, 30, 5).results];
  expect(rows.map(({ won }) => won)).toEqual([24, 25, 28, 30, 15, 27, 29, 30, 28, 29]);
  expect(rows.map(({ scriptedWon }) => scriptedWon)).toEqual([29, 22, 29, 17, 13, 23, 26, 27, 28, 24]);
});
