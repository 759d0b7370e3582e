import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findServer } from '../../src/launch/find-server.ts';
import { messageOf } from '../../src/support/errors.ts';
import type { Bench } from './harness.ts';

const OWN_TEAM = `"${process.execPath}" "${resolve('dist/touchline.js')}" pk team -t Rivals -p {port}`;

export default function (bench: Bench): void {
  const out = join(bench.folder, 'shootout');
  const clear = () => rmSync(out, { recursive: true, force: true });
  for (const episodes of [20, 200, 2000]) {
    const args = ['pk', 'train', '--preset', 'shootout', '--episodes', `${episodes}`, '--out', out];
    bench.report({
      job: 'pk train --preset shootout',
      input: `${episodes} episodes`,
      ours: bench.command(args, 1, clear),
    });
  }
  for (const episodes of [2, 20, 200]) {
    const args = ['pk', 'eval', 'shootout', '--episodes', `${episodes}`];
    bench.report({ job: 'pk eval shootout', input: `${episodes} duels a row`, ours: bench.command(args, 1) });
  }
  try {
    findServer();
  } catch (error) {
    return bench.skip(`pk shootout: ${messageOf(error)}`);
  }
  for (const kicks of [1, 5, 50]) {
    const input = `${kicks} kicks each`;
    const play = ['pk', 'shootout', '--against', OWN_TEAM, '--kicks', `${kicks}`, '--out', out];
    bench.report({
      job: 'pk shootout, with pk team on both sides',
      input,
      ours: bench.command(play, 1, clear),
    });
    const report = ['pk', 'report', out, '--out', join(bench.folder, 'shootout.html')];
    bench.report({ job: 'pk report of shoot-outs', input, ours: bench.command(report, 2) });
    const tune = [
      'pk',
      'train',
      '--preset',
      'shootout',
      '--against',
      out,
      '--opponent',
      'Rivals',
      '--episodes',
      '20',
    ];
    const tuned = ['--out', join(bench.folder, `tuned-${kicks}`)];
    bench.report({
      job: 'pk train --against logs: the fit',
      input,
      ours: bench.command([...tune, ...tuned], 1),
    });
  }
}
