import { indexOfMax, softmax, type ScoreSums } from './score-sums.ts';

/** The evidence as it stood at a cycle. */
export interface Mark {
  cycle: number;
  scoreSums: ScoreSums;
}

export interface ChangePoint {
  /** Index of the mark at which the play changed. */
  at: number;
  from: number;
  to: number;
}

/** A tactic lasts at least this many marks. */
const SHORTEST = 3;

/**
 * A team may change how it stands, or only how it kicks. The second shows better when the drift of its shape
 * over a match is played down. `emphasis` scales each channel's weight; `odds` is the evidence needed. Both
 * were tuned on the corpus: spliced matches for changes found, and whole ones for false alarms.
 */
const KINDS_OF_CHANGE = [
  { emphasis: [1.4, 1, 1.4], odds: 600 },
  { emphasis: [0.35, 1.3, 0], odds: 300 },
];

/** The mark that best parts one team's play from another's: where the running lead of the first peaks. */
function bestSplit(marks: readonly Mark[], weights: readonly number[], from: number, to: number): number {
  let lead = 0;
  const leads = marks.slice(1, -1).map(({ scoreSums }, previous) => {
    const scores = scoreSums.scoresSince(marks[previous].scoreSums, weights);
    return (lead += scores[from] - scores[to]);
  });
  return indexOfMax(leads) + 1;
}

/**
 * Looks for a mark that parts the play into two profiles' play. With b and a the probabilities before and after it,
 * the Bayes factor for a change there is (1 - Σ b a) / ((K - 1) Σ b a); it is summed over the marks.
 */
function testChange(
  marks: readonly Mark[],
  weights: readonly number[],
  needed: number,
): ChangePoint | undefined {
  const first = marks[0].scoreSums;
  const last = marks[marks.length - 1].scoreSums;
  let best = { from: 0, to: 0, odds: 0 };
  let total = 0;
  for (let at = SHORTEST; at < marks.length - SHORTEST; at++) {
    const before = softmax(marks[at].scoreSums.scoresSince(first, weights));
    const after = softmax(last.scoresSince(marks[at].scoreSums, weights));
    let same = Number.MIN_VALUE;
    for (let team = 0; team < before.length; team++) same += before[team] * after[team];
    const odds = Math.max(0, 1 - same) / same / Math.max(1, before.length - 1);
    if (odds > best.odds) best = { from: indexOfMax(before), to: indexOfMax(after), odds };
    total += odds;
  }
  const { from, to } = best;
  return total < needed || from === to ? undefined : { from, to, at: bestSplit(marks, weights, from, to) };
}

export function findChange(marks: readonly Mark[], weights: readonly number[]): ChangePoint | undefined {
  for (const { emphasis, odds } of KINDS_OF_CHANGE) {
    const found = testChange(
      marks,
      weights.map((weight, channel) => weight * emphasis[channel]),
      odds,
    );
    if (found) return found;
  }
  return undefined;
}
