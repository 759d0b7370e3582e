import { expect, it } from 'vitest';
import { distance } from '../../../src/soccer/geometry.ts';
import { brainsOf } from '../../../src/penalty/shootout/policy.ts';
import { TeamMember } from '../../../src/penalty/shootout/real/team-member.ts';
import { Simulator } from '../../../src/simulator/simulator.ts';
import { Random } from '../../../src/support/random.ts';

/** The left goalie, beside the goal in use, after `calls` and the 70 cycles of a set-up. */
function goalieAfter(calls, sign, body, stamina = 8000) {
  const simulator = new Simulator(new Random(1));
  const member = new TeamMember(brainsOf('scripted'));
  const told = { goalie: { value: true }, teamTypes: { value: new Map() } };
  const player = { act: (senses) => member.act(Object.create(senses, told)) };
  const goalie = simulator.add(player, { side: 'l', unum: 1, goalie: true });
  goalie.reset(54.5 * sign, 24, body);
  goalie.stamina = stamina;
  simulator.ball.place(10 * sign, 0);
  simulator.calls.push(`penalty_onfield_${sign > 0 ? 'r' : 'l'}`, ...calls);
  for (let cycle = 0; cycle < 70; cycle++) simulator.step();
  return goalie;
}

const STARTS = [1, -1].flatMap((sign) => [0, 90, 180].map((body) => [sign, body]));

it.each(STARTS)(
  'the goalie takes his place at end %i, even from a blind start at %i degrees',
  (sign, body) => {
    expect(distance(goalieAfter(['penalty_setup_r'], sign, body), { x: 39.1 * sign, y: 0 })).toBeLessThan(
      0.6,
    );
  },
);

it.each(STARTS)(
  'the goalie reaches the ball in time for the eleventh kick at end %i from %i degrees',
  (sign, body) => {
    const tenKicks = Array.from({ length: 10 }, () => ['penalty_taken_l', 'penalty_score_l']).flat();
    expect(
      distance(goalieAfter([...tenKicks, 'penalty_setup_l'], sign, body), { x: 10 * sign, y: 0 }),
    ).toBeLessThan(1);
  },
);

it.each([1, -1])('a tired goalie walks only to where the referee will carry him from, at end %i', (sign) => {
  const goalie = goalieAfter(['penalty_setup_r'], sign, 180, 4000);
  expect(sign * goalie.x).toBeLessThan(38.5);
  expect(goalie.stamina).toBeGreaterThan(5000);
});
