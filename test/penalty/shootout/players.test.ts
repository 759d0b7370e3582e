import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { distance } from '../../../src/soccer/geometry.ts';
import { serverParamFrom, playerTypeFrom } from '../../../src/soccer/server-param.ts';
import { GoalieBrain } from '../../../src/penalty/shootout/players/goalie.ts';
import { grabsAt } from '../../../src/penalty/shootout/players/grabs.ts';
import { KickerBrain } from '../../../src/penalty/shootout/players/kicker.ts';
import { Runner } from '../../../src/player/runner.ts';
import { FEATURES } from '../../../src/penalty/shootout/policy.ts';
import { Simulator } from '../../../src/simulator/simulator.ts';
import { Random } from '../../../src/support/random.ts';

const physics = serverParamFrom();
const type = playerTypeFrom();
const still = (x, y, body = 0) => ({ x, y, vx: 0, vy: 0, body });
const sceneOf = (self, ball, rival) => ({
  physics,
  type,
  self: { ...self, stamina: 8000, effort: 1, catchBan: 0, frozenFor: 0 },
  ball,
  rival,
  cyclesLeft: 100,
});
const between = (min, max) => fc.integer({ min: 100 * min, max: 100 * max }).map((value) => value / 100);

// An about-turn at speed takes a third turn, which the prediction leaves out.
it('gets as near to a point as it predicts', () => {
  fc.assert(
    fc.property(
      between(-155, 155),
      between(0, 0.4),
      fc.integer({ min: 1, max: 10 }),
      (angle, speed, cycles) => {
        const target = { x: 12 * Math.cos(angle / 57.3), y: 12 * Math.sin(angle / 57.3) };
        const simulator = new Simulator(new Random(1), serverParamFrom({ player_rand: 0 }));
        const act = ({ time }) => ({ body: new Runner(body, physics).runTo(target, cycles - time, 0) });
        const body = simulator.add({ act }, { side: 'l', unum: 2 });
        simulator.ball.place(50, 30);
        body.place(0, 0, speed, 0);
        const predicted = new Runner(body, physics).shortfall(target, cycles);
        for (let cycle = 0; cycle < cycles; cycle++) simulator.step();
        expect(Math.abs(distance(body, target) - predicted)).toBeLessThan(0.15 + 0.05 * cycles);
      },
    ),
  );
});

describe('the goalie', () => {
  const skills = (self, ball, kicker) => grabsAt(sceneOf(self, ball, kicker)).map(({ skill }) => skill);

  it('catches only well inside the penalty area', () => {
    expect(skills(still(40, 0, 180), still(39, 0), still(30, 0))).toContain('catch');
    expect(skills(still(37.1, 0, 180), still(36.1, 0), still(30, 0))).not.toContain('catch');
    expect(skills(still(45, 19, 90), still(45, 20), still(30, 0))).not.toContain('catch');
  });

  it.each([true, false])('strides only if the server takes it: %s', (strides) => {
    const kinds = new Set();
    const chooser = {
      choose: (choices) => (choices.forEach(({ command }) => kinds.add(command.kind)), choices[0]),
    };
    const scene = sceneOf(still(30, 0, 180), still(28, 1), still(27.5, 1));
    new GoalieBrain(chooser, 'close').act({ ...scene, strides });
    expect(kinds.has('stride')).toBe(strides);
  });

  it('never tackles through a kicker from behind', () => {
    expect(skills(still(30, 0), still(31.5, 0), still(30.8, 0))).toEqual([]);
    expect(skills(still(30, 0), still(31.5, 0), still(32.2, 0, 180))).toEqual(['tackle']);
  });
});

it.each([
  ['kicker', KickerBrain],
  ['goalie', GoalieBrain],
])('offers the %s finite features and commands in any scene', (role, Player) => {
  const offset = fc.oneof(fc.constant(0), between(-1, 1), between(-20, 20));
  const chooser = {
    choose(choices) {
      for (const { features, command } of choices) {
        expect(features).toHaveLength(FEATURES[role]);
        const amounts = Object.values(command).filter((value) => typeof value === 'number');
        expect([...features, ...amounts].every(Number.isFinite)).toBe(true);
      }
      return choices[0];
    },
  };
  const x = fc.oneof(between(-50, 52.5), fc.constant(52.5));
  const y = fc.oneof(between(-34, 34), fc.constant(0));
  const offsets = fc.array(offset, { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(x, y, offsets, between(-2, 2), between(-180, 180), (x, y, [a, b, c, d], speed, body) => {
      const ball = { x, y, vx: speed, vy: speed / 2 };
      const scene = sceneOf(still(x + a, y + b, body), ball, still(x + c, y + d, -body));
      expect(new Player(chooser).act(scene)).toBeDefined();
    }),
    { numRuns: 500 },
  );
});
