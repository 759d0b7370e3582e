import { describe, expect, test } from 'vitest';
import { identifyStored } from '../../src/scouting/evaluation/trial.ts';
import { Library, twinsAmong } from '../../src/scouting/library.ts';
import { analyseLog } from '../../src/store/analyse-log.ts';
import { replayLog } from '../../src/analysis/replay-log.ts';
import { hasShared, shared } from '../support/shared.ts';
import { libraryOf, matchesOf, samples, storyOf } from './support.ts';

const asInFormat1 = (match) => ({ ...match, kickOffs: undefined, record: undefined });

test('a relative that only kicks differently is unknown by half time, and nearest to its parent', () => {
  const library = libraryOf(['HELIOS_base', 'Starter', 'WEBase', 'YuShan2024']);
  const last = matchesOf('WingLeft').map((match) =>
    identifyStored(library, match, { until: 3000 }).calls.at(-1),
  );
  expect(last).toMatchObject(Array(4).fill({ state: 'unknown', first: 'HELIOS_base' }));
});

test('a stranger is never named, and its nearest is not simply the loosest profile', () => {
  const library = libraryOf(['Cyrus2DBase', 'HELIOS_base', 'Starter', 'WEBase']);
  const trial = identifyStored(library, matchesOf('CYRUS2024')[0], { until: 3000 });
  expect(storyOf(trial)).toEqual(['watching', 'unknown']);
  expect(trial.calls.at(-1).first).toBe('Cyrus2DBase');
});

test('one match is enough of a profile', () => {
  const teams = ['CYRUS2024', 'Cyrus2DBase', 'HELIOS2015', 'HELIOS_base', 'WEBase', 'YuShan2024'];
  const library = libraryOf(teams, 1);
  for (const team of teams) {
    const { calls } = identifyStored(library, matchesOf(team)[2], { until: 300 });
    expect(calls.at(-1)).toMatchObject({ state: 'identified', first: team });
  }
});

describe('one team under two names', () => {
  const twin = { name: 'Cyrus2D_base', matches: matchesOf('Cyrus2DBase').slice(2, 3) };

  test('is found, and no two sample teams are taken for one', () => {
    const split = samples.map(({ name, matches }) => ({ name, matches: matches.slice(0, 2) }));
    expect(twinsAmong([...split, twin])).toEqual([['Cyrus2DBase', 'Cyrus2D_base']]);
  });

  test('counts as one, under the name that is expected or else the fuller', () => {
    const library = new Library([...libraryOf(['Cyrus2DBase', 'YuShan2024'], 2).profiles, twin]);
    const story = (expect?) =>
      storyOf(identifyStored(library, matchesOf('Cyrus2DBase')[3], { expect, until: 1000 }));
    expect([story(), story(twin.name)]).toEqual([['Cyrus2DBase'], [twin.name]]);
  });
});

describe.skipIf(!hasShared).each([
  ['format 2', (match) => match],
  ['format 1', asInFormat1],
])('a profile of an aborted match in %s', (_, stored) => {
  async function aborted(cycles, name) {
    const { names, evidence } = await analyseLog(shared(`faults/aborted-${cycles}-cycles.rcg.gz`));
    return { name, matches: [stored(evidence[names.l === name ? 'l' : 'r'])] };
  }
  const states = (library, match) => identifyStored(library, match).calls.map(({ state }) => state);
  const inMatch = (team, number) => matchesOf(team).find(({ source }) => source.startsWith(number));

  test('claims no stranger on its own', async () => {
    const library = new Library([await aborted(600, 'HELIOS_base')]);
    for (const team of ['Starter', 'WEBase'])
      expect(states(library, inMatch(team, '39'))).not.toContain('identified');
  });

  test('claims no stranger beside fuller ones', async () => {
    const family = samples.filter(({ name }) => /HELIOS_base|Deep|Wing/.test(name));
    const library = new Library([...family, await aborted(300, 'WEBase')]);
    expect(states(library, inMatch('Starter', '37'))).not.toContain('identified');
  });
});

test.skipIf(!hasShared)('a team that loses its goalie stays identified', async () => {
  const opponents = [];
  await replayLog(shared('faults/goalie-sent-off.rcg.gz'), {
    library: new Library(samples),
    opponent: 'r',
    onEvent: (event) => event.event === 'verdict' && event.cycle >= 1000 && opponents.push(event.opponent),
  });
  expect(new Set(opponents)).toEqual(new Set(['DeepBlock']));
});
