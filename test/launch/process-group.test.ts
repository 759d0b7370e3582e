import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, it, vi } from 'vitest';
import { findServer } from '../../src/launch/find-server.ts';
import { startServer } from '../../src/launch/server.ts';
import { startTeam } from '../../src/launch/team.ts';
import { isRunning } from '../support/processes.ts';
import { hasServer } from '../support/server.ts';

const address = { host: '127.0.0.1', port: 1, trainerPort: 2, coachPort: 3 };

async function teamWithOnePlayer(player, signal?) {
  let output = '';
  const team = startTeam(`${player} & echo $! {host} {port} {coachPort}`, address, {
    label: 'the team',
    signal,
    onOutput: (text) => (output += text),
  });
  await vi.waitFor(() => expect(output).toMatch(/^\d+ 127.0.0.1 1 3\n/), 10_000);
  return { team, pid: parseInt(output) };
}

describe('a team', () => {
  it('is ended whole, though its script has long exited', async () => {
    const controller = new AbortController();
    const { team, pid } = await teamWithOnePlayer('sleep 60 >/dev/null 2>&1', controller.signal);
    expect(isRunning(pid)).toBe(true);
    controller.abort();
    expect((await team.ended).how).toBe('stopped');
    expect(isRunning(pid)).toBe(false);
  });

  it('is killed if it ignores the request', async () => {
    const { team, pid } = await teamWithOnePlayer("trap '' TERM; sleep 60");
    await team.stop();
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false));
  });

  it('is ended even if Touchline is killed outright', async () => {
    const script = `import { startTeam } from './src/launch/team.ts';
      startTeam('sleep 60 & echo $! {port}', { port: 1 }, { label: '', onOutput: console.log });`;
    const parent = spawn(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
    const pid = parseInt(String((await once(parent.stdout, 'data'))[0]));
    expect(isRunning(pid)).toBe(true);
    parent.kill('SIGKILL');
    await vi.waitFor(() => expect(isRunning(pid)).toBe(false), 10_000);
  });

  it('gives the cause of its death and its last words', async () => {
    const team = startTeam('echo no weights >&2; exit 3 # {port}', address, { label: 'the team' });
    await expect(team.during(new Promise(() => {}))).rejects.toThrow(
      'the team exited with status 3; its last output: no weights',
    );
  });

  it('must be told the port', () => {
    expect(() => startTeam('./start.sh', address, { label: '' })).toThrow(/-p \{port\}/);
  });
});

describe('the server', () => {
  it('is found by option, then RCSSSERVER, then PATH', () => {
    expect(findServer('/bin/sh', { RCSSSERVER: process.execPath })).toBe('/bin/sh');
    expect(findServer(undefined, { RCSSSERVER: 'sh', PATH: '/nowhere:/bin' })).toBe('/bin/sh');
    expect(() => findServer(undefined, { PATH: '/nowhere' })).toThrow(/github.com\/rcsoccersim/);
    expect(() => findServer('/nowhere', {})).toThrow(/--rcssserver names "\/nowhere"/);
  });

  it.skipIf(!hasServer)('names a setting that it does not have', async () => {
    await expect(startServer({ settings: { half_tim: 1 } })).rejects.toThrow(
      /no parameter called 'half_tim'/,
    );
  });
});
