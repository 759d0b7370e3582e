import { copyFileSync, cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadProfile } from '../../src/store/profile-folder.ts';
import { addToProfile } from '../../src/store/save-profile.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { SAMPLE_PROFILES } from '../support/logs.ts';
import { hasShared, shared } from '../support/shared.ts';

const SAMPLES = ['--profiles', SAMPLE_PROFILES];

async function report(...args) {
  const path = join(scratch(), 'report.html');
  const { stdout, stderr } = await touchline(['report', ...args, '-o', path, '--json']);
  return { ...JSON.parse(stdout), stderr, page: readFileSync(path, 'utf8').replace(/\s+/g, ' ') };
}

const show = async (...args) =>
  jsonLines((await touchline(['profile', 'show', ...args, '--json'])).stdout)[0];

test("a team's report opens with its findings, and draws it for and against", async () => {
  const { figures, page } = await report('WingLeft', ...SAMPLES);
  expect(figures[0]).toBe('1-WingLeft-finding-1');
  expect(page).toContain('Attacks down its left');
  const kinds = ['shots-for', 'shots-against', 'goal-against-1', 'corners-defended', 'balls-lost'];
  expect(figures).toEqual(expect.arrayContaining(kinds.map((kind) => `1-WingLeft-${kind}`)));
  expect(page).not.toMatch(/NaN|undefined|Infinity/);
});

test('profile show gives the moves behind a finding, and keeps to one opponent if asked', async () => {
  const { scouting } = await show('WingLeft', ...SAMPLES);
  const finding = scouting.findings.find(({ title }) => title === 'Attacks down its left');
  expect(finding.moves).toHaveLength(finding.hits);
  const [{ opponent }] = scouting.results;
  const chosen = await show('WingLeft', '--against', opponent, ...SAMPLES);
  expect(chosen.scouting.results).toEqual(scouting.results.filter((result) => result.opponent === opponent));
  expect(chosen.matches).toHaveLength(chosen.scouting.results.length);
  const { status, stderr } = await touchline(['report', '--against', `${opponent}x`, ...SAMPLES]);
  expect([status, stderr]).toEqual([1, expect.stringContaining(`did you mean "${opponent}"`)]);
});

test('a team is not set against itself under another name', async () => {
  const folder = join(scratch(), 'profiles');
  const { matches } = loadProfile(SAMPLE_PROFILES, 'CYRUS2024');
  cpSync(SAMPLE_PROFILES, folder, { recursive: true });
  await addToProfile(
    folder,
    'NextYear',
    matches.map((match) => ({ ...match, id: `${match.id}b` })),
  );
  const findingsIn = async (profiles) => (await show('CYRUS2024', '--profiles', profiles)).scouting.findings;
  expect(await findingsIn(folder)).toEqual(await findingsIn(SAMPLE_PROFILES));
});

test('the page and profile show name the logs that a version 1 profile needs again', async () => {
  const folder = join(scratch(), 'profiles');
  mkdirSync(folder);
  copyFileSync('test/fixtures/released/profile.json', join(folder, 'Old.json'));
  const { matches, scouting } = await show('Old', '--profiles', folder);
  expect(scouting.lackingEvents).toEqual(matches.map(({ source }) => source));
  const advice = `on these logs again: ${matches[0].source}`;
  expect((await touchline(['profile', 'show', 'Old', '--profiles', folder])).stdout).toContain(advice);
  expect((await report('--profiles', folder)).page).toContain(advice);
});

test('no length curve is drawn inside the area', async () => {
  const { page } = await report('WingLeft', '--point', '40,-15', ...SAMPLES);
  expect(page).toContain('class="curves"><path d=""');
});

test.skipIf(!hasShared).each([
  ['faults/second-half-only.rcg', 'Alpha 2 : 0 Beta'],
  ['faults/mirrored-goal.rcg', 'Alpha 0 : 1 Beta'],
])('the score of %s is that of its score line', async (log, score) => {
  expect((await report(shared(log))).page).toContain(`<h1>${score} (unfinished)`);
});
