import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { CLI, jsonLines, scratch, touchline } from '../support/cli.ts';

const pk = (...args) => touchline(['pk', ...args]);
const train = (out, episodes, ...args) =>
  pk('train', '--out', out, '--episodes', `${episodes}`, '--json', ...args);
const stored = (out) => ({ ...JSON.parse(readFileSync(join(out, 'checkpoint.json'), 'utf8')), seconds: 0 });

test('the last line of a run has its rates and best choice, and its seed decides it', async () => {
  const outs = [scratch(), scratch(), scratch()];
  const [{ stdout }] = await Promise.all(outs.map((out, i) => train(out, 600, '--seed', i < 2 ? '7' : '8')));
  const number = expect.any(Number);
  expect(jsonLines(stdout).at(-1)).toMatchObject({
    episodes: 600,
    first500: number,
    last500: number,
    best: { start: [number, number], targetY: number },
    episodesPerSecond: number,
  });
  expect(stored(outs[1])).toEqual(stored(outs[0]));
  expect(stored(outs[2]).goals).not.toEqual(stored(outs[0]).goals);
});

test('after kill -9 a run resumes, and ends exactly as an unbroken one', async () => {
  const [broken, whole] = [scratch(), scratch()];
  const child = spawn(process.execPath, [CLI, 'pk', 'train', '--out', broken, '--episodes', '10000000'], {
    stdio: 'ignore',
  });
  await vi.waitUntil(() => existsSync(join(broken, 'checkpoint.json')), 30_000);
  child.kill('SIGKILL');
  await once(child, 'exit');
  const episodes = Object.values(stored(broken).tally).reduce((a, b) => a + b) + 777;
  const [{ stderr }] = await Promise.all([train(broken, episodes), train(whole, episodes)]);
  expect(stderr).toContain(`resuming after ${episodes - 777} episodes`);
  expect(stored(broken)).toEqual(stored(whole));
});

test.each(['self-play', 'anywhere'])(
  'with %s, a run made longer equals one that was long from the start',
  async (preset) => {
    const [extended, whole] = [scratch(), scratch()];
    await Promise.all([train(extended, 333, '--preset', preset), train(whole, 900, '--preset', preset)]);
    await train(extended, 900, '--preset', preset);
    expect(stored(extended)).toEqual(stored(whole));
  },
);

test.each([
  ['default', 'shootout', ['policy.json', 'shootout-training.json']],
  ['shootout', 'default', ['checkpoint.json', 'policy.json']],
])('a %s run gives way to a %s run only on --restart', async (first, second, files) => {
  const out = scratch();
  const policy = () => readFileSync(join(out, 'policy.json'), 'utf8');
  await train(out, 1, '--preset', first);
  const before = policy();
  expect(await train(out, 1, '--preset', second)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('a run with another preset'),
  });
  expect(policy()).toBe(before);
  await train(out, 1, '--preset', second, '--restart');
  expect(readdirSync(out).sort()).toEqual(files);
});

test('of two runs started in one folder, one trains and the other writes nothing', async () => {
  const out = scratch();
  const runs = await Promise.all(['default', 'goalie'].map((preset) => train(out, 3000, '--preset', preset)));
  expect(runs.map(({ status }) => status === 0).sort()).toEqual([false, true]);
  expect(stored(out).label).toBe(runs[0].status === 0 ? 'default' : 'goalie');
  expect(JSON.parse(readFileSync(join(out, 'policy.json'), 'utf8'))).toEqual(stored(out).policy);
});

test.skipIf(process.platform !== 'linux')('a suspended run keeps its folder', async () => {
  const out = scratch();
  const child = spawn(process.execPath, [CLI, 'pk', 'train', '--out', out, '--episodes', '10000000']);
  onTestFinished(() => void child.kill('SIGKILL'));
  await vi.waitUntil(() => existsSync(join(out, '.lock-owner')), 30_000);
  child.kill('SIGSTOP');
  utimesSync(join(out, '.lock'), 0, 0);
  expect((await train(out, 1, '--restart')).stderr).toContain('another run is training in this folder');
});

test("even --restart keeps a policy.json that is not Touchline's", async () => {
  const out = scratch();
  writeFileSync(join(out, 'policy.json'), '{"mine": true}');
  expect((await train(out, 1)).status).toBe(2);
  expect((await train(out, 1, '--restart')).status).toBe(1);
  expect(readFileSync(join(out, 'policy.json'), 'utf8')).toBe('{"mine": true}');
});

test('a run with other settings is kept, unless it is to be replaced', async () => {
  const out = scratch();
  await train(out, 50);
  const before = stored(out);
  expect(await train(out, 50, '--seed', '2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('another seed'),
  });
  expect(stored(out)).toEqual(before);
  await train(out, 50, '--seed', '2', '--restart');
  expect(stored(out).seed).toBe(2);
});

test("a sweep on several cores gives each seed's own run, the study's table and a report", async () => {
  const [out, alone] = [scratch(), scratch()];
  const sweep = await train(
    out,
    200,
    '--preset',
    'paper',
    '--epsilon',
    '0,0.1',
    '--seeds',
    '2',
    '--jobs',
    '2',
  );
  expect(jsonLines(sweep.stdout)[1].group).toMatchObject({
    label: 'paper, ε = 0.1',
    seeds: 2,
    study: [0.334, 0.41],
  });
  await train(alone, 200, '--preset', 'paper', '--seed', '2');
  expect(stored(join(out, 'epsilon-0.1', 'seed-2'))).toEqual(stored(alone));

  const page = join(out, 'page.html');
  const report = await pk('report', out, alone, '--out', page, '--svg', join(out, 'svg'), '--json');
  expect(jsonLines(report.stdout).slice(0, 2)).toEqual(jsonLines(sweep.stdout).slice(0, 2));
  expect(readFileSync(page, 'utf8')).not.toMatch(/NaN|undefined|Infinity/);
  expect(readdirSync(join(out, 'svg'))).toEqual(
    expect.arrayContaining(['moving-rate.svg', 'run-2-targets.svg']),
  );
});

test('eval sets a policy beside the scripted kicker', async () => {
  const out = scratch();
  await train(out, 300);
  const rows = jsonLines((await pk('eval', out, '--episodes', '200', '--json')).stdout);
  expect(rows.map(({ kicker }) => kicker)).toEqual(['policy', 'scripted']);
  for (const { low, rate, high } of rows) expect(low < rate && rate <= high).toBe(true);
});

test('each mistake gets one line with its cause', async () => {
  const out = scratch();
  await train(out, 5);
  const file = (name, text) => (writeFileSync(join(out, name), text), join(out, name));
  const policy = readFileSync(join(out, 'policy.json'), 'utf8');
  const preset = readFileSync('config/penalties/paper.json', 'utf8');
  const other = ['train', '--out', join(out, 'other')];
  const cases = [
    [[...other, '--epsilon', '2'], 2, /from 0 to 1/],
    [[...other, '--preset', 'papre'], 2, /did you mean "paper"/],
    [
      [...other, '--preset', file('p.json', preset.replace('"epsilon"', '"epsilom"'))],
      1,
      /did you mean "epsilon"/,
    ],
    [[...other, '--port', '6000'], 2, /--port needs --server real or attach/],
    [[...other, '--server', 'real', '--rcssserver', join(out, 'none')], 1, /not a program/],
    [['eval', file('cut.json', policy.slice(0, 200))], 1, /cut.json: not valid JSON/],
    [
      ['eval', file('new.json', policy.replace('"version":1', '"version":2,"more":0'))],
      1,
      /needs a newer Touchline/,
    ],
    [['eval', file('short.json', policy.replace('"targets":[-7.01,', '"targets":['))], 1, /does not match/],
  ];
  for (const [args, status, cause] of cases) {
    const result = await pk(...args);
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(cause) });
    expect(result.stderr.trim()).not.toContain('\n');
  }
  expect(existsSync(join(out, 'other'))).toBe(false);
});

test('a report never averages runs of different lengths, and eval explains a sweep', async () => {
  const out = scratch();
  await train(out, 600, '--seeds', '2');
  await train(join(out, 'seed-3'), 100, '--seed', '3');
  const { stdout } = await pk('report', out, '--out', join(out, 'report.html'), '--json');
  expect(jsonLines(stdout).flatMap(({ group }) => group ?? [])).toMatchObject([
    { seeds: 2, episodes: 600 },
    { seeds: 1, episodes: 100 },
  ]);
  expect((await pk('eval', out)).stderr).toContain("give one run's folder");
});

test('a report takes runs and logs at any depth, each once, and a bad file costs only itself', async () => {
  const out = scratch();
  const log = 'test/penalty/fixtures/deciding-kick.rcg.gz';
  cpSync('test/fixtures/released/spot', out, { recursive: true });
  cpSync('test/fixtures/released/shootout', join(out, 'a/b/c/d'), { recursive: true });
  for (const name of ['match.rcg.gz', 'a/copy.rcg.gz']) cpSync(log, join(out, name));
  for (const name of ['a/checkpoint.json', 'a/damaged.rcg']) writeFileSync(join(out, name), 'spoilt');
  const { status, stdout, stderr } = await pk('report', out, '-o', join(out, 'page.html'), '--json');
  expect(jsonLines(stdout)).toMatchObject([
    { group: { episodes: 400 } },
    { shootoutTraining: { episodes: 30 } },
    { shootouts: { teams: [{ taken: 1 }, { taken: 1 }] } },
    { page: join(out, 'page.html') },
  ]);
  expect(status).toBe(1);
  expect(stderr.match(/^error: /gm)).toHaveLength(2);
  expect(stderr).toContain('counts once');

  expect((await pk('report', join(out, 'a/b'), '--out', join(out, 'match.rcg.gz'))).status).toBe(1);
  expect(readFileSync(join(out, 'match.rcg.gz'))).toEqual(readFileSync(log));
});
