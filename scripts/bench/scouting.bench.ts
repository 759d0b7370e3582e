import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type * as Touchline from '../../src/index.ts';
import type { Bench } from './harness.ts';
import {
  manyProfiles,
  MATCH,
  SAMPLE_PROFILES,
  writeArchive,
  writeLogs,
  writeProfiles,
} from './scouting-inputs.ts';

const built = (await import(resolve('dist/index.js'))) as typeof Touchline;
const GUNZIP = "require('zlib').gunzipSync(require('fs').readFileSync(process.argv[1]))";
const CORPUS = '../shared/matches/corpus';

async function logs(bench: Bench, forget: () => void): Promise<void> {
  for (const [input, log] of Object.entries(writeLogs(bench.folder))) {
    const runs = input === 'a match' ? 7 : 2;
    const peer = { name: 'gunzipSync only', ...bench.node(['-e', GUNZIP, log], runs) };
    const replay = ['replay', log, '--profiles', SAMPLE_PROFILES, '--json'];
    bench.report({
      job: '`replay --opponent r`',
      input,
      ours: bench.command([...replay, '--opponent', 'r'], runs),
      peer,
    });
    bench.report({ job: '`replay`, both teams', input, ours: bench.command(replay, runs), peer });
    if (log === MATCH)
      bench.report({
        job: '`replay`, both, fit not cached',
        input,
        ours: bench.command(replay, 3, forget),
        peer,
      });
    bench.report({ job: '`kicks`', input, ours: bench.command(['kicks', log, '--json'], runs), peer });
    bench.report({
      job: '`readLog()`',
      input,
      ours: await bench.call(() => built.readLog(log, () => {}), 2),
    });
    bench.report({ job: '`analyseLog()`', input, ours: await bench.call(() => built.analyseLog(log), 2) });
  }
}

/** Each cycle's time in a coach of its own, as the least of three runs, so that other load does not count. */
function cycleTimes(library: Touchline.Library, observations: Touchline.Observation[]): number[] {
  const runs = Array.from({ length: 3 }, () => {
    const coach = new built.Coach({ side: 'l', library, onEvent: () => {} });
    return observations.flatMap((observation) => {
      const start = performance.now();
      coach.receive(observation);
      return observation.kind === 'frame' ? performance.now() - start : [];
    });
  });
  return runs[0].map((_, frame) => Math.min(...runs.map((times) => times[frame]))).sort((a, b) => a - b);
}

async function libraries(bench: Bench, forget: () => void): Promise<void> {
  const observations: Touchline.Observation[] = [];
  await built.readLog(MATCH, (observation) => observations.push(observation));
  const noFrames = join(bench.folder, 'no-frames.rcg');
  writeFileSync(noFrames, 'ULG6\n');
  for (const [count, each] of [
    [1, 1],
    [10, 5],
    [100, 5],
    [1, 500],
  ]) {
    const input = `${count} × ${each} matches`;
    const profiles = manyProfiles(count, each);
    const folder = writeProfiles(join(bench.folder, `profiles-${count}-${each}`), profiles);
    const ready = ['replay', noFrames, '--profiles', folder];
    bench.report({ job: 'launch to ready, fit not cached', input, ours: bench.command(ready, 3, forget) });
    bench.report({ job: 'launch to ready', input, ours: bench.command(ready, 3) });
    const times = cycleTimes(new built.Library(profiles), observations);
    bench.report({ job: 'a cycle of `Coach`, median', input, ours: { ms: times[times.length >> 1] } });
    bench.report({ job: 'a cycle of `Coach`, worst', input, ours: { ms: times[times.length - 1] } });
    if (count * each === 1) continue;
    bench.report({
      job: '`replay --opponent r`',
      input,
      ours: bench.command(['replay', MATCH, '--profiles', folder, '--opponent', 'r'], 2, forget),
    });
    const target = ['--profiles', join(bench.folder, 'merged')];
    const clear = () => rmSync(target[1], { recursive: true, force: true });
    bench.report({
      job: '`profile list`',
      input,
      ours: bench.command(['profile', 'list', '--profiles', folder], 2),
    });
    bench.report({
      job: '`profile show`',
      input,
      ours: bench.command(['profile', 'show', profiles[0].name, '--profiles', folder], 2),
    });
    bench.report({
      job: '`profile merge`',
      input,
      ours: bench.command(['profile', 'merge', folder, ...target], 2, clear),
    });
    bench.report({
      job: '`profile remove --match`',
      input,
      ours: bench.command(['profile', 'remove', profiles[0].name, '--match', '0-l', ...target], 1),
    });
  }
}

async function batches(bench: Bench): Promise<void> {
  for (const copies of [1, 10, 100]) {
    const build = [
      'profile',
      'build',
      writeArchive(bench.folder, MATCH, copies),
      '--profiles',
      join(bench.folder, `built-${copies}`),
    ];
    bench.report({
      job: '`profile build`',
      input: `${copies} logs`,
      ours: bench.command(build, copies > 10 ? 1 : 2),
    });
  }
  for (const each of [2, 5, 50]) {
    bench.report({
      job: '`evaluate()`',
      input: `3 teams × ${each} matches`,
      ours: await bench.call(() => built.evaluate(manyProfiles(3, each)), 1),
    });
  }
  if (!existsSync(CORPUS)) return bench.skip(`\`evaluate\` needs a folder of matches at ${CORPUS}`);
  const reading = bench.command(['profile', 'build', CORPUS, '--profiles', join(bench.folder, 'corpus')], 1);
  const peer = { name: '`profile build`', ...reading };
  bench.report({ job: '`evaluate`', input: '47 logs', ours: bench.command(['evaluate', CORPUS], 1), peer });
}

export default async function run(bench: Bench): Promise<void> {
  const cache = (process.env.XDG_CACHE_HOME = join(bench.folder, 'cache'));
  const forget = () => rmSync(cache, { recursive: true, force: true });
  const peer = { name: 'bare Node', ...bench.node(['-e', ''], 15) };
  bench.report({ job: '`--help`', input: '', ours: bench.command(['--help'], 15), peer });
  bench.report({ job: '`demo`', input: '', ours: bench.command(['demo']) });
  await logs(bench, forget);
  await libraries(bench, forget);
  await batches(bench);
}
