import { expect, test } from 'vitest';
import { evaluate } from '../../src/scouting/evaluation/evaluate.ts';
import { scoreTrials } from '../../src/scouting/evaluation/scores.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { SAMPLE } from '../support/logs.ts';
import { hasShared, shared } from '../support/shared.ts';
import { matchesOf } from './support.ts';

test('accuracy is a mean over teams, not over matches', () => {
  const trial = (team, first) => ({
    team,
    method: 'default',
    stored: 'others',
    changes: [],
    calls: [{ cycle: 300, state: 'identified', first, probability: 0.95 }],
  });
  const scores = scoreTrials([trial('A', 'A'), trial('A', 'A'), trial('A', 'A'), trial('B', 'A')]);
  expect(scores.accuracy).toEqual([{ method: 'default', cycle: 300, accuracy: 0.5, matches: 4 }]);
  expect(scores.states[0].identifiedRight).toBe(0.75);
  expect(scores.confusion.map(({ team, first }) => [team, first])).toEqual([
    ['A', { A: 3 }],
    ['B', { A: 1 }],
  ]);
});

test('the tested match is not in its profile', async () => {
  // A's third match is the other team's, so it is taken for A only if it is still in that profile.
  const [starter, we] = [matchesOf('Starter'), matchesOf('WEBase')];
  const { confusion } = await evaluate([
    { name: 'A', matches: [starter[0], starter[2], we[3]] },
    { name: 'B', matches: we.slice(1, 3) },
  ]);
  expect(confusion.find(({ team, cycle }) => team === 'A' && cycle === 3000).first).toEqual({ A: 2, B: 1 });
});

test('one match is too few, and a misspelt name is refused', async () => {
  expect((await touchline(['evaluate', SAMPLE])).stderr).toContain('no team has two matches');
  expect((await touchline(['evaluate', SAMPLE, '--same', 'WingLeft,Nobody'])).stderr).toContain(
    'no team named "Nobody"',
  );
});

test.skipIf(!hasShared)(
  'on corpus and league, teams are known early, surely and steadily',
  { timeout: 600_000 },
  async () => {
    const rows = jsonLines(
      (await touchline(['evaluate', shared('matches/corpus'), shared('matches/league'), '--json'])).stdout,
    );
    const row = (table, match = {}) =>
      rows.find((each) =>
        Object.entries({ table, method: 'default', ...match }).every(([key, value]) => each[key] === value),
      );
    for (const [cycle, least] of [
      [300, 0.9],
      [1000, 0.95],
      [3000, 0.98],
    ])
      expect(row('accuracy', { cycle }).accuracy).toBeGreaterThanOrEqual(least);
    const states = row('states');
    expect(states.identifiedRight).toBeGreaterThanOrEqual(0.97);
    expect(states.identified).toBeGreaterThanOrEqual(0.85);
    expect(states.everUnknown).toBeLessThanOrEqual(0.05);
    expect(states.tacticChanges).toBeLessThanOrEqual(states.matches / 10);
    for (const team of ['WEBase', 'Starter', 'Cyrus2DBase'])
      expect(row('leftOut', { team }).unknown).toBeGreaterThanOrEqual(9);
    const share = (table, part, whole, chosen = ({ ownPlaces, team }) => ownPlaces && team) => {
      const total = (key) =>
        rows.reduce((sum, each) => sum + (each.table === table && chosen(each) ? each[key] : 0), 0);
      return total(part) / total(whole);
    };
    expect(rows.filter(({ table }) => table === 'twins')).toMatchObject([
      { names: ['HELIOS_base', 'HELIOS_base2'] },
    ]);
    expect(share('kickOff', 'right', 'matches')).toBeGreaterThanOrEqual(0.9);
    expect(share('kickOff', 'named', 'matches', ({ ownPlaces }) => !ownPlaces)).toBe(0);
    expect(share('oneMatch', 'right', 'matches')).toBeGreaterThanOrEqual(0.95);
    expect(share('oneMatch', 'everUnknown', 'followed', () => true)).toBeLessThanOrEqual(0.03);
    expect(share('strangers', 'named', 'matches')).toBeLessThanOrEqual(0.03);
    expect(
      share('strangers', 'unknown', 'matches', ({ team }) => team.startsWith('Wing')),
    ).toBeGreaterThanOrEqual(0.8);
  },
);

test.skipIf(!hasShared)(
  'real switches are reported in time, and a recording ends as its log does',
  async () => {
    const profiles = ['--profiles', scratch()];
    await touchline(['profile', 'build', shared('matches/corpus'), ...profiles]);
    await touchline(['profile', 'merge', 'HELIOS_base2', '--name', 'HELIOS_base', ...profiles]);
    await touchline(['profile', 'remove', 'HELIOS_base2', ...profiles]);
    const replay = async (log, opponent) =>
      jsonLines(
        (await touchline(['replay', shared(`matches/${log}`), '--opponent', opponent, '--json', ...profiles]))
          .stdout,
      );
    for (const [log, at] of [
      ['48-HELIOS_base-vs-Switcher-at-3600', 3600],
      ['49-Switcher-vs-HELIOS_base-at-2000', 2000],
    ]) {
      const changes = (await replay(`switch/${log}.rcg.gz`, 'Switcher')).filter(
        ({ event }) => event === 'tactic-change',
      );
      expect(changes).toMatchObject([{ from: 'HELIOS_base', to: 'WingLeft' }]);
      expect(changes[0].cycle - at).toBeGreaterThan(0);
      expect(changes[0].cycle - at).toBeLessThanOrEqual(1500);
    }
    const order = async (log) =>
      (await replay(`full/HELIOS_base-vs-Cyrus2DBase.${log}.gz`, 'r'))
        .find(({ final }) => final)
        .ranking.map(({ name }) => name);
    expect(await order('coach-l.wire')).toEqual(await order('rcg'));
  },
);
