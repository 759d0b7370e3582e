import { expect, test } from 'vitest';
import { evaluate } from '../../src/scouting/evaluation/evaluate.ts';
import { scoreTrials } from '../../src/scouting/evaluation/scores.ts';
import { loadProfiles } from '../../src/store/profile-folder.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { SAMPLE, SAMPLE_PROFILES } from '../support/logs.ts';
import { hasShared, shared } from '../support/shared.ts';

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
  const [starter, we] = loadProfiles(SAMPLE_PROFILES).filter(({ name }) =>
    ['Starter', 'WEBase'].includes(name),
  );
  // Each name holds one match of each team, so with that match out, only the other name has its like.
  const mixed = ['A', 'B'].map((name, index) => ({
    name,
    matches: [starter, we].map(({ matches }, team) => ({ ...matches[index], id: `${name}${team}-l` })),
  }));
  const { accuracy } = await evaluate(mixed);
  expect(accuracy.find(({ method, cycle }) => method === 'default' && cycle === 3000).accuracy).toBe(0);
});

test('one match is too few, and a misspelt name is refused', async () => {
  expect((await touchline(['evaluate', SAMPLE])).stderr).toContain('no team has two matches');
  expect((await touchline(['evaluate', SAMPLE, '--same', 'WingLeft,Nobody'])).stderr).toContain(
    'no team named "Nobody"',
  );
});

test.skipIf(!hasShared)(
  'on the corpus, teams are known early, surely and steadily',
  { timeout: 600_000 },
  async () => {
    const rows = jsonLines(
      (
        await touchline([
          'evaluate',
          shared('matches/corpus'),
          '--same',
          'HELIOS_base,HELIOS_base2',
          '--json',
        ])
      ).stdout,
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
