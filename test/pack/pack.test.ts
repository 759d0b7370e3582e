import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { copyTree } from '../../src/pack/copy-tree.ts';
import { teamCommands } from '../../src/pack/team-commands.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { hasServer, heliosBase } from '../support/server.ts';
import { standInServer } from '../support/stand-in.ts';

/** Logs in as `client HOST PORT TEAM [-g]`, and stays. */
const CLIENT = `#!/bin/bash
printf '(init %s (version 18)%s)\\0' "$3" "\${4:+ (goalie)}" >"/dev/udp/$1/$2"
exec sleep 60
`;
const PLAYER = './client {host} {port} {team}';
const OWN_COACH = ['--own-coach', './client {host} {coachPort} {team}'];

/** Answers the server's `(think)`. With `leave`, the goalie says `(bye)` at the kick-off. */
const thinker = (leave) => `
const [host, port, team, goalie] = process.argv.slice(2);
const socket = require('node:dgram').createSocket('udp4');
socket.on('message', (text, server) => {
  if (text.includes('(think')) socket.send('(done)\\0', server.port, host);
  if (${leave} && goalie && text.includes('referee play_on')) socket.send('(bye)\\0', server.port, host);
});
socket.send('(init ' + team + ' (version 18)' + (goalie ? ' (goalie)' : '') + ')\\0', Number(port), host);
`;

/** As older teams have it, with its client in the background. */
const LEAGUE_START = `#!/bin/sh
teamname="Team.2D"
port=6000
cd $2
case $3 in
  1) ./client $1 $port $teamname -g & ;;
  *) ./client $1 $port $teamname & ;;
esac
`;

function teamFolder(files = {}) {
  const folder = join(scratch(), "our team's");
  fs.mkdirSync(folder);
  for (const [name, text] of Object.entries({ client: CLIENT, ...files }))
    fs.writeFileSync(join(folder, name), text, { mode: 0o700 });
  return folder;
}

const pack = (source, out, ...more) => touchline(['pack', source, '-o', out, '--seconds', '0', ...more]);

describe.skipIf(process.platform !== 'linux')('pack', { timeout: 120_000 }, () => {
  it('packs a league-style team with relays, the coach and Node, into its own folder', async () => {
    const source = teamFolder({ start: LEAGUE_START });
    const out = join(source, 'packed');
    const { stdout } = await pack(
      source,
      out,
      '--take',
      'goalie',
      '--profiles',
      'samples/profiles',
      '--json',
    );
    expect(jsonLines(stdout)).toMatchObject([{ team: 'Team.2D', coach: 'touchline', relay: 'goalie' }]);
    expect(fs.readdirSync(join(out, 'team'))).toEqual(['client', 'start', 'start-touchline']);
    expect(fs.readdirSync(join(out, 'profiles'))).toEqual(fs.readdirSync('samples/profiles'));
    expect(execFileSync(join(out, 'node'), ['--version']).toString().trim()).toBe(process.version);
  });

  it.each([
    ['has another name', CLIENT.replace('"$3"', 'Other'), /client 1 \(the goalie\) logs in as Other/],
    ['has no goalie', CLIENT.replace('$' + '{4', '$' + '{5'), /logs in as a field player/],
    ['writes in its folder', `#!/bin/sh\necho >log || exit 3\n`, /log: Permission denied.*status 3/],
    ['goes to the background', CLIENT.replace('exec sleep 60', 'sleep 60 &'), /left in the background/],
  ])('names the fault of a player who %s, and leaves no folder', async (_, client, fault) => {
    const out = join(scratch(), 'packed');
    const result = await pack(teamFolder({ client }), out, '-t', 'Ours', '--player', PLAYER, ...OWN_COACH);
    expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(fault) });
    expect(fs.readdirSync(dirname(out))).toEqual([]);
  });

  it('replaces only a packed folder, when asked, and checks one again after a change', async () => {
    const [source, out] = [teamFolder(), scratch()];
    const options = ['-t', 'Ours', '--player', PLAYER, ...OWN_COACH];
    expect((await pack(source, source, ...options, '--replace')).stderr).toContain('is left as it is');
    expect((await pack(source, out, ...options)).status).toBe(0);
    expect((await pack(source, out, ...options)).status).toBe(2);
    fs.appendFileSync(join(out, 'team.conf'), 'goalie=$player\n');
    expect((await touchline(['pack', '--check', out, '--seconds', '0'])).stderr).toContain('a field player');
    expect((await pack(source, out, ...options, '--replace')).status).toBe(0);
    expect(fs.readFileSync(join(out, 'team.conf'), 'utf8')).not.toContain('goalie=$player');
  });

  it.each([
    [false, { status: 0, stdout: expect.stringContaining('All eleven played 2 s') }],
    [true, { status: 1, stderr: expect.stringContaining('only 10 players of Ours') }],
  ])('plays a match, and tells whether a player left it (%s)', async (leave, expected) => {
    const source = teamFolder({ 'player.cjs': thinker(leave) });
    const options = ['-t', 'Ours', '--player', '../node player.cjs {host} {port} {team}'];
    const match = ['--rcssserver', standInServer, '--seconds', '2'];
    expect(await pack(source, scratch(), ...options, ...match)).toMatchObject(expected);
  });

  it.skipIf(!hasServer || !heliosBase)('plays helios-base behind relays on the server', async () => {
    const args = ['pack', dirname(heliosBase), '-o', scratch(), '--relay', '--seconds', '3', '--json'];
    expect(jsonLines((await touchline(args)).stdout)).toMatchObject([{ match: { seconds: 3 } }]);
  });
});

it.each([
  ["port='6000' Coach_Port=6002", 'port=${TOUCHLINE_PORT} Coach_Port=${TOUCHLINE_COACH_PORT}', ''],
  ['opt="-p 6000 --nodes 6000"', 'opt="-p ${TOUCHLINE_PORT} --nodes 6000"', ''],
  ['size=6000 # port=6000', 'size=6000 # port=6000', '6000'],
])('in a start script, frees only the ports of %s', (line, adapted, fixedPort) => {
  const source = teamFolder({ start: `${line}\n./client $3` });
  const commands = teamCommands({ source, team: 'Ours' });
  expect([commands.adaptedStart.split('\n')[0], commands.fixed_port]).toEqual([adapted, fixedPort]);
});

it('copies what a link leads to only if that lies outside, and refuses a link back up', () => {
  const [source, outside] = [teamFolder(), teamFolder()];
  fs.symlinkSync('client', join(source, 'inner'));
  fs.symlinkSync(outside, join(source, 'outer'));
  const copy = join(scratch(), 'copy');
  copyTree(source, copy);
  expect(fs.readlinkSync(join(copy, 'inner'))).toBe('client');
  expect(fs.lstatSync(join(copy, 'outer/client')).mode & 0o777).toBe(0o755);
  expect(fs.lstatSync(join(copy, 'outer')).isDirectory()).toBe(true);
  fs.symlinkSync('..', join(source, 'up'));
  expect(() => copyTree(source, join(scratch(), 'copy'))).toThrow(/up: is a link to a folder that holds it/);
});
