import { execFile, execFileSync, spawn, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratch } from '../support/cli.ts';
import { isRunning } from '../support/processes.ts';

/** A team folder whose programs only note their arguments, one a line, and then run `then`. */
function teamFolder(then = '') {
  const folder = join(scratch(), 'my team');
  cpSync('scripts/team', folder, { recursive: true });
  const notes = scratch();
  for (const name of ['start.sh', 'sample_player', 'node']) {
    const script = `#!/bin/sh\nteamname="Ours.2D"\nprintf '%s\\n' "$@" > ${notes}/${name}.$$\n${then}\n`;
    writeFileSync(join(folder, name), script, { mode: 0o755 });
  }
  writeFileSync(join(folder, 'touchline-coach.mjs'), '');
  const calls = (name) =>
    readdirSync(notes)
      .filter((file) => file.startsWith(name))
      .map((file) => ({
        pid: Number(file.split('.').at(-1)),
        args: readFileSync(join(notes, file), 'utf8').trim().split('\n'),
      }));
  return { folder, calls, env: { ...process.env, NODE: join(folder, 'node'), TMPDIR: scratch() } };
}

it("with-coach passes helios-base's flags to the team, and the right ones to the coach", async () => {
  const { folder, calls, env } = teamFolder();
  const args = ['-h', 'pitch', '-p', '7000', '-f', 'my formations', '--team-graphic', '/a.xpm'];
  const coachArgs = ['--record', 'a b.wire'];
  await promisify(execFile)(
    join(folder, 'with-coach'),
    [join(folder, 'start.sh'), ...args, '--', ...coachArgs],
    { env },
  );
  expect(calls('start.sh')[0].args).toEqual([...args, '-C']);
  expect(calls('node')[0].args.slice(1)).toEqual([
    '-h',
    'pitch',
    '-p',
    '7002',
    '-t',
    'Ours.2D',
    '--wait',
    '120',
    '--team-graphic',
    '/a.xpm',
    ...coachArgs,
  ]);
});

it('start becomes one client a call, and kill ends those and no other', async () => {
  const { folder, calls, env } = teamFolder('exec sleep 60');
  mkdirSync(join(folder, 'profiles'));
  const bystander = spawn('sleep', ['60']);
  onTestFinished(() => void bystander.kill());
  const clients = ['1', '2', '12'].map((number) =>
    spawn(join(folder, 'start'), ['pitch', folder, number], { env, stdio: 'ignore' }),
  );
  await vi.waitFor(() => {
    expect(calls('node')[0].args).toContain('--profiles');
    expect(calls('sample_player').map(({ args }) => args[0])).toEqual(['--player-config', '--player-config']);
  }, 30_000);
  const pids = join(env.TMPDIR, readdirSync(env.TMPDIR)[0]);
  writeFileSync(join(pids, 'stale.pid'), `${bystander.pid} Mon Jan  1 00:00:00 2001\n`);
  const started = [...calls('sample_player'), ...calls('node')];
  expect(started.map(({ args }) => args.at(-1)).sort()).toEqual(['-g', 'HELIOS_base', 'HELIOS_base']);
  expect(started.map(({ pid }) => pid).sort()).toEqual(clients.map(({ pid }) => pid).sort());
  expect(started.every(({ pid }) => isRunning(pid))).toBe(true);
  execFileSync(join(folder, 'kill'), { env });
  expect([...started, bystander].map(({ pid }) => isRunning(pid))).toEqual([false, false, false, true]);
});

it('start fails as its client does, and without Node', () => {
  const { folder, env } = teamFolder('exit 7');
  const start = (number, NODE) =>
    spawnSync(join(folder, 'start'), ['pitch', folder, number], { env: { ...env, NODE } }).status;
  expect([start('2', env.NODE), start('12', env.NODE), start('12', '/no/node')]).toEqual([7, 7, 127]);
  writeFileSync(join(folder, 'team.conf'), 'take=both\n');
  // The player's own status: a relay that cannot start must not keep him off the pitch.
  expect(start('2', '/no/node')).toBe(7);
  env.NEEDS_RELAY = '1';
  expect(start('2', '/no/node')).toBe(1);
});

it('start fields a player without his relay if that cannot take the fixed port', () => {
  const { folder, calls, env } = teamFolder('case "$*" in *--listen*) exit 1 ;; esac');
  writeFileSync(join(folder, 'team.conf'), 'take=both fixed_port=6000\n');
  const { status, stderr } = spawnSync(join(folder, 'start'), ['pitch', folder, '2'], { env });
  expect([status, `${stderr}`]).toEqual([0, expect.stringContaining('plays without the relay')]);
  expect(calls('sample_player')[0].args).toContain('pitch');
});
