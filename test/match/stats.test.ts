import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { LeagueTable } from '../../src/analysis/league-table.ts';
import { readStats } from '../../src/store/log-stats.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { logFixture, SAMPLE, unpacked } from '../support/logs.ts';

const COIN_TOSS = 'test/fixtures/faults/coin-toss.rcg.gz';

function folderOf(files) {
  const folder = scratch();
  for (const [name, source] of Object.entries(files)) copyFileSync(source, join(folder, name));
  return folder;
}

/** The rows that a command gives as JSON Lines, once it is checked that its CSV says the same. */
async function rowsOf(...args) {
  const [json, csv] = await Promise.all(['--json', '--csv'].map((format) => touchline([...args, format])));
  const filled = (row) => Object.fromEntries(Object.entries(row).filter(([, cell]) => cell !== null));
  const rows = jsonLines(json.stdout);
  const table = Papa.parse(csv.stdout.trim(), { header: true, dynamicTyping: true }).data;
  expect(table.map(filled)).toEqual(rows.map(filled));
  return { ...json, rows };
}

test('events lists one team, or some types', async () => {
  const { rows } = await rowsOf('events', SAMPLE);
  expect(Object.keys(rows[0]).slice(0, 8)).toEqual([
    'match',
    'cycle',
    'side',
    'team',
    'unum',
    'type',
    'x',
    'y',
  ]);
  const some = await touchline(['events', SAMPLE, '--team', 'cyrus2dbase', '--type', 'goal,shot', '--json']);
  const wanted = rows.filter(({ side, type }) => side === 'l' && ['goal', 'shot'].includes(type));
  expect(wanted.length).toBeGreaterThan(0);
  expect(jsonLines(some.stdout)).toEqual(wanted);
});

test('kicks names the match and the team when it is given a folder', async () => {
  const folder = folderOf({ 'a.rcg.gz': logFixture('v5'), 'b.rcg.gz': logFixture('v6') });
  const { rows } = await rowsOf('kicks', folder, '--team', 'HELIOS_base');
  expect([...new Set(rows.map(({ match, team }) => `${match} ${team}`))]).toEqual(
    ['a', 'b'].map((name) => `${join(folder, name)}.rcg.gz HELIOS_base`),
  );
  const { status, stderr } = await touchline(['kicks', folder, '--team', 'Nobody']);
  expect([status, stderr]).toEqual([1, expect.stringContaining('no team named "Nobody"; the logs have')]);
});

test('stats counts each match once, in its fullest copy, and a bad file costs only itself', async () => {
  const folder = folderOf({ 'c.rcg.gz': SAMPLE, 'd.rcg.gz': COIN_TOSS });
  writeFileSync(join(folder, 'a.rcg'), unpacked(SAMPLE).subarray(0, 3e6));
  writeFileSync(join(folder, 'b.rcg'), 'nonsense');
  const { rows, status, stderr } = await rowsOf('stats', folder);
  expect(rows).toMatchObject([
    { match: join(folder, 'c.rcg.gz'), side: 'l', team: 'Cyrus2DBase', opponent: 'WingLeft', cycles: 6000 },
    {
      side: 'r',
      goals: rows[0].goalsAgainst,
      passes: rows[0].passesAgainst,
      possession: expect.closeTo(1 - rows[0].possession),
    },
    { team: 'Alpha', result: 'lost', points: 0, penalties: 0, date: '2027-01-02 17:10' },
    { team: 'Beta', result: 'won', points: 3 },
  ]);
  expect(status).toBe(1);
  expect(stderr).toMatch(/a\.rcg: left out, as the same match as .*c\.rcg\.gz/);
  expect(stderr).toContain('b.rcg: not a game log');
});

test('a binary log has no count of cards, rather than none', async () => {
  expect((await readStats(logFixture('v3'))).stats[0]).toMatchObject({
    yellowCards: null,
    substitutions: 0,
    result: null,
  });
});

test('the league table sums the finished matches of named teams', async () => {
  const log = await readStats(COIN_TOSS);
  const league = new LeagueTable();
  const scored = (goals) => ({
    ...log,
    stats: log.stats.map((row) => ({ ...row, [row.side === 'r' ? 'goals' : 'goalsAgainst']: goals })),
  });
  for (const match of [
    scored(1),
    scored(2),
    scored(3),
    { ...log, hidden: ['l', 'r'] },
    await readStats(logFixture('v6')),
  ])
    league.add(match);
  expect(league.leftOut).toEqual({ unfinished: 1, nameless: 1 });
  expect(league.standings()).toMatchObject([
    {
      ...{ team: 'Beta', matches: 3, won: 3, totals: { points: 9, goals: 6, kickOffs: 3 } },
      pointsPerMatch: { value: 3, low: expect.closeTo(1.32) },
      goalDifferencePerMatch: { value: 2, low: expect.closeTo(-0.48), high: expect.closeTo(4.48) },
    },
    { team: 'Alpha', lost: 3 },
  ]);
});

test('stats prints results, the table and totals, or the table as rows', async () => {
  const { stdout } = await touchline(['stats', COIN_TOSS]);
  expect(stdout).toMatch(/Alpha +0-0 +Beta.*Beta won the toss[^]*\nBeta +1 +1 +0 +0[^]*\nkick offs +1-1/);
  expect((await rowsOf('stats', COIN_TOSS, '--league')).rows[0]).toMatchObject({
    team: 'Beta',
    winRate: 1,
    goalDifferencePerMatchLow: null,
  });
});
