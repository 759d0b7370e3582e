// Set RCG2DATA to a build of hidehisaakiyama/rcg2data to time it alongside.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Bench } from './harness.ts';
import { MATCH } from './scouting-inputs.ts';

const CORPUS = '../shared/matches/corpus';

export default async function run(bench: Bench): Promise<void> {
  const rcg2data = process.env.RCG2DATA;
  if (!rcg2data) bench.skip('rcg2data, since RCG2DATA is not set');
  // rcg2data takes one log a run, and writes its table beside it.
  const peerOn = async (logs: string[]) => {
    if (!rcg2data) return undefined;
    const runAll = () => {
      for (const log of logs)
        if (spawnSync(rcg2data, [log], { stdio: 'ignore' }).status !== 0)
          throw new Error(`rcg2data failed on ${log}`);
    };
    return { name: 'rcg2data', ...(await bench.call(runAll, 3)) };
  };

  const match = join(bench.folder, 'events.rcg.gz');
  cpSync(MATCH, match);
  const ours = bench.command(['events', match, '--csv']);
  bench.report({ job: '`events --csv`', input: 'a match', ours, peer: await peerOn([match]) });

  if (!existsSync(CORPUS)) return bench.skip(`archives, since ${CORPUS} is missing`);
  const archive = join(bench.folder, 'events-archive');
  cpSync(CORPUS, join(archive, '0'), { recursive: true });
  const logs = readdirSync(CORPUS).map((name) => join(archive, '0', name));
  const peer = await peerOn(logs);
  for (const command of ['stats', 'events']) {
    const ours = bench.command([command, archive, '--csv'], 3);
    bench.report({ job: `\`${command} --csv\``, input: `${logs.length} matches`, ours, peer });
  }
  for (let copy = 1; copy < 5; copy++) cpSync(CORPUS, join(archive, String(copy)), { recursive: true });
  for (const command of ['stats', 'events']) {
    const ours = bench.command([command, archive, '--csv'], 1);
    bench.report({ job: `\`${command} --csv\``, input: `${5 * logs.length} logs`, ours });
  }
}
