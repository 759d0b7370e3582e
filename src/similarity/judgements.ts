import { mean } from '../support/intervals.ts';

/** Entry [i][j] says how many times more like the target team i is than team j; [j][i] is its reciprocal. */
export type Judgements = readonly (readonly number[])[];

export interface JudgementScore {
  /** The principal eigenvector, scaled to sum 1. */
  similarity: number[];
  lambdaMax: number;
  /** (lambdaMax - n) / (n - 1): 0 when every judgement follows from the others. */
  consistencyIndex: number;
}

/** A positive matrix has one dominant eigenvector, which repeated multiplication finds. */
export function scoreJudgements(matrix: Judgements): JudgementScore {
  const n = matrix.length;
  let similarity = matrix.map(() => 1 / n);
  let lambdaMax = n;
  for (let step = 0, change = 1; change > 1e-15 && step < 10_000; step++) {
    const product = matrix.map((row) => row.reduce((sum, entry, j) => sum + entry * similarity[j], 0));
    lambdaMax = product.reduce((sum, value) => sum + value, 0);
    change = Math.max(...product.map((value, i) => Math.abs(value / lambdaMax - similarity[i])));
    similarity = product.map((value) => value / lambdaMax);
  }
  return { similarity, lambdaMax, consistencyIndex: Math.max(0, (lambdaMax - n) / Math.max(1, n - 1)) };
}

/** Several people's judgements as one, by the geometric mean: the only mean that keeps them reciprocal. */
export function poolJudgements(matrices: readonly Judgements[]): Judgements {
  return matrices[0].map((row, i) =>
    row.map((_, j) => Math.exp(mean(matrices.map((matrix) => Math.log(matrix[i][j]))))),
  );
}
