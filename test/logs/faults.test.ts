import { describe, expect, test } from 'vitest';
import { readLog } from '../../src/logs/read-log.ts';
import { SeenMatches } from '../../src/logs/same-match.ts';
import { readEvents } from '../../src/store/log-events.ts';
import { readTouches } from '../../src/store/log-touches.ts';
import { readShootout } from '../../src/store/shootout-logs.ts';
import { logFixture, observationsOf, SAMPLE, saved, unpacked } from '../support/logs.ts';
import { hasShared, shared } from '../support/shared.ts';

const fault = (name) => `test/fixtures/faults/${name}.rcg.gz`;
const summaryOf = (path) => readLog(path, () => {});
const WIRE = 'test/fixtures/opening.wire.gz';

describe('the result', () => {
  test.each([
    ['second-half-only', { goals: { l: 2, r: 0 }, final: false, winner: null }],
    ['mirrored-goal', { goals: { l: 0, r: 1 } }],
    [
      'shootout-deciding-kick',
      { penalties: { l: 0, r: 2 }, final: true, winner: 'r', decidedBy: 'penalties' },
    ],
    ['coin-toss', { penalties: { l: 0, r: 0 }, winner: 'r', decidedBy: 'coin' }],
    ['coin-toss-json', { penalties: { l: 0, r: 0 }, winner: 'l', decidedBy: 'coin' }],
    ['coin-toss-v3', { penalties: { l: 0, r: 0 }, winner: 'l', decidedBy: 'coin' }],
  ])('of %s', async (name, result) => {
    expect((await summaryOf(fault(name))).result).toMatchObject(result);
  });

  test.skipIf(!hasShared).each(['rcg', 'coach-r.wire'])(
    'is a draw at 4:3 when the referee says so, in a .%s',
    async (kind) => {
      const { result } = await summaryOf(shared(`matches/full/anonymous-shootout.${kind}.gz`));
      expect(result).toMatchObject({ penalties: { l: 4, r: 3 }, final: true, winner: null });
    },
  );

  test('gives a mirrored goal to the side whose score rose', async () => {
    const { events } = await readEvents(fault('mirrored-goal'));
    expect(events.filter(({ type }) => type === 'goal')).toMatchObject([{ side: 'r', cycle: 31, goals: 1 }]);
  });

  test("counts a shoot-out's deciding kick", async () => {
    const { kicks } = await readShootout(fault('shootout-deciding-kick'));
    expect(kicks.map(({ taker, ending }) => [taker, ending === 'goal'])).toEqual([
      ['l', false],
      ['r', true],
    ]);
  });
});

test('a log that names the wrong side in every play mode, as a mirrored one does, gives each restart to its taker', async () => {
  const swap = { l: 'r', r: 'l' };
  const [log] = unpacked(SAMPLE).toString().split('(show 1500 ');
  const misnamed = log.replace(
    /^(\(playmode \d+ \w+_)([lr])\)/gm,
    (_, head, side) => `${head}${swap[side]})`,
  );
  const { events } = await readEvents(saved(log));
  expect(events.filter(({ type }) => type === 'restart').length).toBeGreaterThan(1);
  expect((await readEvents(saved(misnamed))).events).toEqual(events);
});

test('a kick that misses a resting ball is no touch', async () => {
  expect((await readTouches(fault('missed-kick-at-still-ball'))).touches).toEqual([]);
});

test.each([-6, 19.5])('no kick runs across a ball that was moved to x = %d', async (x) => {
  const log = unpacked(fault('ball-reset-in-play-on')).toString().replace('((b) -6.0000', `((b) ${x}`);
  const [first, second] = (await readTouches(saved(log))).touches;
  expect(first.length).toBeCloseTo(1.774);
  expect(second?.sequence).not.toBe(first.sequence);
});

test("half time is called after a foul in the half's last cycle", async () => {
  const { observations } = await observationsOf(fault('foul-in-last-cycle-of-half'));
  expect(observations.filter(({ call }) => call === 'half_time')).toMatchObject([{ time: 50 }]);
});

test('a drop ball, which no frame shows, is found when the referee called it', async () => {
  const { events } = await readEvents(fault('coin-toss'));
  expect(events.filter(({ kind }) => kind === 'drop_ball').map(({ cycle }) => cycle)).toEqual([
    8, 16, 28, 36,
  ]);
});

test('a log converted from version 2 is read as one without velocities', async () => {
  const { frames, format } = await observationsOf(fault('v2-converted-to-v3'));
  expect(format).toBe('coarse');
  const at = frames.findIndex(({ ball }) => ball.x !== 0);
  expect(frames[at].ball.vx).toBeCloseTo(0.94 * frames[at].ball.x);
  expect((await readTouches(fault('v2-converted-to-v3'))).touches.length).toBeGreaterThan(0);
});

test.each([
  ['JSON', fault('json-messages'), '(done)', '(done)\n\x01\xff\n]'],
  ['text', logFixture('v6'), '(show 50 ', '(msg 50 2 "Recv A_1: (turn 0)\x01\n\xff(\n")\n(show 50 '],
])('stray bytes in the messages of a %s log are passed over', async (_, fixture, place, stray) => {
  const clean = await observationsOf(fixture);
  const log = unpacked(fixture).toString('latin1').replaceAll(place, stray);
  expect(clean.frames.length).toBeGreaterThan(39);
  expect((await observationsOf(saved(Buffer.from(log, 'latin1')))).observations).toEqual(clean.observations);
});

describe('the clock', () => {
  const lines = () => unpacked(WIRE).toString().split('\n');
  const visual = (time) => lines().findIndex((line) => line.startsWith(`< (see_global ${time} `));
  const timesIn = async (changed) =>
    (await observationsOf(saved(changed.join('\n')))).frames.map(({ time }) => time);

  test.each([1, 25, 70])('survives a visual that comes again %d cycles late', async (delay) => {
    const changed = lines().toSpliced(visual(80) + 1, 0, lines()[visual(80 - delay)]);
    expect(await timesIn(changed)).toEqual(await timesIn(lines()));
  });

  test('keeps the first frame after a long gap', async () => {
    const times = await timesIn(lines().toSpliced(visual(10), visual(75) - visual(10)));
    expect(times.slice(times.indexOf(9)).slice(0, 3)).toEqual([9, 75, 76]);
  });

  test.skipIf(!hasShared)('reads past the late visual in a real recording', async () => {
    const { cycles, gaps } = await summaryOf(shared('faults/late-visual.wire.gz'));
    expect([cycles > 250, gaps]).toEqual([true, false]);
  });

  test('stops at a second match that has no header', async () => {
    const log = unpacked(logFixture('v1'));
    expect((await summaryOf(saved(Buffer.concat([log, log])))).note).toContain('another match starts');
  });
});

test('a cut copy and a recording are the same match as their log, and no other is', async () => {
  const seen = new SeenMatches();
  const add = async (path) => seen.add(path, (await summaryOf(path)).fingerprint);
  const text = unpacked(SAMPLE).toString();
  const secondHalf = saved(`ULG6\n${text.slice(text.indexOf('(show 3100 '))}`);
  for (const path of [SAMPLE, logFixture('v6'), logFixture('v5')]) expect(await add(path)).toBeUndefined();
  expect([await add(secondHalf), await add(WIRE)]).toEqual([SAMPLE, logFixture('v6')]);
});

test('a recording of format 1 opens whole', async () => {
  const path = 'test/fixtures/released/recording.wire.gz';
  const { frames, ...summary } = await observationsOf(path);
  expect(summary).toMatchObject({
    names: { l: 'Alpha', r: 'Beta' },
    cycles: 40,
    note: undefined,
    format: 'recording',
  });
  expect(frames).toHaveLength(101);
  expect((await readTouches(path)).touches).toMatchObject([
    { cycle: 0, side: 'l', length: expect.closeTo(17.47) },
  ]);
});
