import { expect, it } from 'vitest';
import { describeResult } from '../../src/cli/match-results.ts';
import { doubtsAbout, resultFor, summarise } from '../../src/launch/results.ts';
import { ServerReport } from '../../src/launch/server-report.ts';

it("reads a match from the server's output, however that is cut up", () => {
  const report = new ServerReport();
  const output = `A new (v18) player (A_1 1) connected.\nA new (v18) player (B 1) connected.\nA new (v18) player (B 2) connected.
A player disconnected : (B 2)\nFinal score: 3-4\nA player disconnected : (A_1 1)\nWaiting after end of match
Game Results:\n\t'A_1' vs 'B'\n\tScore: 2 - 2\n \tPenalties: 3 (5) - 4 (5)\n`;
  for (const piece of output.match(/[^]{1,7}/g)) report.read(piece);
  report.read('Someone missed a cycle at 12\n');
  const result = resultFor('r', {
    ...report,
    winner: report.winner,
    names: { l: report.teams[0], r: report.teams[1] },
  });
  expect(describeResult(result)).toBe('B (right) 2-2 A_1 (penalties 4-3), won');
  expect(doubtsAbout(result)).toEqual([
    'the server waited in vain for a client in 1 cycle',
    'B fielded only 2 of 11',
    'B lost 1 by red card or crash',
    'A_1 fielded only 1 of 11',
  ]);
});

it.each([
  ['Penalties: 9 (11) - 8 (10)', null],
  ['Penalties: 8 (10) - 8 (11)', null],
  ['Penalties: 9 (11) - 8 (10)\nCoin Toss Winner: Right Team', 'r'],
  ['Penalties: 3 (5) - 4 (4)', 'r'],
  ['Penalties: 5 (5) - 3 (4)', 'l'],
  ['Penalties: 7 (7) - 6 (7)', 'l'],
  ['', null],
])("takes the referee's verdict on a level match with %j", (lines, winner) => {
  const report = new ServerReport();
  report.read(`Score: 1 - 1\n${lines}\n`);
  expect(report.winner).toBe(winner);
});

it('sums up with intervals that keep goals above zero', () => {
  const match = (outcome, ours, theirs) => ({ outcome, goals: { ours, theirs } });
  const summary = summarise([match('won', 3, 0), match('lost', 0, 1)]);
  expect(summary.won.value).toBe(0.5);
  expect(summary.goalsFor).toMatchObject({ value: 1.5, low: 0 });
  expect(summary.goalDifference.low).toBeCloseTo(1 - 12.706 * 2);
});
