import { expect, test } from 'vitest';
import { meanInterval, rateInterval } from '../../src/support/intervals.ts';

test("a rate gets Wilson's interval", () => {
  const { low, high } = rateInterval(81, 263);
  expect(low).toBeCloseTo(0.2553, 4);
  expect(high).toBeCloseTo(0.3662, 4);
});

test("a mean gets Student's interval", () => {
  expect(meanInterval([1, 2, 3]).high).toBeCloseTo(2 + 4.303 / Math.sqrt(3), 3);
  expect(meanInterval([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]).low).toBeCloseTo(3.334, 2);
});
