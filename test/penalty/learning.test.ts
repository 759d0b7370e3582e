import { describe, expect, test } from 'vitest';
import { blankPolicy } from '../../src/penalty/spot/learning/blank-policy.ts';
import { emptyTable, explore, greedy, update } from '../../src/penalty/spot/learning/choice-table.ts';
import { loadSettings, presetNames } from '../../src/penalty/spot/learning/settings.ts';
import { evaluatePenalties } from '../../src/penalty/spot/runs/evaluate.ts';
import { History } from '../../src/penalty/spot/runs/history.ts';
import { trainPenalties } from '../../src/penalty/spot/runs/train.ts';
import { Random } from '../../src/support/random.ts';

const paper = loadSettings('paper');
const preset = (name, episodes) => ({ ...loadSettings(name), episodes });
const draws = (table, learner, count = 2000) => {
  const random = new Random(1);
  return Array.from({ length: count }, () => explore(table, learner, random).join());
};
const shareOf = (list, item) => list.filter((each) => each === item).length / list.length;

describe("the study's learner", () => {
  test('a second choice averages its rewards, and a first choice the best value that it led to', () => {
    const table = emptyTable(2, 2, 0);
    for (const reward of [1, 0, 1]) update(table, [1, 0], reward, 0);
    expect(table.values[1][0]).toBeCloseTo(2 / 3);
    expect(table.firstValues[1]).toBeCloseTo((0 + 1 + 0.5) / 3);
    expect(table.uses).toEqual([
      [0, 0],
      [3, 0],
    ]);
  });

  test('ties are broken at random', () => {
    const chosen = draws(emptyTable(2, 2, 0), { ...paper.kicker.learner, epsilon: 0 });
    for (const pair of ['0,0', '0,1', '1,0', '1,1']) expect(shareOf(chosen, pair)).toBeCloseTo(0.25, 1);
  });

  test('each choice is random with chance ε, which can decay', () => {
    const table = emptyTable(2, 2, 0);
    for (let i = 0; i < 100; i++) update(table, [1, 1], 1, 0);
    const learner = { ...paper.kicker.learner, epsilon: 0.8 };
    expect(shareOf(draws(table, learner), '1,1')).toBeCloseTo(0.6 ** 2, 1);
    expect(shareOf(draws(table, { ...learner, epsilonHalfLife: 50 }), '1,1')).toBeCloseTo(0.9 ** 2, 1);
  });

  test('optimistic values draw it to untried choices, but are not its result', () => {
    const table = emptyTable(1, 2, 1);
    for (const reward of [1, 0]) update(table, [0, 0], reward, 0);
    const learner = { ...paper.kicker.learner, epsilon: 0 };
    expect(new Set(draws(table, learner, 20))).toEqual(new Set(['0,1']));
    expect(greedy(table, learner)).toEqual([0, 0]);
  });

  test('three kickers take turns, each with a table of 12 by 9', async () => {
    const { policy } = await trainPenalties({ settings: preset('paper', 30) });
    const shapes = policy.kicker.tables.map(({ unum, uses }) => [
      unum,
      uses.flat().length,
      uses.flat().reduce((a, b) => a + b),
    ]);
    expect(shapes).toEqual([
      [2, 108, 10],
      [3, 108, 10],
      [4, 108, 10],
    ]);
  });
});

test('one unlucky miss does not bury a target', () => {
  const table = emptyTable(12, 2, 0);
  update(table, [0, 0], 0, 0);
  for (let i = 0; i < 12_000; i++) update(table, [i % 12, 1], Number(i % 25 > 0), 0);
  expect(draws(table, loadSettings('default').kicker.learner, 1)[0]).toMatch(/,0$/);
});

test('the default learner aims a metre inside a post, and beats the scripted kicker', async () => {
  const { summary, policy } = await trainPenalties({ settings: preset('default', 1500) });
  expect(Math.abs(summary.best.targetY)).toBe(6.01);
  const [learned, scripted] = await evaluatePenalties({ policy, episodes: 1000 });
  expect(learned.low).toBeGreaterThan(scripted.high);
});

test('the scripted goalie covers both sides alike', async () => {
  const rows = await evaluatePenalties({ policy: blankPolicy(paper), each: 'target', episodes: 400 });
  const rates = rows.map(({ rate }) => rate);
  for (const [index, expected] of [0.48, 0.87, 0.31, 0.18, 0].entries()) {
    expect(Math.abs(rates[index] - expected)).toBeLessThan(0.08);
    expect(Math.abs(rates[8 - index] - expected)).toBeLessThan(0.08);
  }
});

test('a learned goalie concedes fewer than the scripted one', async () => {
  const { policy } = await trainPenalties({ settings: preset('goalie', 1500) });
  const [learned, scripted] = await evaluatePenalties({ policy, episodes: 500 });
  expect([learned.goalie, scripted.goalie]).toEqual(['policy', 'scripted']);
  expect(learned.high).toBeLessThan(scripted.low);
});

test('a goalie trained on the scripted kicker guards both corners', async () => {
  const { policy: against } = await trainPenalties({ settings: preset('goalie', 3000) });
  const policy = blankPolicy({ ...paper, kicker: { ...paper.kicker, targets: [-6.01, 6.01] } });
  const rows = await evaluatePenalties({ policy, against, each: 'target', episodes: 400 });
  for (const row of [0, 2]) expect(rows[row].high).toBeLessThan(rows[row + 1].low);
});

test.each(presetNames())('the preset %s trains, and nearly every kick is taken in time', async (name) => {
  const { summary } = await trainPenalties({ settings: preset(name, 300) });
  expect(summary.outcomes.goal).toBeGreaterThan(60);
  expect(summary.outcomes.time).toBeLessThan(30);
});

test('fullstate players score as those on noisy senses do', async () => {
  const options = { policy: blankPolicy(loadSettings('goalie')), episodes: 500 };
  const [noisy, exact] = [
    await evaluatePenalties(options),
    await evaluatePenalties({ ...options, fullstate: true }),
  ];
  expect(Math.abs(noisy[1].rate - exact[1].rate)).toBeLessThan(0.06);
});

test('a history goes on from its stored form', () => {
  const first = new History();
  for (let i = 0; i < 11; i++) first.push(i % 3 === 0);
  const second = new History(11, first.toBase64());
  for (let i = 11; i < 30_000; i++) second.push(i % 3 === 0);
  expect(second.goals(0, 30_000)).toBe(10_000);
  expect(second.rate(-500, 3)).toBeCloseTo(1 / 3);
});
