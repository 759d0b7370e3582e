import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Matrix, determinant, inverse, covariance } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import {
  Density,
  densityAt,
  jensenShannon,
  l2Distance,
  quickJensenShannon,
} from '../../src/similarity/density.ts';
import { kickDistance } from '../../src/similarity/metrics.ts';
import { Random } from '../../src/support/random.ts';
import { hasShared, shared } from '../support/shared.ts';
import { awkwardTables, cloud, referenceTable } from './tables.ts';

const rowsOf = (kicks) => new Matrix(kicks.map(({ x, y, length }) => [x, y, length]));
const kernelOf = (kicks) => covariance(rowsOf(kicks)).mul(kicks.length ** (-2 / 7));

/** The mean of Gaussians on the kicks, summed term by term. */
function mixture(kicks, shape = kernelOf(kicks)) {
  const [a, b, c, , d, e, , , f] = inverse(shape).to1DArray();
  const scale = kicks.length * Math.sqrt((2 * Math.PI) ** 3 * determinant(shape));
  return (at) =>
    kicks.reduce((sum, kick) => {
      const [x, y, z] = [kick.x - at.x, kick.y - at.y, kick.length - at.length];
      return sum + Math.exp(-(a * x * x + d * y * y + f * z * z) / 2 - b * x * y - c * x * z - e * y * z);
    }, 0) / scale;
}

function closedFormL2(a, b) {
  const product = (p, q) => {
    const blurred = mixture(p, kernelOf(p).add(kernelOf(q)));
    return q.reduce((sum, kick) => sum + blurred(kick), 0) / q.length;
  };
  return product(a, a) + product(b, b) - 2 * product(a, b);
}

/** JS as the mean of 1 - H(p / (p + q)) over draws from the two densities. */
function sampledJs(a, b, draws = 60_000) {
  const random = new Random(1);
  const [p, q] = [mixture(a), mixture(b)];
  let entropy = 0;
  for (const kicks of [a, b]) {
    const offsets = rowsOf(kicks).center('column').to2DArray();
    const scale = kicks.length ** (-1 / 7) / Math.sqrt(kicks.length - 1);
    for (let draw = 0; draw < draws / 2; draw++) {
      const at = { ...kicks[draw % kicks.length] };
      // A normal blend of the kicks' offsets has the sample's covariance.
      for (const [x, y, length] of offsets) {
        const weight = scale * random.normal();
        at.x += weight * x;
        at.y += weight * y;
        at.length += weight * length;
      }
      const share = 1 / (1 + q(at) / p(at));
      for (const part of [share, 1 - share]) if (part > 0) entropy -= part * Math.log2(part);
    }
  }
  return 1 - entropy / draws;
}

const error = (value, truth) => Math.abs(value / truth - 1);

describe.skipIf(!hasShared)('on real kicks', () => {
  test('the distances match SciPy and POT', () => {
    const { target, distances } = JSON.parse(readFileSync(shared('reference/expected.json'), 'utf8'));
    for (const [team, expected] of Object.entries(distances)) {
      const [a, b] = [referenceTable(target), referenceTable(team)];
      expect(error(kickDistance('js', a, b), expected.js)).toBeLessThan(0.002);
      expect(error(quickJensenShannon(new Density(a), new Density(b)), expected.js)).toBeLessThan(0.01);
      expect(error(kickDistance('l2', a, b), expected.l2)).toBeLessThan(0.002);
      expect(error(kickDistance('emd', a, b), expected.emdEqualTotals)).toBeLessThan(1e-8);
      expect(error(kickDistance('partial-emd', a, b), expected.emd)).toBeLessThan(1e-8);
    }
  });

  test('the quick JS of a match in progress is within 1% of the exact one', () => {
    const stored = ['HELIOS_base', 'WingLeft', 'Starter'].map((team) => new Density(referenceTable(team)));
    for (const team of ['HELIOS_base', 'WingLeft', 'WEBase']) {
      for (const count of [20, 60, 200, 600]) {
        const live = new Density(referenceTable(team).slice(0, count));
        for (const profile of stored) {
          expect(error(quickJensenShannon(live, profile), jensenShannon(live, profile))).toBeLessThan(0.01);
        }
      }
    }
  });
});

test.each([
  ['alike', cloud(1, 300), cloud(2, 300)],
  ['of very unequal size', cloud(3, 20), cloud(4, 1500, { x: 10 })],
  ['correlated', cloud(5, 200, { correlation: 0.999 }), cloud(6, 200, { correlation: 0.999 })],
  ['crossing', cloud(7, 200, { correlation: 0.99 }), cloud(8, 200, { correlation: -0.99 })],
  ['far apart', cloud(9, 50), cloud(10, 50, { x: 900 })],
])('L2 of tables that are %s equals the closed form', (_, a, b) => {
  expect(error(kickDistance('l2', a, b), closedFormL2(a, b))).toBeLessThan(0.003);
});

test.each([
  ['shifted', cloud(1, 20), cloud(2, 40, { x: 25 })],
  ['correlated', cloud(3, 25, { correlation: 0.999 }), cloud(4, 25, { x: 20, y: 14, correlation: 0.999 })],
  ['crossing', cloud(5, 25, { correlation: 0.99 }), cloud(6, 25, { correlation: -0.99 })],
])('JS of tables that are %s agrees with sampling', (_, a, b) => {
  expect(error(kickDistance('js', a, b), sampledJs(a, b))).toBeLessThan(0.01);
});

test('the quick JS against a very large table is within 1% of the exact one', () => {
  const stored = new Density(cloud(1, 60_000));
  for (const live of [cloud(2, 20), cloud(3, 600), cloud(4, 600, { x: 15 })].map(
    (kicks) => new Density(kicks),
  )) {
    expect(error(quickJensenShannon(live, stored), jensenShannon(live, stored))).toBeLessThan(0.01);
  }
});

test('the density at a point is the sum of its kernels', () => {
  const kicks = cloud(1, 200, { correlation: 0.6 });
  const [value] = densityAt(new Density(kicks), Float32Array.of(3, -2, 5));
  expect(error(value, mixture(kicks)({ x: 3, y: -2, length: 5 }))).toBeLessThan(0.01);
});

test('few, identical or collinear kicks give sound, symmetric distances', () => {
  fc.assert(
    fc.property(awkwardTables(6), awkwardTables(40), (first, second) => {
      const [a, b] = [new Density(first), new Density(second)];
      for (const divergence of [jensenShannon(a, b), quickJensenShannon(a, b)]) {
        expect(divergence).toBeGreaterThanOrEqual(0);
        expect(divergence).toBeLessThanOrEqual(1);
      }
      expect(jensenShannon(b, a)).toBeCloseTo(jensenShannon(a, b), 3);
      expect(quickJensenShannon(a, new Density(first))).toBeCloseTo(0, 9);
      expect(l2Distance(a, b)).toBeGreaterThanOrEqual(0);
      expect(l2Distance(a, b)).toBeLessThan(Infinity);
    }),
  );
});

test('outliers along every axis leave the lattice bounded, and a table near 0 from its copy', () => {
  const far = ['x', 'y', 'length'].map((axis) => ({ x: 0, y: 0, length: 0, [axis]: 1e6 }));
  const [a, b] = [1, 2].map(() => new Density([...cloud(1, 20_000), ...far]));
  expect(a.sketch.table.cells.length).toBeLessThanOrEqual(2 ** 21);
  expect(jensenShannon(a, b)).toBeLessThan(0.001);
  expect(quickJensenShannon(a, b)).toBeLessThan(0.002);
});

test('no kicks, or a kick that is not a number, is an error', () => {
  expect(() => new Density([])).toThrow('at least one kick');
  expect(() => new Density([{ x: NaN, y: 0, length: 1 }])).toThrow('finite');
});
