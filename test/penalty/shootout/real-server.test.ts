import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startServer } from '../../../src/launch/server.ts';
import { ShootoutTracker } from '../../../src/match/shootout-kicks.ts';
import { TrainerClient } from '../../../src/net/trainer-client.ts';
import { brainsOf, readShootoutPolicy } from '../../../src/penalty/shootout/policy.ts';
import { fieldShootoutTeam } from '../../../src/penalty/shootout/real/team.ts';
import { CLI, jsonLines, scratch, touchline } from '../../support/cli.ts';
import { hasServer, heliosBase } from '../../support/server.ts';

const ownTeam = (name) => `"${process.execPath}" "${CLI}" pk team --policy scripted -t ${name} -p {port}`;
const shootout = (out, against, ...more) => [
  'pk',
  'shootout',
  '--against',
  against,
  '--out',
  out,
  '--json',
  ...more,
];
const isRunning = (text) => execFileSync('ps', ['-eo', 'args'], { encoding: 'utf8' }).includes(text);

it('refuses a team command that is not told the port, and a folder with earlier logs', async () => {
  const out = scratch();
  expect(await touchline(shootout(out, './start.sh'))).toMatchObject({ status: 2, stdout: '' });
  writeFileSync(join(out, 'shootout-001.rcg.gz'), '');
  expect((await touchline(shootout(out, './start.sh {port}'))).stderr).toContain("an earlier run's logs");
});

describe.skipIf(!hasServer)('pk shootout', () => {
  it('plays every taker, on both sides, without a foul, and reports the logs', async () => {
    const out = scratch();
    const { status, stdout } = await touchline(shootout(out, ownTeam('Rivals'), '--kicks', '12'));
    const lines = jsonLines(stdout);
    expect(status).toBe(0);
    expect(lines.pop()).toMatchObject({ ours: { taken: 12 }, theirs: { name: 'Rivals', taken: 12 } });
    const ours = lines.filter(({ team }) => team === 'ours');
    expect(new Set(ours.map(({ unum }) => unum)).size).toBe(11);
    expect(new Set(ours.map(({ side }) => side)).size).toBe(2);
    expect(lines.filter(({ ending }) => /foul|not-taken/.test(ending))).toEqual([]);
    expect(readdirSync(out)).toContain('shootout-002.rcg.gz');

    const page = join(scratch(), 'page.html');
    expect((await touchline(['pk', 'report', out, '--out', page])).status).toBe(0);
    expect(readFileSync(page, 'utf8')).toMatch(/kicks taken<\/td>\s*<td>12<\/td>\s*<td>12</);
  });

  it('names the cause when a team fails to start', async () => {
    const out = scratch();
    const { status, stderr } = await touchline(shootout(out, 'echo no formation >&2; exit 3 # {port}'));
    expect(readdirSync(out)).toEqual([]);
    expect(status).toBe(1);
    expect(stderr).toMatch(/error: the opposing team exited with status 3.*no formation/);
  });

  it('keeps the results so far when a team dies, and leaves no process', async () => {
    const [out, pidFile] = [scratch(), join(scratch(), 'pid')];
    const name = `Doomed${process.pid}`;
    // The shell outlives its players, so only the pitch shows that they have gone.
    const against = `${ownTeam(name)} & echo $! > "${pidFile}"; sleep 100`;
    const run = spawn(process.execPath, [CLI, ...shootout(out, against, '--kicks', '11')]);
    let stdout = '';
    run.stdout.on('data', (text) => (stdout += text));
    await once(run.stdout, 'data');
    process.kill(Number(readFileSync(pidFile, 'utf8')), 'SIGKILL');
    expect((await once(run, 'close'))[0]).toBe(1);
    const { ours, theirs, error } = jsonLines(stdout).at(-1);
    expect(error).toMatch(/the opposing team lost a player/);
    expect(ours.taken + theirs.taken).toBe(jsonLines(stdout).length - 1);
    expect(isRunning(name)).toBe(false);
  });

  it.skipIf(!heliosBase)(
    'puts our players in the shirts of helios-base, which compresses and notices nothing',
    async () => {
      const [folder, complaints] = [dirname(heliosBase), join(scratch(), 'complaints')];
      const player = `./sample_player --player-config player.conf --config_dir formations-dt --compression 6 -p {port}`;
      const team = `cd "${folder}" && exec 2> ${complaints}; ${player} -g & sleep 1; for _ in 2 3 4 5 6 7 8 9 10 11; do ${player} & done`;
      const { status, stdout } = await touchline(
        shootout(scratch(), ownTeam('Rivals'), '--kicks', '2', '--team', team, '--relay'),
      );
      const ours = jsonLines(stdout).filter(({ team }) => team === 'ours');
      // Its own takers would be 10 and 9.
      expect([status, ours.map(({ unum }) => unum)]).toEqual([0, [11, 10]]);
      expect(ours.filter(({ ending }) => /foul|not-taken/.test(ending))).toEqual([]);
      expect(readFileSync(complaints, 'utf8')).toContain('set compression level 6');
      expect(readFileSync(complaints, 'utf8')).not.toMatch(/lost \w+\? at \[[1-9]/);
    },
  );
});

describe.skipIf(!hasServer)('pk team', () => {
  it.each([
    ['after a match, with the player types that it gave', { nr_normal_halfs: 1, half_time: 2 }],
    ['where the referee moves nobody', { nr_normal_halfs: 0, pen_coach_moves_players: false }],
    [
      'under one-kick rules',
      { nr_normal_halfs: 0, pen_allow_mult_kicks: false, pen_dist_x: 11, pen_max_goalie_dist_x: 2 },
    ],
  ])('plays a shoot-out to its end %s', async (_, rules) => {
    const settings = {
      synch_mode: true,
      coach_w_referee: true,
      nr_extra_halfs: 0,
      pen_max_extra_kicks: 0,
      ...rules,
    };
    const server = await startServer({ settings });
    const trainer = new TrainerClient({ host: server.host, port: server.trainerPort });
    await trainer.open();
    onTestFinished(() => Promise.all([server.process.stop(), trainer.close()]));
    const brains = brainsOf(readShootoutPolicy());
    const teams = ['One', 'Two'].map((name) => fieldShootoutTeam({ ...server, name, brains }));
    await trainer.until(({ frame }) => frame?.players.filter(({ y }) => y > -30).length === 22);
    trainer.send('(start)');

    const tracker = new ShootoutTracker();
    const endings = [];
    let over = false;
    // A win for the right team ends the match at once, ahead of the deciding kick's last frame.
    await trainer.until((observation) => {
      endings.push(...[tracker.observe(observation)?.ending ?? []].flat());
      over ||= observation.call === 'time_over';
      return over && observation.kind === 'frame';
    });
    await Promise.all(teams);
    expect(endings.length).toBeGreaterThanOrEqual(6);
    expect(endings.filter((ending) => /foul|not-taken/.test(ending))).toEqual([]);
  });
});
