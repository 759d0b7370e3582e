import fc from 'fast-check';
import { readKickTable } from '../../src/analysis/kick-table.ts';
import { Random } from '../../src/support/random.ts';
import { shared } from '../support/shared.ts';

export const referenceTable = (team: string) => readKickTable(shared(`reference/kicks/${team}.csv`));

/** Kicks around a place, with y following x as closely as `correlation` says. */
export function cloud(seed: number, count: number, { x = 0, y = 0, correlation = 0 } = {}) {
  const random = new Random(seed);
  return Array.from({ length: count }, () => {
    const along = random.normal();
    const across = correlation * along + Math.sqrt(1 - correlation ** 2) * random.normal();
    return { x: x + 20 * along, y: y + 14 * across, length: 7 * Math.abs(random.normal()) };
  });
}

/** Tables whose kicks often coincide, line up or have no length. */
export function awkwardTables(maxLength: number) {
  const hundredths = (min, max) => fc.integer({ min, max }).map((whole) => whole / 100);
  const place = fc.oneof(fc.integer({ min: -1, max: 1 }), hundredths(-5000, 5000));
  const length = fc.oneof(fc.integer({ min: 0, max: 2 }), hundredths(0, 4000));
  return fc.array(fc.record({ x: place, y: place, length }), { minLength: 1, maxLength, size: 'max' });
}
