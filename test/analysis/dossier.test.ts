import { range, sum } from 'd3-array';
import { describe, expect, test } from 'vitest';
import { dossierData, dossierOf } from '../../src/analysis/dossier/dossier.ts';
import { findingsOf } from '../../src/analysis/dossier/findings.ts';
import { fairSample, scoutMatch } from '../../src/analysis/dossier/scouted-match.ts';
import { phasesOf, playersOf, turnoverZonesOf } from '../../src/analysis/dossier/breakdowns.ts';
import { countEvents } from '../../src/match/events/team-counts.ts';
import { analyseLog } from '../../src/store/analyse-log.ts';
import { readEvents } from '../../src/store/log-events.ts';
import { Random } from '../../src/support/random.ts';
import { SAMPLE } from '../support/logs.ts';

/** A move from the halfway line into the final third at `y`, which `scorer` may finish. */
const attack = (side, y, scorer?, lead = 0) => ({ side, y, scorer, lead });

/** A match of the left team, with one possession for each attack. */
function matchOf(attacks, opponent = null) {
  const goals = { l: 0, r: 0 };
  const events = attacks.flatMap(({ side, y, scorer, lead }, at) => {
    const common = {
      cycle: 20 * at,
      endCycle: 20 * at + 9,
      side,
      half: 1,
      lead,
      possession: at + 1,
      unum: 7,
      x: -1,
      y,
    };
    const outcome = scorer ? 'goal' : 'lost';
    const finish = { ...common, unum: scorer, x: 45, y: 0, endX: 53, endY: 0 };
    goals[side] += Number(!!scorer);
    return [
      {
        ...common,
        type: 'possession',
        origin: 'won',
        outcome,
        cycles: 10,
        passes: 1,
        threat: scorer ? 0.5 : 0,
      },
      { ...common, type: 'pass', outcome: 'complete', receiver: 9, endX: 25, endY: y },
      ...(scorer
        ? [
            { ...finish, type: 'shot', outcome },
            { ...finish, type: 'goal', assist: 7 },
          ]
        : []),
    ];
  });
  return scoutMatch({ source: 'a.rcg', opponent, side: 'l', result: { goals, final: true } }, events);
}

/** Twenty attacks a side, of which the given shares come down the attackers' left. */
const leaning = (random, own, opponents, opponent?) =>
  matchOf(
    range(40).map((at) => attack(at % 2 ? 'l' : 'r', random.chance(at % 2 ? own : opponents) ? -25 : 0)),
    opponent,
  );

const team = (name, count, make) => ({ name, matches: range(count).map(make) });
const archive = (make) => ['A', 'B', 'C', 'D'].map((name) => team(name, 4, make));
const confirmed = (own, others) => findingsOf(own, others).filter((finding) => finding.confirmed);

describe('findings', () => {
  test("name a weak wing as the team's own side, and put it first", () => {
    const random = new Random(1);
    const found = confirmed(
      team('T', 4, () => leaning(random, 0.95, 0.9)),
      archive(() => leaning(random, 0.4, 0.4)),
    );
    expect(found[0]).toMatchObject({
      title: 'Is broken open down its right',
      kind: 'weakness',
      trials: 80,
      agreeing: 4,
    });
    expect(found.map(({ title }) => title)).toContain('Attacks down its left');
  });

  test('are rare between teams that are alike, however much their matches vary', () => {
    const random = new Random(2);
    const make = () => leaning(random, random.next(), random.next());
    const flukes = range(50).filter(() => confirmed(team('T', 3, make), archive(make)).length > 0);
    expect(flukes.length).toBeLessThanOrEqual(5);
  });

  test('never rest on one match, however many moves it has', () => {
    const random = new Random(3);
    const freak = matchOf(range(300).map(() => attack('l', -25)));
    const others = archive(() => leaning(random, 0.4, 0.4));
    expect(findingsOf({ name: 'T', matches: [freak] }, others)).toEqual([]);
    const usual = team('T', 3, () => leaning(random, 0.35, 0.4));
    expect(confirmed({ name: 'T', matches: [freak, ...usual.matches] }, others)).toEqual([]);
  });

  test("do not blame a team for its opponent's habit", () => {
    const random = new Random(4);
    const own = team('T', 4, () => leaning(random, 0.4, 0.95, 'Lefty'));
    const usual = archive(() => leaning(random, 0.4, 0.3, 'Plain'));
    expect(confirmed(own, usual)[0].restsOn).toBe('Lefty');
    const metLefty = usual.map(({ name, matches }) => ({
      name,
      matches: [...matches, leaning(random, 0.4, 0.95, 'Lefty')],
    }));
    expect(confirmed(own, metLefty)).toEqual([]);
  });
});

test('a 27-0 counts in full, and drowns neither shares nor samples', () => {
  const rout = matchOf(range(27).map((lead) => attack('l', 25, 9, lead)));
  const matches = [rout, ...range(3).map(() => matchOf([attack('l', -25, 11), attack('l', -25, 11, 1)]))];
  const scorers = playersOf(matches, true).filter(({ goals }) => goals > 0);
  expect(scorers.map(({ unum, goals, danger }) => [unum, goals, danger])).toEqual([
    [11, 6, 0.3],
    [9, 27, 0.2],
  ]);
  expect(turnoverZonesOf(matches, true).find(({ count }) => count === 27).share).toBe(0.4);
  expect(fairSample(matches, ({ goals }) => goals, 99).filter(({ unum }) => unum === 9)).toHaveLength(4);
  expect(phasesOf(matches).find(({ phase }) => phase === 'farAhead').goals.for).toBe(23);
});

test("a real match's dossier adds up to its events, from either side", async () => {
  const [{ evidence, result }, { events }] = await Promise.all([analyseLog(SAMPLE), readEvents(SAMPLE)]);
  const data = dossierData(dossierOf({ name: 'T', matches: [evidence.r] }));
  expect(data).toMatchObject({ shortOf: 'matches', findings: [] });
  for (const [view, side] of [
    ['for', 'r'],
    ['against', 'l'],
  ]) {
    const counts = countEvents(events, side);
    const taken = (kind) => data.setPieces[view].find((each) => each.kind === kind).count;
    expect([taken('corners'), taken('goalKicks'), taken('kickIns')]).toEqual([
      counts.cornerKicks,
      counts.goalKicks,
      counts.kickIns,
    ]);
    expect(sum(data.shotZones[view], ({ shots }) => shots)).toBe(counts.shots);
    expect(sum(data.phases, ({ goals }) => goals[view])).toBe(2 * result.goals[side]);
    expect(data.goals[view]).toHaveLength(result.goals[side]);
    for (const goal of data.goals[view]) expect(goal.move.players.at(-1).unum).toBe(goal.unum);
  }
});
