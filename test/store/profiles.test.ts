import { spawnSync } from 'node:child_process';
import { copyFileSync, cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replayLog } from '../../src/analysis/replay-log.ts';
import { learnFrom } from '../../src/cli/coach-kit.ts';
import { unpackEvents } from '../../src/match/events/stored-events.ts';
import { kickCount, kicksOf } from '../../src/scouting/evidence.ts';
import { Library } from '../../src/scouting/library.ts';
import { analyseLog } from '../../src/store/analyse-log.ts';
import { profilesFrom } from '../../src/store/build-profiles.ts';
import { loadProfiles, readProfile } from '../../src/store/profile-folder.ts';
import { addToProfile } from '../../src/store/save-profile.ts';
import { TouchlineError } from '../../src/support/errors.ts';
import { CLI, jsonLines, scratch, touchline } from '../support/cli.ts';
import { FORMATS, logFixture, SAMPLE, SAMPLE_PROFILES, saved, unpacked } from '../support/logs.ts';

const profile = (folder, ...args) => touchline(['profile', ...args, '--profiles', folder]);
const contents = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]);
const RELEASED = 'test/fixtures/released/profile.json';
const LOGS = FORMATS.map(logFixture);

test('a match counts once, whatever its name, packing or format, and the fullest copy is kept', async () => {
  const folder = scratch();
  const whole = unpacked(SAMPLE);
  await profile(folder, 'build', saved(whole.subarray(0, whole.length / 2)));
  await profile(folder, 'build', SAMPLE, SAMPLE, saved(whole, 'copy.txt'));
  expect(
    loadProfiles(folder).map(({ name, matches }) => [name, matches.map(({ cycles }) => cycles)]),
  ).toEqual([
    ['Cyrus2DBase', [6000]],
    ['WingLeft', [6000]],
  ]);
});

test('shards merge to the very files of one build, and builds at once lose nothing', async () => {
  const [whole, merged, crowded, first, second] = Array.from({ length: 5 }, scratch);
  await profile(whole, 'build', 'test/fixtures/logs');
  await Promise.all([
    profile(first, 'build', ...LOGS.slice(3)),
    profile(second, 'build', ...LOGS.slice(0, 5)),
  ]);
  await profile(merged, 'merge', first, second);
  await Promise.all(LOGS.map((log) => profile(crowded, 'build', log)));
  expect(loadProfiles(whole).flatMap(({ matches }) => matches).length).toBeGreaterThanOrEqual(LOGS.length);
  expect(contents(merged)).toEqual(contents(whole));
  expect(contents(crowded)).toEqual(contents(whole));
});

test('one bad file costs only itself, is named, and sets the exit status', async () => {
  const [folder, bad] = [scratch(), saved('hello')];
  const { status, stdout, stderr } = await profile(folder, 'build', bad, SAMPLE, 'missing.rcg', '--json');
  expect(status).toBe(1);
  expect(stderr).toContain(`error: ${bad}: not a game log`);
  expect(stderr).toContain('error: missing.rcg: no such file or directory');
  expect(jsonLines(stdout).map(({ name }) => name)).toEqual(['Cyrus2DBase', 'WingLeft']);
});

test('a team can be stored under a label, which cannot leave the folder', async () => {
  const parent = scratch();
  const folder = join(parent, 'profiles');
  expect((await profile(folder, 'build', SAMPLE, '--name', 'x')).status).toBe(2);
  expect((await profile(folder, 'build', SAMPLE, '--team', 'Nobody')).stderr).toContain(
    'Cyrus2DBase, WingLeft',
  );
  await profile(folder, 'build', SAMPLE, '--team', 'r', '--name', '../x');
  expect(readdirSync(parent)).toEqual(['profiles']);
  expect(jsonLines((await profile(folder, 'list', '--json')).stdout)).toMatchObject([
    { name: '../x', matches: 1 },
  ]);
});

test('any name comes back as it was stored', async () => {
  const [{ matches }] = loadProfiles(SAMPLE_PROFILES);
  const names = fc
    .string({ unit: fc.constantFrom(...'./\\%2fé <:\n*日'), minLength: 1 })
    .filter((name) => name.trim() !== '');
  const property = fc.asyncProperty(names, async (name) => {
    const folder = scratch();
    await addToProfile(folder, name, matches.slice(0, 1));
    expect(loadProfiles(folder).map((each) => each.name)).toEqual([name]);
  });
  await fc.assert(property, { numRuns: 25 });
});

test('profiles are shown, merged under a name, and removed whole or by match', async () => {
  const folder = scratch();
  cpSync(SAMPLE_PROFILES, folder, { recursive: true });
  await profile(folder, 'merge', 'WingLeft', 'WingRight', '--name', 'Wings');
  const [{ matches }] = jsonLines((await profile(folder, 'show', 'Wings', '--json')).stdout);
  expect(matches).toHaveLength(8);
  expect((await profile(folder, 'show', 'WingRight')).stdout).toContain('Favours its right wing');
  expect((await profile(folder, 'remove', 'Wings', '--match', matches[0].id)).stdout).toBe(
    'Wings: 7 matches left\n',
  );
  expect((await profile(folder, 'remove', 'Wings', '--match', 'none')).status).toBe(1);
  await profile(folder, 'remove', 'Wings');
  expect(existsSync(join(folder, 'Wings.json'))).toBe(false);
  expect((await profile(folder, 'show', 'Wings')).stderr).toMatch(
    /no profile named "Wings"; it has CYRUS2024, /,
  );
});

test('a damaged profile is named in one line and never overwritten', async () => {
  const folder = scratch();
  const path = join(folder, 'WingLeft.json');
  const damaged = readFileSync(join(SAMPLE_PROFILES, 'WingLeft.json')).subarray(0, 9000);
  writeFileSync(path, damaged);
  copyFileSync(join(SAMPLE_PROFILES, 'Starter.json'), join(folder, 'Starter.json'));
  const { status, stderr } = await touchline(['replay', SAMPLE, '--profiles', folder]);
  expect([status, stderr.split('\n').length]).toEqual([1, 2]);
  expect(stderr).toContain(`${path}: not valid JSON`);
  expect((await profile(folder, 'build', SAMPLE)).status).toBe(1);
  expect(readFileSync(path)).toEqual(damaged);
});

test('a profile of format 1 opens whole, and a newer format is refused', () => {
  const { matches } = readProfile(RELEASED);
  const [{ cycles, shapes, positions }] = matches;
  expect([kickCount(matches), cycles, shapes.length / 32, positions.length]).toEqual([37, 500, 34, 11]);
  expect(kicksOf(matches)[0]).toMatchObject({
    cycle: 31,
    unum: 10,
    x: 0.3269,
    y: 12.0647,
    receiver: 10,
    sequence: 2,
  });
  expect(() => readProfile(saved('{"format":"touchline-profile","version":3}'))).toThrow(
    'needs a newer Touchline',
  );
});

test('a cut or altered profile gives the same evidence or a typed error', () => {
  const text = readFileSync(RELEASED, 'utf8');
  const { kicks, shapes } = readProfile(RELEASED).matches[0];
  const path = saved('');
  fc.assert(
    fc.property(fc.nat(text.length), fc.nat(40), fc.string({ maxLength: 2 }), (at, removed, insert) => {
      writeFileSync(path, text.slice(0, at) + insert + text.slice(at + removed));
      let read;
      try {
        read = readProfile(path);
      } catch (error) {
        return void expect(error).toBeInstanceOf(TouchlineError);
      }
      expect(read.matches[0]).toMatchObject({ kicks, shapes });
    }),
    { numRuns: 400 },
  );
});

test('a recording that joined late is the same match, and a hidden name is no profile', async () => {
  const wire = unpacked('test/fixtures/opening.wire.gz').toString();
  const late = wire.slice(0, wire.indexOf('< (see_global')) + wire.slice(wire.indexOf('< (see_global 200 '));
  const folder = scratch();
  await profile(folder, 'build', saved(late), saved(wire));
  expect(loadProfiles(folder).map(({ matches }) => matches.length)).toEqual([1, 1]);

  const hidden = wire
    .replaceAll('Cyrus2DBase', 'Right')
    .replace('(fixed_teamname_r "")', '(fixed_teamname_r "Right")');
  const { stdout, stderr } = await profile(scratch(), 'build', saved(hidden), '--json');
  expect(jsonLines(stdout).map(({ name }) => name)).toEqual(['HELIOS_base']);
  expect(stderr).toContain('--team r --name LABEL');
});

test('merging nothing and removing by a shared file name are errors', async () => {
  const folder = scratch();
  expect((await profile(folder, 'merge', scratch())).stderr).toContain('no profiles in this folder');
  await addToProfile(
    folder,
    'A',
    loadProfiles(SAMPLE_PROFILES)[0].matches.map((match) => ({ ...match, source: 'game.rcg' })),
  );
  expect((await profile(folder, 'remove', 'A', '--match', 'game.rcg')).stderr).toContain('several matches');
  expect(loadProfiles(folder)[0].matches).toHaveLength(4);
});

test('a released profile is told to lack events, and building again fills them in', async () => {
  const folder = scratch();
  copyFileSync(RELEASED, join(folder, 'Cyrus2DBase.json'));
  expect((await profile(folder, 'build', logFixture('v6'), '--team', 'l', '--name', 'Other')).stderr).toMatch(
    /Cyrus2DBase: no events or kick-off places in 1 match.* opening\.wire\.gz/,
  );
  const { stdout, stderr } = await profile(folder, 'build', 'test/fixtures/opening.wire.gz', '--team', 'r');
  expect([stdout, stderr]).toEqual([
    'Cyrus2DBase: 0 matches added, 1 filled in, 1 in all\n',
    expect.not.stringContaining('no events'),
  ]);
  const [{ record, kickOffs }] = readProfile(join(folder, 'Cyrus2DBase.json')).matches;
  expect([record.opponent, kickOffs[0].places.length]).toEqual(['HELIOS_base', 11]);
  expect(new Set(unpackEvents(record.events).map(({ side }) => side))).toEqual(new Set(['l', 'r']));
});

test('a file of another kind is neither removed nor replaced', async () => {
  const folder = scratch();
  copyFileSync('test/fixtures/released/survey.key.json', join(folder, 'survey.key.json'));
  const before = contents(folder);
  for (const args of [
    ['remove', 'survey.key'],
    ['build', logFixture('v6'), '--team', 'l', '--name', 'survey.key'],
  ])
    expect(await profile(folder, ...args)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('is not a Touchline profile'),
    });
  expect(contents(folder)).toEqual(before);
});

test('twins are named, with the commands that merge them', async () => {
  const folder = scratch();
  copyFileSync(join(SAMPLE_PROFILES, 'Cyrus2DBase.json'), join(folder, 'Cyrus 2D.json'));
  expect((await profile(folder, 'build', SAMPLE)).stderr).toMatch(
    /note: Cyrus 2D and Cyrus2DBase cannot be told apart.* merge Cyrus2DBase --name 'Cyrus 2D' .* remove Cyrus2DBase --profiles \S+\n$/,
  );
});

test('a team with no sequence is left out, but not in silence', async () => {
  const log = await analyseLog(logFixture('v6'));
  log.evidence.r.kicks = new Int32Array();
  const leftOut = [];
  expect(profilesFrom([log], { onLeftOut: (_, ...why) => leftOut.push(why) })).toHaveLength(1);
  expect(leftOut).toEqual([['r', 'no sequences']]);
});

test('learning a match under another name than its verdict says so', async () => {
  const library = new Library(loadProfiles(SAMPLE_PROFILES).filter(({ name }) => /Cyrus|Starter/.test(name)));
  const { coaches } = await replayLog('test/fixtures/opening.wire.gz', {
    library,
    opponent: 'r',
    onEvent() {},
  });
  expect(await learnFrom(coaches[0], 'live', scratch(), 'Starter')).toMatch(
    /verdict was Cyrus2DBase.* remove Starter --match/,
  );
  expect(await learnFrom(coaches[0], 'live', scratch(), 'Cyrus2DBase')).not.toContain('verdict');
});

test('a write that is cut short fails the build, and leaves the old profile whole', () => {
  const folder = scratch();
  copyFileSync(RELEASED, join(folder, 'Cyrus2DBase.json'));
  const build = [process.execPath, CLI, 'profile', 'build', SAMPLE, '--team', 'l', '--profiles', folder];
  const { status, stdout, stderr } = spawnSync('sh', ['-c', 'ulimit -f 40; exec "$@"', 'sh', ...build]);
  expect([status === 0, String(stdout)]).toEqual([false, '']);
  expect(String(stderr)).toContain('not written');
  expect(readFileSync(join(folder, 'Cyrus2DBase.json'))).toEqual(readFileSync(RELEASED));
});
