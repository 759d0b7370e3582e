import { expect, test } from 'vitest';
import { mean } from '../../src/support/intervals.ts';
import { Random } from '../../src/support/random.ts';

test('a restored state repeats the draws that followed it', () => {
  const [first, second] = [new Random(1), new Random(2)];
  first.next();
  second.restore(first.save());
  expect([second.next(), second.normal()]).toEqual([first.next(), first.normal()]);
});

test('the first draws of neighbouring seeds are spread evenly', () => {
  const draws = Array.from({ length: 2000 }, (_, seed) => new Random(seed).next());
  expect(mean(draws)).toBeCloseTo(0.5, 1);
  expect(mean(draws.slice(1).map((draw, i) => Math.abs(draw - draws[i])))).toBeCloseTo(1 / 3, 1);
});
