import { describe, expect, test } from 'vitest';
import { identifyStored } from '../../src/scouting/evaluation/trial.ts';
import { comparePlaces, KickOffWatcher } from '../../src/scouting/kick-off.ts';
import { Library } from '../../src/scouting/library.ts';
import { bench, eleven, standing } from '../coach/support.ts';
import { jsonLines, touchline } from '../support/cli.ts';
import { SAMPLE, SAMPLE_PROFILES } from '../support/logs.ts';
import { libraryOf, matchesOf, storyOf } from './support.ts';

const TEAMS = ['CYRUS2024', 'Cyrus2DBase', 'DeepBlock', 'HELIOS2015', 'HELIOS_base', 'YuShan2024'];
const library = libraryOf(TEAMS, 3);
const heldOut = (team) => matchesOf(team)[3];

/** A team on the right, of which only the first `ready` have left the side of the pitch. */
const inPlace = (team, ready = 11) =>
  heldOut(team)
    .kickOffs.find(({ taking }) => !taking)
    .places.map(({ x, y }, index) => standing('r', index + 1, index < ready ? { x: -x, y: -y } : { y: -37 }));

describe('before kick-off', () => {
  test('the players are told a team once all of it is in place', () => {
    const { see, said } = bench({ library });
    for (let ready = 0; ready < 11; ready++) see(0, [...eleven('l'), ...inPlace('YuShan2024', ready)]);
    expect(said()).toEqual([]);
    for (let step = 0; step < 5; step++) see(0, [...eleven('l'), ...inPlace('YuShan2024')]);
    expect(said()).toEqual([[0, expect.stringMatching(/\(opp YuShan2024 9\d\)/)]]);
  });

  test('a name is taken back if the team moves to places that several share', () => {
    const { see, said } = bench({ library });
    for (const team of ['YuShan2024', 'DeepBlock']) see(0, [...eleven('l'), ...inPlace(team)]);
    expect(said().map(([, message]) => /opp \w+/.exec(message)[0])).toEqual([
      'opp YuShan2024',
      'opp unknown',
    ]);
  });

  test('a player who joins late is told too', () => {
    const { coach, see, said } = bench({ library, expect: 'DeepBlock', listening: [1] });
    see(0, []);
    coach.receive({ kind: 'clang', unum: 2 });
    see(0, []);
    see(0, []);
    expect(said()).toEqual(Array(2).fill([0, expect.stringContaining('(opp DeepBlock 9')]));
  });

  test('the line-up does not wait for the profiles to be fitted, and no verdict is lost', () => {
    const deferred = new Library(library.profiles, { deferred: true });
    const { see, commands, said } = bench({ library: deferred });
    see(0, [...eleven('l'), ...inPlace('CYRUS2024')]);
    expect([commands.length, deferred.fitted, said()]).toEqual([11, false, []]);
    while (!deferred.fitted) deferred.fitSome();
    see(0, [...eleven('l'), ...inPlace('CYRUS2024')]);
    expect(said()).toEqual([[0, expect.stringContaining('(opp CYRUS2024')]]);
  });

  test('a replay names a team with places of its own, and not one that shares them', async () => {
    const { stdout } = await touchline(['replay', SAMPLE, '--profiles', SAMPLE_PROFILES, '--json']);
    expect(jsonLines(stdout).filter(({ cycle }) => cycle <= 1)).toMatchObject([
      { event: 'verdict', side: 'l', state: 'identified', opponent: 'Cyrus2DBase' },
      { event: 'say', side: 'l' },
      { event: 'verdict', side: 'r', state: 'watching' },
    ]);
  });
});

describe('play overrules', () => {
  test("another team's places", () => {
    const disguised = { ...heldOut('HELIOS2015'), kickOffs: heldOut('CYRUS2024').kickOffs };
    const story = storyOf(identifyStored(library, disguised, { until: 1500 }));
    expect([story[0], story.at(-1)]).toEqual(['CYRUS2024', 'HELIOS2015']);
  });

  test('a wrong expectation, but not a right one', () => {
    const story = (expect) => storyOf(identifyStored(library, heldOut('DeepBlock'), { expect, until: 1000 }));
    expect(story('DeepBlock')).toEqual(['DeepBlock']);
    expect(story('HELIOS_base').filter((call) => call !== 'watching')).toEqual(['HELIOS_base', 'DeepBlock']);
    expect(() => story('DeepBlok')).toThrow('did you mean "DeepBlock"');
  });
});

test('places compare whatever the shirts, and differ only for a kind of kick-off that was seen', () => {
  const [set] = heldOut('YuShan2024').kickOffs;
  const moved = (metres) => ({
    ...set,
    places: set.places.map(({ x, y }) => ({ x: x - metres, y })).reverse(),
  });
  expect(comparePlaces([moved(0.3)], [set])).toBe('same');
  expect(comparePlaces([moved(1)], [set])).toBe('other');
  expect(comparePlaces([{ ...moved(1), taking: !set.taking }], [set])).toBe('open');
  expect(comparePlaces([set, moved(1)], [set])).toBe('open');
});

test('places in open play are not taken for those of a kick-off whose call was lost', () => {
  const watcher = new KickOffWatcher('r');
  for (const time of [0, 1, 2, 3]) {
    const players = inPlace(time <= 1 ? 'CYRUS2024' : 'DeepBlock');
    watcher.observe({ kind: 'frame', frame: { time, ball: { x: 0, y: 0, vx: 0, vy: 0 }, players } });
  }
  expect(comparePlaces(watcher.kickOffs, heldOut('CYRUS2024').kickOffs)).toBe('same');
});

test('a name stands through half time, while the team has yet to take its places', () => {
  const { call, see, said } = bench({ library });
  const lineUp = [...eleven('l'), ...inPlace('YuShan2024')];
  see(0, lineUp);
  call(0, 'kick_off_l');
  see(1, lineUp);
  call(40, 'before_kick_off');
  see(40);
  expect(said()).toEqual([[0, expect.stringContaining('(opp YuShan2024')]]);
});
