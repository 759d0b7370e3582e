import { spawn } from 'node:child_process';
import { chmodSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { findServer } from '../../src/launch/find-server.ts';
import { startServer } from '../../src/launch/server.ts';
import { loadSettings } from '../../src/penalty/spot/learning/settings.ts';
import { joinTeams } from '../../src/penalty/spot/real/join-team.ts';
import { trainPenalties } from '../../src/penalty/spot/runs/train.ts';
import { CLI, scratch, touchline } from '../support/cli.ts';
import { hasServer } from '../support/server.ts';

/** From here a kick a metre inside the post nearly always scores, and one at the goalie never does. */
function shots(targets, episodes) {
  const settings = loadSettings('default');
  return { ...settings, episodes, kicker: { ...settings.kicker, starts: [[39, -1]], targets } };
}

async function ownServer(settings = {}) {
  const server = await startServer({ configFile: 'rcssserver.conf', settings });
  onTestFinished(() => server.process.stop());
  return server;
}

describe.skipIf(!hasServer)('on the real server', { timeout: 120_000 }, () => {
  test.each([false, true])('with fullstate %s, kickers learn to avoid the goalie', async (fullstate) => {
    const { summary } = await trainPenalties({ settings: shots([0, 6], 60), server: 'real', fullstate });
    expect(summary.best.targetY).toBe(6);
    expect(summary.outcomes.caught).toBeGreaterThan(0);
    expect(summary.outcomes.goal).toBeGreaterThan(48);
  });

  test('a killed server is started again, and no miss is booked for it', async () => {
    const wrapper = join(scratch(), 'server');
    writeFileSync(wrapper, `#!/bin/sh\necho $$ > "$0.pid"\nexec "${findServer()}" "$@"\n`);
    chmodSync(wrapper, 0o755);
    const notes = [];
    const kill = () => process.kill(Number(readFileSync(`${wrapper}.pid`, 'utf8')), 'SIGKILL');
    let killed;
    const { summary } = await trainPenalties({
      settings: shots([0], 100),
      server: 'real',
      rcssserver: wrapper,
      // Between two batches, so that half of the episodes are still to come.
      onProgress: () => (killed ??= kill()),
      onNote: (note) => notes.push(note),
    });
    expect(notes).toEqual([expect.stringMatching(/killed by SIGKILL.*starting it again/)]);
    expect(summary.outcomes).toEqual({ goal: 0, caught: 100, out: 0, time: 0 });
  });

  test('the trainer runs players of other processes, under a referee and with the sides swapped', async () => {
    const server = await ownServer({ coach_w_referee: true });
    const [goalie] = await joinTeams(server, ['goalie']);
    const kickers = spawn(process.execPath, [CLI, 'pk', 'player', 'kickers', '-p', `${server.port}`], {
      stdio: 'ignore',
    });
    onTestFinished(async () => {
      kickers.kill();
      await goalie.close();
    });
    const attached = { server: 'attach', port: server.port, external: ['kickers', 'goalie'] };
    const { policy } = await trainPenalties({ ...attached, settings: shots([0, 6, 9], 60) });
    const [[atGoalie, inside, wide]] = policy.kicker.tables[0].values;
    expect([atGoalie, wide]).toEqual([0, 0]);
    expect(inside).toBeGreaterThan(0.8);
  });

  test('a goalie who leaves ends the run, and concedes nothing by it', async () => {
    const server = await ownServer();
    const out = scratch();
    const [goalie] = await joinTeams(server, ['goalie']);
    const onProgress = () => void goalie.close();
    const run = trainPenalties({
      settings: shots([0], 500),
      server: 'attach',
      port: server.port,
      external: ['goalie'],
      out,
      onProgress,
    });
    await expect(run).rejects.toThrow('a player has left the server');
    expect(JSON.parse(readFileSync(join(out, 'checkpoint.json'), 'utf8')).tally.goal).toBe(0);
  });

  test('in real time the players keep up', async () => {
    const { port } = await ownServer({ synch_mode: false });
    const { summary } = await trainPenalties({ settings: shots([0], 2), server: 'attach', port });
    // How two kicks end is chance, but a kicker who fell behind the clock would run out of time.
    expect(summary).toMatchObject({ episodes: 2, outcomes: { time: 0 } });
  });

  test('a busy port, and a server that allows no trainer, each get one line', async () => {
    const { port } = await ownServer({ coach: false });
    const train = (server) =>
      touchline(['pk', 'train', '--out', scratch(), '--server', server, '--port', `${port}`]);
    expect(await train('real')).toMatchObject({
      status: 1,
      stderr: `error: UDP port ${port} is already in use\n`,
    });
    expect((await train('attach')).stderr).toMatch(/^error: .*refused the trainer .*server::coach=true\n$/);
  });
});
