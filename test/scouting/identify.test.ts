import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { identifyStored } from '../../src/scouting/evaluation/trial.ts';
import { kicksOf, packKicks } from '../../src/scouting/evidence.ts';
import { Library } from '../../src/scouting/library.ts';
import { Scout } from '../../src/scouting/scout.ts';
import { SHAPE, shapeRows } from '../../src/scouting/shape-sample.ts';
import { analyseLog } from '../../src/store/analyse-log.ts';
import { loadProfiles } from '../../src/store/profile-folder.ts';
import { jsonLines, scratch, touchline } from '../support/cli.ts';
import { observationsOf, SAMPLE, SAMPLE_PROFILES, saved, unpacked } from '../support/logs.ts';

// By density alone, CYRUS2024's liking for the left wing passes for WingLeft's.
const profiles = loadProfiles(SAMPLE_PROFILES).filter(({ name }) => name !== 'CYRUS2024');
const library = new Library(profiles);
let observations, evidence;
beforeAll(async () => {
  [{ observations }, { evidence }] = await Promise.all([observationsOf(SAMPLE), analyseLog(SAMPLE)]);
});

function scouted(side, { known = library, seen = observations, method = 'default' } = {}) {
  const scout = new Scout(known, side, { method });
  return [...seen.flatMap((observation) => scout.observe(observation)), ...scout.finish()];
}

const verdictsOf = (events) => events.filter(({ event }) => event === 'verdict');

describe.each(['default', 'js'])('by the %s method', (method) => {
  test('a verdict comes every hundred cycles, ranks every profile, and settles on the right one', () => {
    const verdicts = verdictsOf(scouted('r', { method }));
    const onSchedule = verdicts.filter(({ cycle, final }) => cycle % 100 === 0 && cycle > 0 && !final);
    expect(onSchedule.map(({ cycle }) => cycle)).toEqual(
      Array.from({ length: 60 }, (_, index) => 100 * (index + 1)),
    );
    for (const { ranking, unknown, state, opponent } of verdicts) {
      const probabilities = ranking.map(({ probability }) => probability);
      expect(probabilities).toEqual(probabilities.toSorted((a, b) => b - a));
      expect(probabilities.reduce((a, b) => a + b, unknown)).toBeCloseTo(1, 4);
      expect(ranking).toHaveLength(profiles.length);
      expect(opponent).toBe(state === 'identified' ? ranking[0].name : null);
    }
    expect(verdicts.at(-1)).toMatchObject({ final: true, ranking: { 0: { name: 'WingLeft' } } });
  });

  test('one profile of one match gives finite figures', () => {
    const known = new Library([{ name: 'Only', matches: profiles[0].matches.slice(0, 1) }]);
    for (const { unknown, ranking } of verdictsOf(scouted('l', { known, method })))
      expect(unknown + ranking[0].probability).toBeCloseTo(1, 4);
  });
});

test('by JS alone, probabilities fall with JS, and a team far from the only profile is unknown', () => {
  const { ranking } = scouted('r', { method: 'js' }).at(-1);
  expect(ranking.map(({ js }) => js)).toEqual(ranking.map(({ js }) => js).sort((a, b) => a - b));
  const known = new Library(profiles.filter(({ name }) => name === 'WingRight'));
  expect(scouted('r', { known, method: 'js' }).at(-1).state).toBe('unknown');
});

test('a team without a profile is unknown by cycle 1500', () => {
  const known = new Library(profiles.filter(({ name }) => name !== 'Starter'));
  for (const match of profiles.find(({ name }) => name === 'Starter').matches) {
    expect(identifyStored(known, match, { until: 1500 }).calls.at(-1).state).toBe('unknown');
  }
});

test('a match mirrored to the other side gives the same verdicts', () => {
  const flip = (thing) => ({ ...thing, x: -thing.x, y: -thing.y, vx: -thing.vx, vy: -thing.vy });
  const other = { l: 'r', r: 'l' };
  const seen = observations.map((observation) => {
    if (observation.kind === 'referee')
      return {
        ...observation,
        call: observation.call.replace(/_([lr])(?=$|_)/, (_, side) => `_${other[side]}`),
      };
    if (observation.kind !== 'frame') return observation;
    const { time, ball, players } = observation.frame;
    const swapped = players.map((player) => ({
      ...flip(player),
      side: other[player.side],
      body: player.body + 180,
    }));
    return {
      kind: 'frame',
      frame: { time, ball: flip(ball), players: swapped.sort((a, b) => a.side.localeCompare(b.side)) },
    };
  });
  const findings = (events) =>
    events.flatMap((event) => (event.event === 'goal' ? [] : { ...event, side: '' }));
  expect(findings(scouted('l', { seen }))).toEqual(findings(scouted('r')));
});

test('a change of tactic is reported and placed, and the verdict follows it', () => {
  const early = (cycle) => cycle <= 2500;
  const halves = [evidence.l, evidence.r];
  const kicks = halves.flatMap((match, half) =>
    kicksOf([match]).filter(({ knownAt }) => early(knownAt) === (half === 0)),
  );
  const shapes = halves.flatMap((match, half) =>
    shapeRows(match.shapes).filter((row) => early(10 * row[SHAPE.tick]) === (half === 0)),
  );
  const match = {
    ...evidence.r,
    kickOffs: evidence.l.kickOffs.filter(({ cycle }) => early(cycle)),
    kicks: packKicks(kicks),
    shapes: Int16Array.from(shapes.flatMap((row) => [...row])),
  };
  const { changes, calls } = identifyStored(library, match);
  expect(changes).toMatchObject([{ from: 'Cyrus2DBase', to: 'WingLeft' }]);
  expect(Math.abs(changes[0].since - 2500)).toBeLessThanOrEqual(300);
  expect(changes[0].cycle).toBeLessThanOrEqual(4000);
  expect(calls.at(-1)).toMatchObject({ state: 'identified', first: 'WingLeft' });
});

test('the team is described at half time and at the end, even with no profiles', () => {
  const descriptions = scouted('r', { known: new Library([]) }).filter(
    ({ event }) => event === 'description',
  );
  expect(descriptions).toMatchObject([
    { cycle: 3000, moment: 'half-time', style: { wing: 'left' } },
    { cycle: 6000, moment: 'end', style: { wing: 'left', kicks: kicksOf([evidence.r]).length } },
  ]);
});

test('replay reports on both teams, and swapped names change nothing', async () => {
  const replay = async (log) =>
    (await touchline(['replay', log, '--profiles', SAMPLE_PROFILES, '--json'])).stdout;
  const events = await replay(SAMPLE);
  expect(
    jsonLines(events)
      .filter(({ final }) => final)
      .map(({ side, opponent }) => [side, opponent]),
  ).toEqual([
    ['l', 'Cyrus2DBase'],
    ['r', 'WingLeft'],
  ]);
  expect(
    await replay(
      saved(unpacked(SAMPLE).toString().replaceAll('Cyrus2DBase WingLeft', 'WingLeft Cyrus2DBase')),
    ),
  ).toBe(events);
});

test('the demo settles on the right team, the same with a cold, a warm and a damaged cache', async () => {
  const cache = scratch();
  const demo = async () =>
    (await touchline(['demo'], { cwd: cache, env: { ...process.env, XDG_CACHE_HOME: cache } })).stdout;
  const cold = await demo();
  expect(cold).toMatch(/Final verdict, on \d+ kicks: .*WingLeft/);
  expect(cold).toMatch(/goal +for them, by no\. 11 from no\. 9: us 0, them 1/);
  expect(cold.match(/identified/g).length).toBeLessThan(4);
  expect(profiles.flatMap(({ matches }) => matches.map(({ id }) => id))).not.toContain(evidence.r.id);
  expect(await demo()).toBe(cold);
  const [entry] = readdirSync(join(cache, 'touchline'));
  writeFileSync(join(cache, 'touchline', entry), 'damaged');
  expect(await demo()).toBe(cold);
});

test('a team that loses a player is still identified, and still described', () => {
  const seen = observations.map((observation) => {
    const { frame } = observation;
    if (!(frame?.time > 100)) return observation;
    return { kind: 'frame', frame: { ...frame, players: frame.players.filter(({ unum }) => unum !== 7) } };
  });
  const events = scouted('l', { seen });
  expect(verdictsOf(events).find(({ cycle }) => cycle === 3000).opponent).toBe('Cyrus2DBase');
  expect(events.at(-2).style.defensiveLine).toBeGreaterThan(35);
});

test('piped output has no colours, also on a build server', async () => {
  const { stdout } = await touchline(['demo'], { env: { ...process.env, CI: 'true', NO_COLOR: '' } });
  expect(stdout).toMatch(/^Watching the right team/);
  expect(stdout).not.toContain('\u001b');
});
