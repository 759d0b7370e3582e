import fc from 'fast-check';
import { EigenvalueDecomposition, Matrix } from 'ml-matrix';
import { expect, test } from 'vitest';
import { poolJudgements, scoreJudgements } from '../../src/similarity/judgements.ts';
import { ranksOf, spearman } from '../../src/similarity/ranks.ts';

test('consistent judgements give back their weights', () => {
  const weights = [0.5, 0.1, 0.25, 0.15];
  const score = scoreJudgements(weights.map((a) => weights.map((b) => a / b)));
  expect(score.similarity).toEqual(weights.map((weight) => expect.closeTo(weight, 12)));
  expect(score.consistencyIndex).toBeCloseTo(0, 12);
});

test("any answers give the matrix's principal eigenpair", () => {
  const step = fc.integer({ min: -8, max: 8 }).map((at) => (at < 0 ? 1 / (1 - at) : 1 + at));
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 7 }),
      fc.array(step, { minLength: 49, maxLength: 49 }),
      (n, steps) => {
        const entry = (i, j) => (i === j ? 1 : i < j ? steps[7 * i + j] : 1 / steps[7 * j + i]);
        const matrix = Array.from({ length: n }, (_, i) => Array.from({ length: n }, (_, j) => entry(i, j)));
        const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(new Matrix(matrix));
        const largest = Math.max(...realEigenvalues);
        const vector = eigenvectorMatrix.getColumn(realEigenvalues.indexOf(largest));
        const sum = vector.reduce((a, b) => a + b);
        const score = scoreJudgements(matrix);
        expect(score.consistencyIndex).toBeCloseTo((largest - n) / (n - 1), 8);
        expect(score.similarity).toEqual(vector.map((value) => expect.closeTo(value / sum, 8)));
      },
    ),
  );
});

test('opposite judgements pool to a draw', () => {
  const judged = (times) => [
    [1, times],
    [1 / times, 1],
  ];
  expect(poolJudgements([judged(5), judged(1 / 5)])[0][1]).toBeCloseTo(1, 12);
});

test('ties share their places, and count in the correlation as in SciPy', () => {
  expect(ranksOf([5, 1, 5, 7, 0.1 + 0.2, 0.3])).toEqual([4.5, 3, 4.5, 6, 1.5, 1.5]);
  expect(spearman([1, 2, 3, 4, 5], [5, 6, 7, 8, 7])).toBeCloseTo(0.8207826816681233, 12);
  expect(spearman([1, 2, 3], [4, 4, 4])).toBeNull();
});
