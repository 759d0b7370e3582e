import { readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readLog } from '../../src/logs/read-log.ts';
import { analyseLog } from '../../src/store/analyse-log.ts';
import { TouchlineError } from '../../src/support/errors.ts';
import { FORMATS, logFixture, observationsOf, saved, unpacked } from '../support/logs.ts';
import { hasShared, shared } from '../support/shared.ts';

const text = () => unpacked(logFixture('v6')).toString();
const read = (content) => readLog(saved(content), () => {});

describe.each(FORMATS)('%s', (format) => {
  test('gives the teams, the kick-off and every player, gzipped or not', async () => {
    const log = await observationsOf(logFixture(format));
    expect(log.names.l).toBe('HELIOS_base');
    expect(log.frames.slice(0, 3).map(({ time }) => time)).toEqual([0, 1, 2]);
    const { players, ball } = log.frames[1];
    expect(Math.hypot(ball.x, ball.y)).toBe(0);
    expect(players.map(({ side }) => side).join('')).toBe('l'.repeat(11) + 'r'.repeat(11));
    expect(players.filter(({ goalie }) => goalie).map(({ x }) => Math.round(x / 50))).toEqual([-1, 1]);
    expect((await observationsOf(saved(unpacked(logFixture(format))))).observations).toEqual(
      log.observations,
    );
  });
});

test.each([...FORMATS.map(logFixture), 'test/fixtures/opening.wire.gz'])(
  '%s, cut or altered, gives a result or a typed error',
  async (fixture) => {
    const whole = unpacked(fixture).subarray(0, fixture.includes('wire') ? 500_000 : 150_000);
    const path = saved('');
    const edits = fc.array(
      fc.tuple(fc.nat(whole.length - 1), fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('()"e-9\n ')))),
      { maxLength: 3 },
    );
    const property = fc.asyncProperty(edits, fc.nat(whole.length), async (changes, cut) => {
      const bytes = Buffer.from(whole);
      for (const [at, byte] of changes) bytes[at] = byte;
      writeFileSync(path, bytes.subarray(0, whole.length - cut));
      const outcome = await analyseLog(path).catch((error) => error);
      if (outcome instanceof Error) {
        expect(outcome).toBeInstanceOf(TouchlineError);
        expect(outcome.message).toContain(path);
      } else expect(JSON.stringify(outcome.evidence.l.positions)).not.toContain('null');
    });
    await fc.assert(property, { numRuns: 40 });
  },
);

test('a frame has the figures in the log, and none of what a coach cannot see', async () => {
  const { frames } = await observationsOf(logFixture('v6'));
  const frame = frames.find(({ time }) => time === 100);
  expect(frame.ball).toEqual({ x: -28.2937, y: -21.7013, vx: -0.1829, vy: -0.4602 });
  expect(Object.keys(frame.players[0]).sort()).toEqual([
    'action',
    'body',
    'goalie',
    'side',
    'unum',
    'vx',
    'vy',
    'x',
    'y',
  ]);
});

test.each([
  ['Windows line ends', (log) => log.replaceAll('\n', '\r\n')],
  ['a byte order mark', (log) => `\ufeff${log}`],
  ['empty lines', (log) => log.replaceAll('\n', '\n\n')],
  ['no last line end', (log) => log.trimEnd()],
  ['a tail of NULs', (log) => log + '\0'.repeat(5000)],
])('%s make no difference', async (_, change) => {
  for (const fixture of [
    logFixture('v6'),
    logFixture('json-17'),
    logFixture('json-19'),
    'test/fixtures/opening.wire.gz',
  ]) {
    const { frames } = await observationsOf(saved(change(unpacked(fixture).toString())));
    expect(JSON.stringify(frames)).toBe(JSON.stringify((await observationsOf(fixture)).frames));
  }
});

test('a cut file is read as far as it goes, and the note says where', async () => {
  const log = text();
  expect((await read(log.slice(0, log.indexOf('(show 51 ') + 900))).note).toMatch(
    /ends at cycle 50, in the middle of line \d+/,
  );
  const packed = readFileSync(logFixture('v6'));
  const { cycles, note } = await read(packed.subarray(0, packed.length / 2));
  expect(cycles).toBeGreaterThan(40);
  expect(note).toContain(`ends at cycle ${cycles}`);
  expect((await read(unpacked(logFixture('v3')).subarray(0, 30_000))).note).toContain(
    'in the middle of the record at byte',
  );
});

test('damage inside a log is an error that names the place', async () => {
  await expect(read(text().replace('(show 50 ((b) ', '(show 50 ((b) x'))).rejects.toThrow(
    /log\.rcg: line \d+: expected a number at column 15/,
  );
  await expect(read(text().replace('(show 50 ((b) ', '(show 50 ((b) 1e99 '))).rejects.toThrow(
    'impossible place or speed',
  );
  await expect(read(text().replace('(show 50 ', '\0\0(show 50 '))).rejects.toThrow('NUL bytes');
  await expect(read(readFileSync(logFixture('v6')).fill(7, 30_000, 30_100))).rejects.toThrow(TouchlineError);
});

test.each([
  ['', 'the file is empty'],
  ['x,y,length\n1,2,3\n', 'not a game log'],
  ['0,1\tRecv A_1: (turn 0)\n', 'command log (.rcl)'],
  ['# touchline wire 2\n< (init l ok)\n', 'needs a newer Touchline'],
  [`ULG6\n${'('.repeat(2 ** 21)}`, 'longer than the limit of 1 MiB'],
  [`ULG6\n(server_param ${'('.repeat(100)}\n`, 'nested deeper than the limit'],
  [gzipSync(`ULG6\n${`${' '.repeat(1000)}\n`.repeat(20_000)}`), '16 MiB without a frame'],
])('refusal %#', async (content, cause) => {
  await expect(read(content)).rejects.toThrow(cause);
});

test.skipIf(!hasShared).each([
  ['cut-mid-line-with-nuls', 332],
  ['no-frames', 0],
  ['one-team', 239],
  ['stopped-early', 485],
  ['underscored-names', 183],
])("other people's log %s is read to cycle %d", async (name, cycles) => {
  expect(await readLog(shared(`matches/public/${name}.rcg.gz`), () => {})).toMatchObject({
    cycles,
    note: expect.stringContaining('ends'),
  });
});

test('a second match in one file is left out, with a note', async () => {
  const [first, second] = [
    text(),
    unpacked(logFixture('v5')).toString().replaceAll('HELIOS_base', 'Another'),
  ];
  const { names, cycles, note } = await read(first + second);
  expect([names.l, cycles]).toEqual(['HELIOS_base', 110]);
  expect(note).toContain('another match starts after cycle 110');
});

test('missing cycles and a late start are noted', async () => {
  const without = (from, to) =>
    text().slice(0, text().indexOf(`(show ${from} `)) + text().slice(text().indexOf(`(show ${to} `));
  expect((await read(without(40, 60))).note).toContain('lacks 20 cycles');
  expect((await read(without(1, 60).replace('kick_off_l', 'play_on'))).note).toContain('starts at cycle 60');
});

test("the caller's own error comes back as it was", async () => {
  const error = new TouchlineError('input', 'mine');
  const throwing = () => {
    throw error;
  };
  for (const format of ['v3', 'v6']) await expect(readLog(logFixture(format), throwing)).rejects.toBe(error);
  const catchUp = () => Promise.reject(error);
  await expect(readLog(logFixture('v6'), () => {}, { catchUp })).rejects.toBe(error);
});
