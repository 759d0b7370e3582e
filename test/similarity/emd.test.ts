import fc from 'fast-check';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { earthMoversDistance, partialEarthMoversDistance } from '../../src/similarity/emd.ts';
import { awkwardTables, cloud } from './tables.ts';

const highs = await loadHighs();
const total = (kicks) => kicks.reduce((sum, { length }) => sum + length, 0);

/** The definition as a linear programme: the lighter table is served in full, within the other's supplies. */
function linearProgramme(first, second) {
  const [a, b] = total(first) >= total(second) ? [first, second] : [second, first];
  const costs = a.flatMap((p, i) => b.map((q, j) => `${Math.hypot(p.x - q.x, p.y - q.y)} f${i}_${j}`));
  const supplies = a.map((p, i) => `${b.map((_, j) => `f${i}_${j}`).join(' + ')} <= ${p.length}`);
  const demands = b.map((q, j) => `${a.map((_, i) => `f${i}_${j}`).join(' + ')} = ${q.length}`);
  const { Status, ObjectiveValue } = highs.solve(
    `Minimize\n${costs.join('\n+ ')}\nSubject To\n${[...supplies, ...demands].join('\n')}\nEnd`,
  );
  expect(Status).toBe('Optimal');
  return ObjectiveValue / total(b);
}

const scaled = (kicks) => kicks.map((kick) => ({ ...kick, length: (1000 * kick.length) / total(kicks) }));

function expectOptimal(a, b) {
  for (const [measure, best] of [
    [partialEarthMoversDistance, linearProgramme(a, b)],
    [earthMoversDistance, linearProgramme(scaled(a), scaled(b))],
  ]) {
    expect(Math.abs(measure(a, b) - best)).toBeLessThan(1e-9 * (1 + best));
    expect(Math.abs(measure(b, a) - best)).toBeLessThan(1e-9 * (1 + best));
  }
}

const weighty = (most) => awkwardTables(most).filter((kicks) => total(kicks) > 0);

test('equals the optimum with coincident points and zero weights', () => {
  fc.assert(fc.property(weighty(25), weighty(25), expectOptimal), { numRuns: 150 });
});

test('equals the optimum when the totals are equal', () => {
  fc.assert(
    fc.property(weighty(25), weighty(25), (a, places) => {
      const b = a.map(({ length }, index) => ({ ...places[index % places.length], length })).reverse();
      expectOptimal(a, b);
    }),
    { numRuns: 60 },
  );
});

test('equals the optimum on a grid of equal weights, where every pivot ties', () => {
  const grid = (shift) =>
    Array.from({ length: 81 }, (_, at) => ({ x: (at % 9) + shift, y: Math.floor(at / 9), length: 1 }));
  expect(earthMoversDistance(grid(0), grid(3))).toBeCloseTo(3, 10);
  expectOptimal(grid(0), grid(0.5).slice(20));
});

test.each([
  [1, 400],
  [3, 900],
  [120, 130],
])('equals the optimum for %i against %i kicks', (few, many) => {
  expectOptimal(cloud(1, few), cloud(2, many, { x: 15 }));
  const heavy = cloud(3, few).map((kick) => ({ ...kick, length: (kick.length * 2 * many) / few }));
  expectOptimal(heavy, cloud(4, many));
});

test('a table is at 0 from itself, and at the shift from its shifted copy', () => {
  const kicks = cloud(1, 1500);
  const shifted = kicks.map((kick) => ({ ...kick, x: kick.x + 3, y: kick.y + 4 }));
  expect(earthMoversDistance(kicks, kicks)).toBeCloseTo(0, 10);
  expect(earthMoversDistance(kicks, shifted)).toBeCloseTo(5, 8);
});

test('a table with no length, or a negative one, is an error', () => {
  expect(() => earthMoversDistance([{ x: 0, y: 0, length: 0 }], cloud(1, 3))).toThrow('longer than 0');
  expect(() => earthMoversDistance([{ x: 0, y: 0, length: -1 }], cloud(1, 3))).toThrow('0 or more');
});

test('a small table is nearest to its like, and only under partial EMD to a large one', () => {
  const [match, alike, large] = [cloud(1, 100), cloud(2, 100), cloud(3, 3000, { x: 15 })];
  expect(earthMoversDistance(match, alike)).toBeLessThan(earthMoversDistance(match, large));
  expect(partialEarthMoversDistance(match, large)).toBeLessThan(partialEarthMoversDistance(match, alike));
});
