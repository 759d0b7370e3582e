import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runTrials, splitsOf, summarise } from '../../src/analysis/experiment.ts';
import { kickDistance } from '../../src/similarity/metrics.ts';
import { formatCsv } from '../../src/support/csv.ts';
import { cloud } from '../similarity/tables.ts';
import { hasBrowser, openPage } from '../support/browser.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { hasShared, shared } from '../support/shared.ts';

const MATCH = resolve('samples/match.rcg.gz');
const TABLES = {
  target: cloud(1, 80),
  '=1+1': cloud(2, 80, { x: 4 }),
  '<script>': cloud(3, 80, { x: 25 }),
  far: cloud(4, 80, { x: -60 }),
};
const FILES = Object.keys(TABLES).map((name) => `${name}.csv`);

/** A folder with the tables in it, and a way to run commands there. */
function desk() {
  const cwd = scratch();
  const write = (name, text) => writeFileSync(join(cwd, name), text);
  for (const [name, kicks] of Object.entries(TABLES)) {
    const rows = kicks.map(({ x, y, length }, index) => [x, y, length, index >> 2]);
    write(`${name}.csv`, formatCsv([['x', 'y', 'length', 'sequence'], ...rows]));
  }
  return { cwd, write, run: (...args) => touchline(args, { cwd }) };
}

describe('compare', () => {
  test('gives each other table its distances, ranks and times', async () => {
    const rows = jsonLines((await desk().run('compare', ...FILES, '--json')).stdout);
    expect(rows.map(({ name }) => name)).toEqual(['=1+1', '<script>', 'far']);
    for (const metric of ['js', 'l2', 'emd']) {
      expect(rows[1][metric]).toBe(kickDistance(metric, TABLES.target, TABLES['<script>']));
      expect(rows.map(({ rank }) => rank[metric])).toEqual([1, 2, 3]);
      expect(rows[1].ms[metric]).toBeGreaterThan(0);
    }
  });

  test('writes a symmetric matrix in which a formula stays text', async () => {
    const { stdout } = await desk().run('compare', ...FILES, '--matrix', '--metric', 'emd', '--csv');
    const [head, ...rows] = stdout
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    expect(head).toEqual(['metric', 'name', 'target', `"'=1+1"`, '<script>', 'far']);
    expect(rows[1].slice(0, 4)).toEqual(['emd', `"'=1+1"`, rows[0][3], '0']);
  });

  test('names an empty or one-kick table, and still ranks the rest', async () => {
    const { run, write } = desk();
    write('none.csv', 'x,y,length\n');
    write('one.csv', 'x,y,length\n1,2,3\n');
    const { status, stdout, stderr } = await run(
      'compare',
      'target.csv',
      'none.csv',
      'far.csv',
      'one.csv',
      '--json',
    );
    expect(status).toBe(1);
    expect(jsonLines(stdout).map(({ name }) => name)).toEqual(['far']);
    expect(stderr).toBe(
      'error: none.csv: has no kicks; a density needs at least 2\nerror: one.csv: has only one kick; a density needs at least 2\n',
    );
  });

  test('takes a log, its kick table and its profile as the same team', async () => {
    const { run, write } = desk();
    write('left.csv', (await run('kicks', MATCH, '--team', 'l', '--csv')).stdout);
    await run('profile', 'build', MATCH, '--team', 'l', '--name', 'stored');
    const { stdout } = await run('compare', `${MATCH}:l`, 'left.csv', 'stored', `${MATCH}:r`, '--json');
    const [table, profile, opponent] = jsonLines(stdout);
    expect(table.js).toBeCloseTo(0, 6);
    expect(profile.emd).toBeCloseTo(0, 6);
    expect(opponent.js).toBeGreaterThan(0.02);
  });

  test.each([
    [['target.csv', 'far.csv', '--metric', 'l3'], 2, '"l3" is none of js, l2, emd'],
    [[MATCH, 'far.csv'], 2, 'name one as'],
    [[`${MATCH}:Nobody`, 'far.csv'], 1, 'no team named "Nobody"; it has'],
    [['gone.rcg:l', 'far.csv'], 1, 'gone.rcg: no such file'],
  ])('refuses %j', async (args, expected, cause) => {
    const { status, stderr } = await desk().run('compare', ...args);
    expect(status).toBe(expected);
    expect(stderr).toContain(cause);
  });
});

test('cluster joins the nearest tables first, and draws them', async () => {
  const { run, cwd } = desk();
  const lines = jsonLines(
    (await run('cluster', ...FILES, '--clusters', '2', '--svg', 'tree.svg', '--json')).stdout,
  );
  expect(lines[0]).toMatchObject({ join: 1, left: ['target'], right: ['=1+1'] });
  expect(lines.slice(3).map(({ members }) => members)).toEqual([['target', '=1+1', '<script>'], ['far']]);
  expect(readFileSync(join(cwd, 'tree.svg'), 'utf8')).toContain('&#60;script&#62;');
});

describe('survey', () => {
  test("gives the paper's correlations from its ranks", async () => {
    const { stdout } = await touchline(['survey', 'correlate', 'docs/paper-ranks.csv', '--json']);
    const figures = jsonLines(stdout).map(({ metric, spearman }) => [metric, spearman.toFixed(4)]);
    expect(Object.fromEntries(figures)).toEqual({ emd: '0.6429', l2: '0.3929', js: '0.5714' });
  });

  test('scores matrices in any order of teams, each alone and together', async () => {
    const { run, write } = desk();
    write('distances.csv', (await run('compare', ...FILES, '--csv')).stdout);
    write('first.csv', ",'=1+1,<script>,far\n'=1+1,1,2,4\n<script>,1/2,1,2\nfar,1/4,1/2,1\n");
    write('second.csv', ",far,<script>,'=1+1\nfar,1,1,1\n<script>,1,1,1\n'=1+1,1,1,1\n");
    const { stdout } = await run(
      'survey',
      'score',
      'first.csv',
      'second.csv',
      '--distances',
      'distances.csv',
      '--json',
    );
    const [first, second, together] = jsonLines(stdout);
    expect(first.teams[0]).toEqual({ name: '=1+1', similarity: expect.closeTo(4 / 7, 9), rank: 1 });
    expect(second.spearman).toEqual({ js: null, l2: null, emd: null });
    expect(together).toMatchObject({ respondent: null, spearman: { js: 1, l2: 1, emd: 1 } });
    expect(together.teams[0].similarity).toBeCloseTo(2 / (3 + Math.SQRT2), 9);
  });

  test('scores the key and the answers of release 0.1 as that release did', async () => {
    const [key, answers] = ['survey.key', 'survey-answers'].map(
      (name) => `test/fixtures/released/${name}.json`,
    );
    const [score] = jsonLines((await touchline(['survey', 'score', answers, '--key', key, '--json'])).stdout);
    expect(score.spearman).toEqual({ js: -0.4, l2: 1, 'partial-emd': 0.4 });
    expect(score.teams[1]).toEqual({
      name: 'HELIOS_base',
      similarity: expect.closeTo(0.56146828, 8),
      rank: 1,
    });
  });

  test('counts a file once under any path, and two people who agree twice', async () => {
    const { run, write } = desk();
    for (const name of ['ann', 'ann (1)', 'bob']) write(`${name}.csv`, ',A,B\nA,1,3\nB,,1\n');
    const { stdout, stderr } = await run(
      'survey',
      'score',
      'ann.csv',
      './ann.csv',
      'ann (1).csv',
      'bob.csv',
      '--json',
    );
    expect(jsonLines(stdout).map(({ respondent }) => respondent)).toEqual(['ann', 'bob', null]);
    expect(stderr).toContain('ann (1).csv is the same file as ann.csv, and counts once');
  });

  test('a questionnaire and a report never replace each other', async () => {
    const { run } = desk();
    await run('survey', 'write', ...FILES);
    expect((await run('report', 'far.csv', '-o', 'survey.html')).stderr).toContain('is not a report page');
    await run('report', 'far.csv');
    expect((await run('survey', 'write', ...FILES, '-o', 'report.html')).stderr).toContain(
      'not a questionnaire',
    );
  });

  test("never overwrites another questionnaire's key", async () => {
    const { run } = desk();
    await run('survey', 'write', ...FILES);
    expect((await run('survey', 'write', ...FILES)).status).toBe(0);
    expect((await run('survey', 'write', ...FILES.toReversed())).stderr).toContain(
      'key of another questionnaire',
    );
  });

  test.skipIf(!hasBrowser)('a page answered in a browser is scored by the hidden names', async () => {
    const { run, cwd } = desk();
    await run('survey', 'write', ...FILES);
    expect(readFileSync(join(cwd, 'survey.html'), 'utf8')).not.toMatch(/=1\+1|script&#62;|\bfar\b/);
    const key = JSON.parse(readFileSync(join(cwd, 'survey.key.json'), 'utf8'));
    const page = await openPage(join(cwd, 'survey.html'));
    const distance = async (side) => {
      const label = await page.textContent(`#${side}-name`);
      return key.teams.find((team) => team.label === label).js;
    };
    for (const question of [1, 2, 3]) {
      expect(await page.isDisabled('#save')).toBe(true);
      await page.check(`input[value="${(await distance('left')) < (await distance('right')) ? -2 : 2}"]`);
      if (question < 3) await page.click('#next');
      else await page.fill('#respondent', 'Ann');
      await page.reload();
    }
    const [download] = await Promise.all([page.waitForEvent('download'), page.click('#save')]);
    await download.saveAs(join(cwd, 'saved.json'));
    const [score] = jsonLines((await run('survey', 'score', 'saved.json', '--json')).stdout);
    expect(score.teams.find(({ rank }) => rank === 1).name).toBe('=1+1');
    expect(score).toMatchObject({ respondent: 'Ann', spearman: { js: 1, emd: 1, 'partial-emd': 1 } });
    expect(score.lambdaMax).toBeCloseTo(1 + Math.cbrt(3) + 1 / Math.cbrt(3), 9);
  });
});

describe('the experiment', () => {
  test('tries every split, with no match on both sides of one', () => {
    expect(new Set(splitsOf(5, 3).map(String)).size).toBe(10);
    const entrants = [0, 60].map((x) => ({
      name: `at ${x}`,
      matches: [10, 20, 40].map((size) => cloud(x + size, size, { x })),
    }));
    const trials = [...runTrials(entrants, 2, ['js'])];
    expect(trials.map(({ ranking }) => ranking[0].kicks)).toEqual([30, 30, 50, 50, 60, 60]);
    const [first, second, third] = entrants[0].matches;
    expect(trials[0].ranking[0].js).toBe(kickDistance('js', third, [...first, ...second]));
    expect(summarise(trials, 'at 60', 'js')).toMatchObject({ splits: 3, ownFirst: 3 });
  });

  test.skipIf(!hasShared)('finds two very different teams from their other matches', async () => {
    const names = [
      '02-WingLeft-vs-HELIOS_base',
      '16-HELIOS_base-vs-WingLeft',
      '12-HELIOS_base-vs-Starter',
      '15-Starter-vs-HELIOS_base',
    ];
    const logs = names.map((name) => shared(`matches/corpus/${name}.rcg.gz`));
    const args = ['--against', 'HELIOS_base', '--matches', '2', '--candidate', '1', '--json'];
    const summaries = jsonLines((await touchline(['experiment', ...logs, ...args])).stdout).filter(
      ({ metric }) => metric,
    );
    expect(summaries.map(({ ownFirst }) => ownFirst)).toEqual([2, 2, 2, 2, 2, 2]);
  });
});
