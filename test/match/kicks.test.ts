import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { MatchTracker } from '../../src/match/match-tracker.ts';
import { readTouches } from '../../src/store/log-touches.ts';
import { jsonLines, touchline } from '../support/cli.ts';
import { FORMATS, logFixture, SAMPLE, saved, unpacked } from '../support/logs.ts';
import { hasShared, shared } from '../support/shared.ts';
import { scoreTouches } from '../support/truth.ts';

async function expectAccurate(paths: string[]) {
  const scores = await Promise.all(paths.map(scoreTouches));
  const total = (count) => scores.reduce((sum, score) => sum + count(score), 0);
  expect(total(({ real }) => real)).toBeGreaterThan(0);
  expect(total(({ missed }) => missed.length) / total(({ real }) => real)).toBeLessThanOrEqual(0.005);
  expect(total(({ invented }) => invented.length) / total(({ found }) => found)).toBeLessThanOrEqual(0.005);
}

async function expectSameKicks(wire: string, log: string, until = Infinity) {
  const [heard, logged] = await Promise.all(
    [wire, log].map(async (path) => (await readTouches(path)).touches.filter(({ cycle }) => cycle < until)),
  );
  const outline = ({ cycle, side, unum, kind, sequence }) => [cycle, side, unum, kind, sequence].join();
  expect(heard.length).toBeGreaterThan(10);
  expect(heard.map(outline)).toEqual(logged.map(outline));
  const gaps = heard.flatMap((touch, index) =>
    ['x', 'y', 'length'].map((key) => Math.abs(touch[key] - logged[index][key])),
  );
  expect(Math.max(...gaps)).toBeLessThan(0.001);
}

test.each(FORMATS)('touches in %s agree with the fault bits', (format) =>
  expectAccurate([logFixture(format)]),
);

test
  .skipIf(!hasShared)
  .each([
    'formats/v3',
    'formats/v4',
    'formats/v5',
    'formats/v6',
    'formats/json',
    'full/HELIOS_base-vs-Cyrus2DBase',
    'full/HELIOS_base-vs-DeepBlock',
    'full/anonymous-shootout',
  ])('precision and recall in %s are at least 0.995', (name) =>
  expectAccurate([shared(`matches/${name}.rcg.gz`)]),
);

test.skipIf(!hasShared)('precision and recall over a dozen matches are at least 99.5%', () => {
  const names = readdirSync(shared('matches/corpus')).slice(0, 12);
  return expectAccurate(names.map((name) => shared(`matches/corpus/${name}`)));
});

test("a recording gives the log's kicks", () =>
  expectSameKicks('test/fixtures/opening.wire.gz', logFixture('v6'), 95));

test.skipIf(!hasShared).each([
  ['HELIOS_base-vs-Cyrus2DBase', 'l'],
  ['anonymous-shootout', 'r'],
])("the whole recording of %s gives the log's kicks", (name, side) =>
  expectSameKicks(
    shared(`matches/full/${name}.coach-${side}.wire.gz`),
    shared(`matches/full/${name}.rcg.gz`),
  ),
);

/** Plays steps like `l7 10`, where left no. 7 kicks at x = 10, and referee's calls. */
function touchesOf(script: string[]) {
  const touches = [];
  const tracker = new MatchTracker({ onTouch: (touch) => touches.push(touch) });
  let [time, ballX] = [0, NaN];
  for (const step of script) {
    const [who, place] = step.split(' ');
    const x = Number(place);
    const kickers = place ? who.split('+') : [];
    const players = (action) =>
      kickers.map((kicker) => ({
        side: kicker[0],
        unum: Number(kicker.slice(1)),
        x,
        y: 1.5,
        vx: 0,
        vy: 0,
        body: 0,
        action,
      }));
    // The ball rolls to the next kicker, a metre a cycle.
    while (Math.abs(x - ballX) > 1) {
      ballX += Math.sign(x - ballX);
      tracker.observe({
        kind: 'frame',
        frame: { time: ++time, ball: { x: ballX, y: 1, vx: 0.1, vy: 0 }, players: [] },
      });
    }
    ballX = x + 1;
    if (!place) tracker.observe({ kind: 'referee', time, call: step });
    tracker.observe({
      kind: 'frame',
      frame: { time: ++time, ball: { x: x || 0, y: 1, vx: 0, vy: 0 }, players: players(null) },
    });
    if (!place) continue;
    tracker.observe({ kind: 'referee', time, call: 'play_on' });
    tracker.observe({
      kind: 'frame',
      frame: { time: ++time, ball: { x: x + 1, y: 1, vx: 0.94, vy: 0 }, players: players('kick') },
    });
  }
  tracker.finish();
  return touches;
}

test.each([
  ['ends at a touch by the opponents', ['l7 0', 'l8 5', 'r2 9', 'l7 3'], [1, 1, 2, 3]],
  ['ends inside the area', ['l7 30', 'l8 40', 'l9 30'], [1, null, 2]],
  ['may start in the own area', ['r1 45', 'r2 30'], [1, 1]],
  ['goes on through an own restart', ['l7 0', 'kick_in_l', 'l8 5'], [1, 1]],
  ["ends at the opponents' restart", ['l7 0', 'kick_in_r', 'play_on', 'l8 5'], [1, 2]],
  ['has no touch by both sides', ['l7 0', 'l8+r2 5', 'l8 6'], [1, null, null, 2]],
  ['counts team-mates in one cycle once', ['l7+l8 0', 'l9 5'], [1, null, 1]],
  ['leaves out the shoot-out', ['l7 0', 'penalty_setup_l', 'penalty_ready_l'], [1]],
])('a sequence %s', (_, script, sequences) => {
  expect(touchesOf(script).map(({ sequence }) => sequence)).toEqual(sequences);
});

test('a kick is in the attack frame, and runs to the next touch or the last place in play', () => {
  expect(touchesOf(['r7 10', 'r8 4', 'kick_in_l'])).toMatchObject([
    { cycle: 1, x: -10, y: -1, length: 6, receiver: 8 },
    { cycle: 9, x: -4, y: -1, length: 1, receiver: null },
  ]);
});

test('the command prints one team, as JSON or CSV', async () => {
  const rows = jsonLines((await touchline(['kicks', SAMPLE, '--team', 'WingLeft', '--json'])).stdout);
  expect(Object.keys(rows[0])).toEqual(['cycle', 'side', 'unum', 'kind', 'x', 'y', 'length', 'sequence']);
  expect(new Set(rows.map(({ side }) => side))).toEqual(new Set(['r']));
  const csv = (await touchline(['kicks', SAMPLE, '--team', 'r', '--csv'])).stdout.trim().split(/\r?\n/);
  expect(csv.slice(1)).toEqual(rows.map((row) => Object.values(row).join()));
});

test('an unknown team is answered with those present', async () => {
  expect(await touchline(['kicks', SAMPLE, '--team', 'Nobody'])).toEqual({
    status: 1,
    stdout: '',
    stderr: `error: ${SAMPLE}: no team named "Nobody"; it has Cyrus2DBase (l) and WingLeft (r)\n`,
  });
});

test('no kick runs across missing frames', async () => {
  const log = unpacked(logFixture('v6')).toString();
  const holed = saved(log.slice(0, log.indexOf('(show 44 ')) + log.slice(log.indexOf('(show 85 ')));
  const touches = (await readTouches(holed)).touches.filter(({ side }) => side === 'r');
  const [before, after] = [
    touches.find(({ cycle }) => cycle === 41),
    touches.find(({ cycle }) => cycle === 89),
  ];
  expect(before.length).toBeLessThan(3);
  expect(after.sequence).toBe(before.sequence + 1);
});
