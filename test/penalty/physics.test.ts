import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readBodySense, readSight } from '../../src/protocol/player-messages.ts';
import { wrap } from '../../src/soccer/angles.ts';
import { judgeBall } from '../../src/soccer/goal-line.ts';
import { serverParamFrom, playerTypeFrom } from '../../src/soccer/server-param.ts';
import { Simulator } from '../../src/simulator/simulator.ts';
import { Random } from '../../src/support/random.ts';
import { jsonLines } from '../support/cli.ts';

const recordings = jsonLines(readFileSync('test/penalty/fixtures/physics.jsonl', 'utf8'));

const landmarksOf = ({ count, index, distance, direction }) =>
  Object.fromEntries(Array.from({ length: count }, (_, i) => [index[i], [distance[i], direction[i] + 0]]));

/** Plays a recording's commands, and returns its largest error and what the kicker senses at the end. */
function replay(recording) {
  const simulator = new Simulator(new Random(1), serverParamFrom({ ball_rand: 0, player_rand: 0 }));
  let step = -1;
  let senses;
  const [kicker, goalie] = recording.players.map(([x, y, body, vx, vy], index) => {
    const act = (given) => {
      if (index === 0) senses = given;
      return { view: 'narrow', ...recording.commands[step]?.[index] };
    };
    const type = playerTypeFrom({ ...(index === 0 && recording.typeValues), kick_rand: 0 });
    const player = simulator.add({ act }, { side: index ? 'r' : 'l', unum: 1, goalie: index === 1, type });
    player.reset(x, y, body);
    player.place(x, y, vx, vy);
    return player;
  });
  simulator.ball.place(...recording.ball);
  simulator.step();

  let error = 0;
  let bumps = 0;
  let caughtAt = null;
  for (const state of recording.states) {
    step++;
    simulator.step();
    if (goalie.touch === 'catch') caughtAt = step + 1;
    const { ball } = simulator;
    bumps += Number(ball.collided || kicker.collided);
    const gaps = [ball.x, ball.y, ball.vx, ball.vy].map((value, i) => value - state[i]);
    for (const [index, { x, y, vx, vy, body, neck }] of [kicker, goalie].entries()) {
      gaps.push(...[x, y, vx, vy, body, neck].map((value, i) => wrap(value - state[4 + 6 * index + i])));
    }
    // Stamina is sent to six digits.
    gaps.push((kicker.stamina - state[16]) / 10);
    error = Math.max(error, ...gaps.map(Math.abs));
  }
  return { error, bumps, caughtAt, senses };
}

describe('the simulator follows recordings of the real server', () => {
  test.each(['dashes', 'turns', 'stamina', 'strides', 'kicks', 'tackles', 'collisions', 'posts', 'catches'])(
    '%s',
    (name) => {
      const scenes = recordings.filter((recording) => recording.name === name);
      const results = scenes.map(replay);
      expect(scenes.length).toBeGreaterThan(0);
      expect(results.map(({ caughtAt }) => caughtAt)).toEqual(scenes.map(({ caughtAt }) => caughtAt));
      expect(Math.max(...results.map(({ error }) => error))).toBeLessThan(1e-3);
      if (name === 'collisions' || name === 'posts')
        expect(results.every(({ bumps }) => bumps > 0)).toBe(true);
    },
  );

  test('catches succeed, fail, and succeed again after the ban', () => {
    const caughtAt = recordings
      .filter(({ name }) => name === 'catches')
      .map((recording) => recording.caughtAt);
    expect(new Set(caughtAt)).toEqual(new Set([1, 6, null]));
  });

  test("its senses are the server's messages, value for value", () => {
    for (const recording of recordings.filter(({ caughtAt }) => !caughtAt)) {
      const { senses } = replay(recording);
      const real = readSight(Buffer.from(recording.messages.see), 'Left', 'l');
      const { sight, body } = senses;
      expect(landmarksOf(sight.landmarks)).toEqual(landmarksOf(real.landmarks));
      const plain = (value) =>
        JSON.parse(JSON.stringify(value), (_, v) => (typeof v === 'number' ? +v.toFixed(4) + 0 : v));
      expect(plain(sight.line)).toEqual(real.line);
      // Beyond 20 m details fade at random.
      const near = (sightings) => plain(sightings.filter((each) => each && each.distance <= 20));
      expect(near([sight.ball, ...sight.players])).toEqual(near([real.ball, ...real.players]));
      const { speed, neck, frozenFor, collided, speedDirection } = readBodySense(
        Buffer.from(recording.messages.sense_body),
      );
      expect(body).toMatchObject({ speed, frozenFor, collided });
      // An angle that is whole to within rounding can be cut either way.
      expect(Math.abs(body.neck - neck)).toBeLessThanOrEqual(1);
      if (speed > 0) expect(Math.abs(wrap(body.speedDirection - speedDirection))).toBeLessThanOrEqual(1);
    }
  });
});

test.each([
  [[51, 6], [53, 7], 'goal'],
  [[51, 6.5], [53, 7.5], 'out'],
  [[-51, 0], [-53, 0], 'goal'],
  [[51, 0], [52.58, 0], null],
  [[52.55, 7.3], [52.6, 6.5], 'out'],
  [[0, 33], [0, 34.1], 'out'],
])('a ball from %j to %j is %s', ([x, y], [toX, toY], verdict) => {
  expect(judgeBall(serverParamFrom(), { x, y }, { x: toX, y: toY })).toBe(verdict);
});
