import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { packEvents, unpackEvents } from '../../src/match/events/stored-events.ts';
import { countEvents } from '../../src/match/events/team-counts.ts';
import { featuresOf, threatModel } from '../../src/match/events/threat.ts';
import { readEvents } from '../../src/store/log-events.ts';
import { SAMPLE, unpacked } from '../support/logs.ts';
import { hasShared, shared } from '../support/shared.ts';
import { ScriptedMatch } from './scripted-match.ts';

const from = (x, y, places?) => new ScriptedMatch(x, y, places);

describe('a pass', () => {
  test.each([
    [2, 0, 'forward', 'back'],
    [0, 2, 'right', 'left'],
  ])('at (%d, %d) goes %s for the left team and %s for the right', (vx, vy, ...directions) => {
    const passes = ['l', 'r'].map(
      (side) => from(0, 0).kick(`${side}7`, vx, vy).roll(4).kick(`${side}8`, 0.1).events('pass')[0],
    );
    expect(passes).toMatchObject(
      directions.map((direction) => ({ cycle: 101, unum: 7, receiver: 8, outcome: 'complete', direction })),
    );
  });

  test.each([
    [25, true],
    [35, false],
  ])('past a defence at x = %d is through: %s', (line, through) => {
    expect(
      from(20, 20, { r2: [line, 0] })
        .kick('l7', 2)
        .roll(4)
        .kick('l8', 0.1)
        .events('pass')[0],
    ).toMatchObject({ through });
  });

  test('that an opponent gets is an interception, which begins his possession', () => {
    expect(from(0, 0).kick('l7', 2).roll(4).kick('r4', 0.1).events()).toMatchObject([
      { type: 'possession', side: 'l', outcome: 'lost', possession: 1, cycles: 6 },
      { type: 'pass', outcome: 'intercepted', receiver: null, possession: 1 },
      { type: 'possession', side: 'r', origin: 'won', possession: 2 },
      { type: 'interception', side: 'r', unum: 4, x: -10.34, possession: 2 },
    ]);
  });

  test.each([
    ['kick_in_r', 'out'],
    ['offside_l', 'offside'],
    ['before_kick_off', 'stopped'],
  ])('that ends in %s is %s, like its possession', (call, outcome) => {
    const [possession, pass] = from(0, 0).kick('l7', 2).roll(4).call(call).events();
    expect([possession.outcome, pass.outcome]).toEqual([outcome, outcome]);
  });
});

test('a dribble is one event, and losing it is no pass', () => {
  const events = from(0, 0).kick('l7', 0.8).roll(1).kick('l7', 0.9).roll(1).kick('r4t', -1).events();
  expect(events.filter(({ type }) => type !== 'possession')).toMatchObject([
    { type: 'dribble', unum: 7, touches: 2, outcome: 'lost' },
    { type: 'tackle', side: 'r', unum: 4, outcome: 'won' },
  ]);
});

describe('a shot', () => {
  const shot = (vy = 0) => from(40, 0).kick('l9', 2.5, vy);
  test.each([
    ['goal', true, () => shot().cross('goal_l_1')],
    ['saved', true, () => shot().roll(3).call('goalie_catch_ball_r free_kick_r')],
    ['saved', true, () => shot().roll(2).kick('r1', -2)],
    ['blocked', false, () => shot().roll(1).kick('r3', -2)],
    ['off-target', false, () => shot(1.7).cross('goal_kick_r')],
  ])('ends as %s', (outcome, onTarget, play) => {
    const events = play().events();
    expect(events.filter(({ type }) => type === 'shot')).toMatchObject([
      { unum: 9, x: 40, outcome, onTarget },
    ]);
    expect(countEvents(events, 'r').saves).toBe(Number(outcome === 'saved'));
  });

  test.each([
    ['a slow ball', () => from(40, 0).kick('l9', 1.5).roll(8)],
    ['a cross from the goal line', () => from(51.5, -14).kick('l9', 0.2, 2.5).roll(1)],
  ])('is not %s', (_, play) => {
    expect(play().kick('r1', -2).events('shot')).toEqual([]);
  });
});

describe('a goal', () => {
  test('has its scorer, its assist and the score, and changes the lead after it', () => {
    const match = from(30, 0).kick('l7', 2).roll(3).kick('l9', 0.3).kick('l9', 2.5).cross('goal_l_1');
    const events = match.call('kick_off_r', 0, 0).events();
    expect(events.find(({ type }) => type === 'goal')).toMatchObject({
      side: 'l',
      unum: 9,
      assist: 7,
      lead: 0,
      goals: 1,
      possession: 1,
    });
    expect(events.at(-1)).toMatchObject({ type: 'restart', kind: 'kick_off', side: 'r', lead: -1 });
  });

  test('off a defender alone is his own goal', () => {
    const events = from(40, 9).kick('l9', 2).roll(1).kick('r3', 2, -2).cross('goal_l_1').events();
    expect(events.filter(({ type }) => type.endsWith('goal'))).toMatchObject([
      { type: 'goal', side: 'l', unum: null, ownGoal: true, assist: null, possession: 1 },
      { type: 'own-goal', side: 'r', unum: 3 },
    ]);
  });

  test("off both sides at once is the attacker's", () => {
    expect(from(45, 0).kick('r3', 0.1).kick('r3+l9', 2).cross('goal_l_1').events('goal')).toMatchObject([
      { unum: 9, ownGoal: false, possession: 2 },
    ]);
  });
});

test('a player who is sent off has not disconnected', () => {
  const match = from(0, 0, { r4: [1, 0], r5: [9, 9] })
    .roll(1)
    .remove('r4')
    .call('foul_charge_r red_card_r_4');
  expect(countEvents(match.remove('r5').roll(1).events(), 'r')).toMatchObject({
    fouls: 1,
    redCards: 1,
    disconnections: 1,
  });
});

test('threat rises near an open goal, and with the goals that a side has scored from such places', () => {
  const goalie = { side: 'r', goalie: true, x: 51, y: 0 };
  const touch = (x, players) => [featuresOf({ ball: { x, y: 0 }, players }, 'l')];
  const threatOf = (touches) => threatModel()('l', touches, false);
  const threats = [[], touch(25, [goalie]), touch(36, [goalie]), touch(36, [])].map(threatOf);
  expect(threats).toEqual([0, expect.closeTo(0.02, 1), expect.any(Number), expect.closeTo(0.94, 1)]);
  expect(threats.toSorted()).toEqual(threats);
  const model = threatModel();
  expect(model('l', touch(36, [goalie]), true)).toBe(threats[2]);
  expect(model('l', touch(36, [goalie]), false)).toBeGreaterThan(threats[2]);
  expect(model('r', touch(36, [goalie]), false)).toBe(threats[2]);
});

test('stored events come back as they were, and damaged ones are refused', async () => {
  const { events } = await readEvents(SAMPLE);
  expect(packEvents(events).length).toBeLessThan(20_000);
  expect(unpackEvents(packEvents(events))).toEqual(events);
  expect(() => unpackEvents(packEvents([{ ...events[0], side: 'x' }]))).toThrow();
  expect(() => unpackEvents(deflateRawSync('{}'))).toThrow();
});

describe.skipIf(!hasShared)('in real matches', () => {
  test.each(['01-CYRUS2024-vs-YuShan2024', '02-HELIOS2015-vs-CYRUS2024', '03-YuShan2024-vs-HELIOS2015'])(
    "%s has rcg2data's passes and scorers",
    async (name) => {
      const rows = readFileSync(shared(`reference/events/${name}.csv`), 'utf8')
        .split('\n')
        .map((line) => line.split(','));
      const { events } = await readEvents(shared(`matches/league/${name}.rcg.gz`));
      const theirs = rows
        .filter((row) => row[0] === 'Pass' && row[12] === 'true')
        .map((row) => [row[3], row[1][0], row[2], row[8]].join());
      const ours = events
        .filter(({ outcome }) => outcome === 'complete')
        .map(({ cycle, side, unum, receiver }) => [cycle, side, unum, receiver].join());
      const both = ours.filter((pass) => theirs.includes(pass)).length;
      expect(both / theirs.length).toBeGreaterThan(0.98);
      expect(both / ours.length).toBeGreaterThan(0.96);
      const goals = events
        .filter(({ type }) => type === 'goal')
        .map(({ cycle, side, unum }) => [cycle, side, unum].join());
      const scorers = rows
        .filter(([type]) => type === 'Shoot')
        .map((row) => [row[9], row[1][0], row[2]].join());
      expect(goals).toEqual(expect.arrayContaining(scorers));
    },
  );

  test.each([
    ...['HELIOS_base-vs-Cyrus2DBase', 'HELIOS_base-vs-DeepBlock', 'anonymous-shootout'].map(
      (name) => `full/${name}`,
    ),
    ...['v1', 'v2', 'v3', 'v4', 'v5', 'v6', 'json'].map((format) => `formats/${format}`),
  ])("%s has the referee's calls, at his cycles", async (name) => {
    const calls = [
      ...unpacked(shared(`matches/${name}.rcl.gz`))
        .toString('latin1')
        .matchAll(/^(\d+),\d+\t\(referee (\w+)\)/gm),
    ]
      .map(([, cycle, call]) => `${cycle} ${call}`)
      .filter((call) => !/play_on|time|before_kick_off|penalty_/.test(call));
    const { events, format } = await readEvents(shared(`matches/${name}.rcg.gz`));
    const found = events.flatMap(({ cycle, type, side, unum, kind, goals, afterCatch }) => {
      const words = {
        goal: [`goal_${side}_${goals}`],
        card: [`${kind}_card_${side}_${unum}`],
        offside: [`offside_${side}`],
        foul: [
          `${kind}_${side}`,
          ...(kind === 'back_pass' || kind === 'catch_fault' ? [`goalie_catch_ball_${side}`] : []),
        ],
        restart: [
          kind === 'drop_ball' ? kind : `${kind}_${side}`,
          ...(afterCatch ? [`goalie_catch_ball_${side}`] : []),
        ],
      };
      return (words[type] ?? []).map((word) => `${cycle} ${word}`);
    });
    expect(found.sort()).toEqual(calls.filter((call) => format === 'text' || !call.includes('card')).sort());
  });

  test.each([
    ['HELIOS_base-vs-Cyrus2DBase', 'l'],
    ['anonymous-shootout', 'r'],
  ])('the log and the recording of %s give the same events', async (name, side) => {
    const [log, wire] = await Promise.all(
      ['rcg', `coach-${side}.wire`].map((kind) => readEvents(shared(`matches/full/${name}.${kind}.gz`))),
    );
    expect(log.events.length).toBeGreaterThan(20);
    expect(wire.events).toEqual(log.events);
  });
});
