import { range } from 'd3-array';
import { describe, expect, it } from 'vitest';
import { Belief } from '../../src/playbook/belief.ts';
import { candidatesOf } from '../../src/playbook/candidates.ts';
import { nextMatches, recommend } from '../../src/playbook/search.ts';
import { mean } from '../../src/support/intervals.ts';
import { evenSplit, regretOf, searched, world } from './worlds.ts';

describe.each(['smooth', 'rough'])('where the truth is %s', (kind) => {
  const runs = range(20).map((seed) => {
    const known = world(seed, kind);
    let belief;
    return { known, belief: () => (belief ??= searched(known, 200, 25)) };
  });

  const searchRegret = () =>
    mean(runs.map(({ known, belief }) => regretOf(known, recommend(belief()).byOpponent)));
  const evenRegret = (budget, proof) =>
    mean(runs.flatMap(({ known }) => range(10).map(() => regretOf(known, evenSplit(known, budget, proof)))));

  // Three standard errors keep its false winners to about 5% too, among its 45 comparisons.
  it('200 matches leave less regret than 400 split evenly and judged with the same care', () => {
    expect(searchRegret()).toBeLessThan(evenRegret(400, 3));
  });

  it('and less than 200 split evenly whose best means are taken on trust', () => {
    expect(searchRegret()).toBeLessThan(evenRegret(200, 0));
  });

  it('the intervals cover', () => {
    const covered = runs.flatMap(({ known, belief }) =>
      known.truth.flatMap((row, opponent) =>
        range(1, row.length).map((tactic) => {
          const { value, deviation } = belief().gain(tactic, 0, [opponent]);
          return Number(Math.abs(value - (row[tactic] - row[0])) <= 1.96 * deviation);
        }),
      ),
    );
    expect(mean(covered)).toBeGreaterThan(0.9);
  });
});

it('among equal tactics, claims a winner in at most 5% of runs', () => {
  const claims = range(100).map((seed) => {
    const found = recommend(searched(world(seed, 'equal'), 60, 30));
    return Number([found.default, ...found.byOpponent].some((tactic) => tactic !== 0));
  });
  expect(mean(claims)).toBeLessThanOrEqual(0.05);
});

describe('with plain results', () => {
  const candidates = ['stock', 'good', 'better', 'bad'].map((name) => ({ name, tactic: {} }));
  const results = (opponent, margins) =>
    margins.flatMap((margin, tactic) =>
      [0, 1, 2].map((theirs) => ({ opponent, tactic, ours: 7 + margin, theirs })),
    );

  it('plays a clear loser no more', () => {
    const belief = new Belief(1, candidates, results(0, [0, 5, 6, -7]));
    const played = nextMatches(belief, 10, { opponents: [0], tactics: 4 }).map(({ tactic }) => tactic);
    expect(new Set(played)).toEqual(new Set([1, 2]));
  });

  it('leaves the default only against the opponent who calls for it', () => {
    const outcomes = [
      [0, 9, 0, 0],
      [0, 9, 0, 0],
      [0, 0, 9, 0],
    ].flatMap((margins, at) => results(at, margins));
    expect(recommend(new Belief(3, candidates, outcomes))).toEqual({ default: 1, byOpponent: [1, 1, 2] });
  });

  it('has something to play even with one tactic', () => {
    const belief = new Belief(2, candidates.slice(0, 1), []);
    const played = nextMatches(belief, 4, { opponents: [0, 1], tactics: 1 });
    expect(played.map(({ opponent }) => opponent)).toEqual([0, 1, 0, 1]);
  });
});

it('tries a range at its ends and its middle, and many ranges at a few points each', () => {
  const one = candidatesOf({ stock: { settings: {} }, deep: { settings: { line: [-12, 0] } } }, 'stock');
  expect(one.map(({ name, tactic }) => [name, tactic.settings.line])).toEqual([
    ['stock', undefined],
    ['deep', -6],
    ['deep.1', -12],
  ]);
  const many = candidatesOf(
    { all: { settings: { a: [0, 100], b: [0, 100], c: [0, 100], d: [0, 100] } } },
    'all',
  );
  expect(many).toHaveLength(17);
  expect(new Set(many.map(({ tactic }) => tactic.settings.c)).size).toBe(17);
});
