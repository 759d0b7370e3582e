import { indexOfMax, softmax, type Tally } from './tally.ts';

/** The evidence as it stood at a cycle. */
export interface Mark {
  cycle: number;
  tally: Tally;
}

export interface ChangePoint {
  /** Index of the mark at which the play changed. */
  at: number;
  from: number;
  to: number;
}

export const CT = { odds: 60, least: 3 };

/**
 * Looks for a mark that parts the play into two profiles' play. With b and a the probabilities before and after it,
 * the Bayes factor for a change there is (1 - Σ b a) / ((K - 1) Σ b a); it is summed over the marks.
 */
export function findChange(marks: readonly Mark[], weights: readonly number[]): ChangePoint | undefined {
  const first = marks[0].tally;
  const last = marks[marks.length - 1].tally;
  const candidates: (ChangePoint & { odds: number })[] = [];
  let total = 0;
  for (let at = CT.least; at < marks.length - CT.least; at++) {
    const before = softmax(marks[at].tally.scoresSince(first, weights));
    const after = softmax(last.scoresSince(marks[at].tally, weights));
    let same = 1e-12;
    for (let team = 0; team < before.length; team++) same += before[team] * after[team];
    const odds = Math.max(0, 1 - same) / same / Math.max(1, before.length - 1);
    candidates.push({ at, from: indexOfMax(before), to: indexOfMax(after), odds });
    total += odds;
  }
  if (total < CT.odds) return undefined;
  let passed = 0;
  const median = candidates.find(({ odds }) => (passed += odds) >= total / 2)!;
  return median.from === median.to ? undefined : median;
}
