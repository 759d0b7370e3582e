import { describe, expect, it } from 'vitest';
import { readLog } from '../../src/logs/read-log.ts';
import { ShootoutTracker } from '../../src/match/shootout-kicks.ts';
import { hasShared, shared } from '../support/shared.ts';

/** One kick by the left team's number 9. `ball` has a place a cycle, and the goalie stands still. */
function record({
  ball,
  goalie = [45, 0],
  action = null,
  result = 'miss',
  sign = 1,
  taken = true,
  wait = 150,
}) {
  const tracker = new ShootoutTracker();
  const at = ([x, y]) => ({ x: sign * x, y: sign * y, vx: 0, vy: 0 });
  const frame = (time, place, last) => {
    const player = (side, unum, where) => ({
      ...at(where),
      side,
      unum,
      goalie: unum === 1,
      body: 0,
      action: null,
    });
    const keeper = { ...player('r', 1, goalie), action: last ? action : null };
    const players = [player('l', 1, [54, 25]), player('l', 8, [0, 0]), player('l', 9, [9.4, 0]), keeper];
    return { kind: 'frame', frame: { time, ball: at(place), players } };
  };
  const call = (time, word) => ({ kind: 'referee', time, call: `penalty_${word}_l` });
  const observations = [
    { kind: 'server-param', values: { pen_taken_wait: wait } },
    call(0, 'setup'),
    frame(0, [10, 0], false),
    call(1, 'ready'),
    frame(1, [10, 0], false),
    ...(taken ? [call(1, 'taken')] : []),
    ...ball.flatMap((place, index) =>
      index < ball.length - 1
        ? [frame(index + 2, place, false)]
        : [call(index + 2, result), frame(index + 2, place, true)],
    ),
    frame(ball.length + 2, ball.at(-1), false),
  ];
  const kicks = observations.flatMap((observation) => tracker.observe(observation) ?? []);
  expect(kicks).toHaveLength(1);
  return kicks[0];
}

const along = (y, ...xs) => xs.map((x) => [x, y]);

const CASES = {
  goal: { ball: along(5, 49, 51, 53), result: 'score' },
  'goalie-foul': { ball: along(0, 28, 29, 29), goalie: [30, 0], result: 'score' },
  caught: { ball: along(0, 42, 44, 44) },
  'kicked-away': { ball: along(0, 28, 29, 29), goalie: [30, 0], action: 'kick' },
  tackled: { ball: along(0, 27, 28.2, 28.2), goalie: [30, 0], action: 'tackle' },
  wide: { ball: along(8, 49, 51, 53) },
  post: { ball: along(7.07, 48, 50, 52, 50.6, 48.7, 47, 47), goalie: [46, 7] },
  'out-of-time': { ball: along(0, 20, 21, 22, 23), wait: 3 },
  'not-taken': { ball: along(0, 10), taken: false },
  'kicker-foul': { ball: along(0, 20, 21, 21) },
};

describe('the ending of a kick', () => {
  it.each(Object.entries(CASES))('is %s at either goal', (ending, setup) => {
    const [right, left] = [1, -1].map((sign) => record({ ...setup, sign }));
    expect(right).toMatchObject({ ending, taker: 'l', unum: 9, goal: 'r' });
    expect(left).toMatchObject({ ending, taker: 'l', unum: 9, goal: 'l' });
    expect(left.ball.map(({ x }) => x)).toEqual(right.ball.map(({ x }) => x));
  });

  it('gives no credit for a swing that could not reach the ball', () => {
    expect(record({ ball: along(0, 20, 21, 21), goalie: [30, 0], action: 'tackle' }).ending).toBe(
      'kicker-foul',
    );
    expect(record({ ball: along(0, 20, 21, 21), goalie: [23, 0], action: 'kick' }).ending).toBe(
      'kicker-foul',
    );
  });

  it('is wide when the goalie lies in a failed tackle as the ball goes out', () => {
    expect(record({ ball: along(8, 49, 51, 53), goalie: [51, 6], action: 'tackle' }).ending).toBe('wide');
  });
});

it.skipIf(!hasShared)("finds the same kicks in a match's log and in its coach's recording", async () => {
  const [log, wire] = await Promise.all(
    ['rcg.gz', 'coach-r.wire.gz'].map(async (suffix) => {
      const tracker = new ShootoutTracker();
      const kicks = [];
      await readLog(shared(`matches/full/anonymous-shootout.${suffix}`), (observation) => {
        const kick = tracker.observe(observation);
        if (kick) kicks.push([kick.taker, kick.unum, kick.cycle, kick.ending, kick.ball.length]);
      });
      return kicks;
    }),
  );
  expect(log.length).toBeGreaterThan(5);
  expect(wire).toEqual(log);
});
