import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { playMatch } from '../../src/launch/play-match.ts';
import { runCoach } from '../../src/coach/live/run-coach.ts';
import { Library } from '../../src/scouting/library.ts';
import { CLI, jsonLines, scratch, touchline } from '../support/cli.ts';
import { lossyProxy } from '../support/lossy-proxy.ts';
import { hasServer, heliosBase } from '../support/server.ts';

const [OURS, THEIRS] = [`${heliosBase} -C -p {port}`, `${heliosBase} -t Other -p {port}`];
const SHORT = { synch_mode: true, half_time: 15, nr_extra_halfs: 0, penalty_shoot_outs: false };
const text = (path) => gunzipSync(readFileSync(path)).toString();

/** The left team's types in a log's last frame, as `(pt ...)` spells them. */
function leftTypes(log) {
  const frame = log.slice(log.lastIndexOf('(show '));
  return [...frame.matchAll(/\(\(l \d+\) (\d+)/g)]
    .map(([, id]) => String.fromCharCode(65 + Number(id)))
    .join('');
}

describe.skipIf(!hasServer || !heliosBase)('on the real server, beside helios-base', () => {
  it('`match` plays, coaches under hidden names, keeps the logs and sums up', async () => {
    const out = scratch();
    const settings = Object.entries(SHORT).flatMap(([name, value]) => ['--set', `${name}=${value}`]);
    const options = ['--side', 'r', '--hide-names', '--record', '--json', '--out', out, ...settings];
    const { status, stdout, stderr } = await touchline(
      ['match', '--team', OURS, '--against', THEIRS, ...options],
      { cwd: out },
    );
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^note: no profiles[^\n]*\n$/)]);
    const [result, summary] = jsonLines(stdout);
    expect(result).toMatchObject({ side: 'r', players: { ours: 11, theirs: 11 }, missedCycles: 0 });
    expect(summary).toMatchObject({ matches: 1, goalsFor: { value: result.goals.ours } });
    const kinds = readdirSync(out).map((file) => file.replace(/^[^.]+/, ''));
    expect(kinds.sort()).toEqual(['.events.jsonl', '.rcg.gz', '.rcl.gz', '.wire.gz']);
    expect(text(result.log.replace('.rcg', '.rcl'))).toContain(
      `(pt ${leftTypes(text(result.log))})(opp unknown`,
    );
  });

  it('the coach gets through a match on a link that harms 5% of datagrams', async () => {
    const logDir = scratch();
    const events = [];
    const beside = async (side, team, { coachPort }, signal) => {
      if (side !== 'r') return;
      const port = await lossyProxy(coachPort, 0.05);
      const onEvent = (event) => events.push(event);
      await runCoach({ team, port, signal, library: new Library([]), onEvent, onWarning: () => {} });
    };
    await playMatch({ commands: { l: THEIRS, r: OURS }, settings: SHORT, logDir, beside });
    const truth = leftTypes(
      readFileSync(
        join(
          logDir,
          readdirSync(logDir).find((file) => file.endsWith('.rcg')),
        ),
        'utf8',
      ),
    );
    const told = events.flatMap(({ message }) => /\(pt (\S{11})/.exec(message)?.[1] ?? []);
    expect(told.length).toBeGreaterThan(0);
    for (const letters of told) expect(truth).toMatch(new RegExp(letters.replaceAll('-', '.')));
    expect(events.at(-1)).toMatchObject({ final: true, cycle: expect.closeTo(300, -1) });
  });

  it('`match` leaves no process behind on Ctrl-C', async () => {
    const [out, name] = [scratch(), `T${process.pid}`];
    const args = [
      'match',
      '--team',
      `${OURS} -t ${name}`,
      '--against',
      `${THEIRS} -t ${name}b`,
      '--out',
      out,
    ];
    const match = spawn(process.execPath, [CLI, ...args]);
    const listed = (...options) => execFileSync('ps', ['-A', '-ww', '-o', ...options], { encoding: 'utf8' });
    await vi.waitFor(() => expect(listed('args')).toMatch(new RegExp(`sample_coach.*${name}b`)), 60_000);
    const [, port] = new RegExp(`sample_player.* -p (\\d+) -t ${name}`).exec(listed('args'));
    match.kill('SIGINT');
    expect((await once(match, 'close'))[0]).toBe(1);
    expect(listed('args')).not.toMatch(new RegExp(`-t ${name}|::port=${port}`));
    expect(readdirSync(out)).toContainEqual(expect.stringMatching(/rcg.gz$/));
  });
});

it.skipIf(!hasServer)('`match` names a team that does not start', async () => {
  const args = [
    '--team',
    './nothing.sh -p {port}',
    '--against',
    'true {port}',
    '--no-coach',
    '--out',
    scratch(),
  ];
  const { status, stderr } = await touchline(['match', ...args]);
  expect([status, stderr]).toEqual([
    1,
    expect.stringMatching(/^error: ".\/nothing.sh -p \{port\}" exited with status 127.*\n$/),
  ]);
});
