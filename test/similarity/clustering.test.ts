import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clusterTree, cutTree, joinsOf, LINKAGES } from '../../src/similarity/clustering.ts';

const matrixOf = (places: number[]) => places.map((a) => places.map((b) => Math.abs(a - b)));

/** The definition: join the nearest two clusters, again and again. */
function heightsByDefinition(matrix, linkage) {
  const combine = {
    average: (values) => values.reduce((a, b) => a + b) / values.length,
    complete: (values) => Math.max(...values),
    single: (values) => Math.min(...values),
  }[linkage];
  let clusters = matrix.map((_, index) => [index]);
  const heights = [];
  while (clusters.length > 1) {
    const [{ a, b, height }] = clusters
      .flatMap((a, index) => clusters.slice(index + 1).map((b) => ({ a, b })))
      .map(({ a, b }) => ({ a, b, height: combine(a.flatMap((i) => b.map((j) => matrix[i][j]))) }))
      .sort((p, q) => p.height - q.height);
    clusters = [...clusters.filter((cluster) => cluster !== a && cluster !== b), [...a, ...b]];
    heights.push(height);
  }
  return heights;
}

test.each(LINKAGES)('%s linkage joins at the heights that its definition gives', (linkage) => {
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.integer({ min: 1, max: 1e6 }), { minLength: 2, maxLength: 12 }),
      (seeds) => {
        const matrix = matrixOf(seeds.map((seed) => Math.sin(seed)));
        const heights = joinsOf(clusterTree(matrix, linkage)).map(({ height }) => height);
        expect(heights).toEqual(
          heightsByDefinition(matrix, linkage).map((height) => expect.closeTo(height, 12)),
        );
      },
    ),
  );
});

test('a cut leaves the natural groups', () => {
  const tree = clusterTree(matrixOf([0, 50, 1, 20, 52]));
  expect(cutTree(tree, 3).map(({ members }) => members)).toEqual([[0, 2], [3], [1, 4]]);
  expect(cutTree(tree, 9)).toHaveLength(5);
});

test('equal distances end in one tree', () => {
  expect(clusterTree(matrixOf([1, 1, 1, 1])).members.toSorted()).toEqual([0, 1, 2, 3]);
});
