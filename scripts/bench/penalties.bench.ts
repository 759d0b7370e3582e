import { join } from 'node:path';
import { findServer } from '../../src/launch/find-server.ts';
import { evaluatePenalties, loadPenaltySettings, readPolicy, trainPenalties } from '../../src/index.ts';
import { messageOf } from '../../src/support/errors.ts';
import type { Bench } from './harness.ts';
import { embeddedPace, idlePace, playingPace } from './server-pace.ts';

/** Each pace is the best of several turns, taken in rotation so that other load falls on all alike. */
async function besideTheServer(bench: Bench): Promise<void> {
  try {
    findServer();
  } catch (error) {
    return bench.skip(`the real server's pace: ${messageOf(error)}`);
  }
  const best = { idle: 0, cycles: 0, episodes: 0, embedded: 0 };
  for (let turn = 0; turn < 3; turn++) {
    best.idle = Math.max(best.idle, await idlePace(2));
    const { cycles, episodes } = await playingPace(2);
    best.cycles = Math.max(best.cycles, cycles);
    best.episodes = Math.max(best.episodes, episodes);
    best.embedded = Math.max(best.embedded, embeddedPace(10_000));
  }
  const time = (pace: number) => ({ ms: 1e7 / pace });
  bench.report({
    job: 'penalty simulator',
    input: '10,000 episodes',
    ours: time(best.embedded),
    peer: { name: 'rcssserver', ...time(best.episodes) },
  });
  bench.report({
    job: 'penalty clients',
    input: '10,000 server cycles',
    ours: time(best.cycles),
    peer: { name: 'only (done)', ...time(best.idle) },
  });
}

export default async function penalties(bench: Bench): Promise<void> {
  for (const episodes of [1000, 10_000, 100_000]) {
    const input = `${episodes.toLocaleString('en')} episodes`;
    const out = join(bench.folder, `penalties-${episodes}`);
    const runs = episodes > 10_000 ? 1 : 3;
    const command = (...args: string[]) => bench.command(['pk', ...args], runs);
    bench.report({
      job: 'pk train',
      input,
      ours: command('train', '--out', out, '--episodes', `${episodes}`, '--restart'),
    });
    // The policy's row and the scripted kicker's share the episodes.
    bench.report({ job: 'pk eval', input, ours: command('eval', out, '--episodes', `${episodes / 2}`) });
    bench.report({
      job: 'pk report',
      input,
      ours: command('report', out, '--out', join(out, 'report.html')),
    });

    const settings = { ...loadPenaltySettings('default'), episodes };
    bench.report({
      job: 'trainPenalties',
      input,
      ours: await bench.call(() => trainPenalties({ settings }), runs),
    });
    const evaluate = () => evaluatePenalties({ policy: readPolicy(out), episodes: episodes / 2 });
    bench.report({ job: 'readPolicy, evaluatePenalties', input, ours: await bench.call(evaluate, runs) });
  }
  await besideTheServer(bench);
}
