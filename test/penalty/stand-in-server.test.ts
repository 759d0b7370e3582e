import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { playMatch } from '../../src/launch/play-match.ts';
import { ownTeamCommand } from '../../src/penalty/shootout/real/team-commands.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { killedAt } from '../support/processes.ts';
import { standInServer, standInTeam } from '../support/stand-in.ts';

const shootout = (out, ...more) => [
  ...['pk', 'shootout', '--against', standInTeam('Idle'), '--policy', 'scripted'],
  ...['--rcssserver', standInServer, '--out', out, '--json', ...more],
];
const kicksOf = (lines, team) => lines.filter((line) => line.team === team);

it('the spot kick is trained through the trainer and player clients', async () => {
  const args = ['--server', 'real', '--rcssserver', standInServer, '--episodes', '30', '--json'];
  const { status, stdout } = await touchline(['pk', 'train', '--out', scratch(), ...args]);
  const { episodes, server, outcomes } = jsonLines(stdout).at(-1);
  expect([status, episodes, server, outcomes.time]).toEqual([0, 30, 'real', 0]);
  expect(outcomes.goal).toBeGreaterThan(5);
});

it('`pk shootout` plays every taker on both sides, and goes on after kill -9', async () => {
  const out = scratch();
  const args = shootout(out, '--kicks', '13', '--jobs', '1');
  const printed = await killedAt(args, ({ log }) => log === 'shootout-002.rcg.gz');
  const { status, stdout, stderr } = await touchline(args);
  const lines = jsonLines(stdout);
  expect([status, stderr]).toEqual([0, expect.stringContaining('resuming after 1 of 2')]);
  expect(lines.slice(0, 22)).toEqual(printed.slice(0, 22));
  expect(
    kicksOf(lines, 'ours')
      .map(({ unum, side }) => `${unum}${side}`)
      .join(' '),
  ).toBe('11l 10l 9l 8l 7l 6l 5l 4l 3l 2l 1l 11r 10r');
  expect(lines.at(-1)).toMatchObject({
    ours: { taken: 13 },
    theirs: { name: 'Idle', endings: { 'not-taken': 13 } },
  });
  expect(lines.at(-1).ours.scored).toBeGreaterThan(6);
  expect(readdirSync(out)).toEqual(['shootout-001.rcg.gz', 'shootout-002.rcg.gz', 'shootout.json']);
  expect(JSON.parse(readFileSync(join(out, 'shootout.json'), 'utf8')).kicks).toEqual(lines.slice(0, -1));
  expect((await touchline(args)).stderr).toContain("holds an earlier run's logs");
});

it.each([
  ['both', 'shot'],
  ['kickers', 'shot'],
  ['goalie', 'not-taken'],
])(
  'behind the relay, a team that hands over %s has its kicks %s, and misses no command',
  async (part, fate) => {
    const complaints = join(scratch(), 'complaints');
    const team = ['--team', `${standInTeam('Plain', 15)} 2> ${complaints}`, '--relay', part];
    const { status, stdout } = await touchline(shootout(scratch(), '--kicks', '2', ...team));
    expect(status).toBe(0);
    // Whether a shot goes in rests on noise, which shifts with the moment at which each player joins.
    const fates = kicksOf(jsonLines(stdout), 'ours').map(({ ending }) =>
      ending.replace(/^(goal|wide|post)$/, 'shot'),
    );
    expect(fates).toEqual([fate, fate]);
    expect(readFileSync(complaints, 'utf8')).toBe('');
  },
);

it('`pk team` plays on without a player who is sent off, and leaves out his turn', async () => {
  const report = await playMatch({
    program: standInServer,
    commands: { l: ownTeamCommand('scripted'), r: standInTeam('Idle') },
    settings: { half_time: 1, pen_nr_kicks: 2, red_card: 'l_11' },
  });
  expect(report).toMatchObject({ penalties: { l: 2, r: 0 }, winner: 'l', departed: { l: 1 } });
});
