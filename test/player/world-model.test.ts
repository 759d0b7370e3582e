import { median } from 'd3-array';
import { expect, test } from 'vitest';
import { distance } from '../../src/soccer/geometry.ts';
import { wrap } from '../../src/soccer/angles.ts';
import { Runner } from '../../src/player/runner.ts';
import { Simulator } from '../../src/simulator/simulator.ts';
import { goaliePlace, SPOT, startFor, waitingPlace } from '../../src/penalty/spot/trainer/layout.ts';
import { WorldModel } from '../../src/player/world-model.ts';
import { Random } from '../../src/support/random.ts';

test.each([
  [1, 'narrow'],
  [-1, 'narrow'],
  [1, 'wide'],
])('a dribbler in frame %i with a %s view knows where things are', (sign, view) => {
  const random = new Random(1);
  const simulator = new Simulator(random);
  const world = new WorldModel();
  world.reset(sign);
  const errors = { place: [], body: [], ball: [], velocity: [], other: [] };
  const turned = ({ x, y }) => ({ x: sign * x, y: sign * y });
  const act = (senses) => {
    world.update(senses);
    const { ball } = simulator;
    errors.place.push(distance(world.self, turned(self)));
    errors.body.push(Math.abs(wrap(world.self.body - self.body - (sign < 0 ? 180 : 0))));
    errors.ball.push(Math.abs(world.distanceTo(world.ball) - distance(self, ball)));
    errors.velocity.push(Math.hypot(world.ball.vx - sign * ball.vx, world.ball.vy - sign * ball.vy));
    for (const seen of world.others) errors.other.push(distance(seen, turned(other)) / distance(self, other));
    expect(world.others.length).toBeLessThan(2);
    const kick = {
      kind: 'kick',
      power: 25,
      direction: world.bearingTo({ x: random.between(-30, 30), y: 0 }),
    };
    return world.remember({
      view,
      body: world.distanceTo(world.ball) < 1 ? kick : Runner.self(world).runAt(world.ball, 20),
    });
  };
  const self = simulator.add({ act }, { side: 'l', unum: 2 });
  const other = simulator.add({ act: () => ({}) }, { side: 'r', unum: 1 });
  self.reset(-5, 0, 0);
  other.reset(20, 10, 0);
  for (let step = 0; step < 600; step++) simulator.step();

  expect(self.kicks).toBeGreaterThan(20);
  const limits = { place: 0.15, body: 0.3, ball: 0.08, velocity: 0.03, other: 0.05 };
  for (const [name, limit] of Object.entries(limits)) expect(median(errors[name]), name).toBeLessThan(limit);
});

test("with the ball on the spot, everyone stands where the study's trainer puts them", () => {
  expect([0, 1, 2].map((place) => waitingPlace(SPOT, place))).toEqual([32, 31, 30].map((x) => ({ x, y: 0 })));
  expect(goaliePlace(SPOT, { depth: 1, offset: 0 })).toEqual({ x: 51.5, y: 0 });
  expect(startFor(SPOT, { x: 38, y: -0.5 })).toEqual({ x: 38, y: -0.5 });
});

test('for a wide ball the goalie stands in front of the near post, and never on the ball', () => {
  const ball = { x: 42, y: 18 };
  const place = goaliePlace(ball, { depth: 1, offset: 0 });
  expect(distance(ball, place)).toBeLessThan(distance(ball, { x: 52.5, y: 7.01 }));
  expect(goaliePlace({ x: 50, y: 0 }, { depth: 3, offset: 0 }).x).toBe(52);
});
