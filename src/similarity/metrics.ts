import { Density, jensenShannon, l2Distance, quickJensenShannon } from './density.ts';
import { earthMoversDistance, partialEarthMoversDistance } from './emd.ts';
import type { KickPoint } from './kernels.ts';

export const METRICS = ['js', 'l2', 'emd', 'partial-emd'] as const;

export type Metric = (typeof METRICS)[number];

/** Partial EMD says more about size than about play, so it has to be asked for. */
export const DEFAULT_METRICS: readonly Metric[] = ['js', 'l2', 'emd'];

type Kicks = readonly KickPoint[];

export function formatDistance(metric: Metric, value: number): string {
  return metric === 'l2' ? value.toExponential(2) : value.toFixed(metric === 'js' ? 4 : 3);
}

/** A distance between two kick tables, densities included. */
export function kickDistance(metric: Metric, a: Kicks, b: Kicks): number {
  if (metric === 'emd') return earthMoversDistance(a, b);
  if (metric === 'partial-emd') return partialEarthMoversDistance(a, b);
  return (metric === 'js' ? jensenShannon : l2Distance)(new Density(a), new Density(b));
}

/** With more tables than this, a matrix of JS is worth preparing each density for. */
const MANY_TABLES = 20;

/** Gives, for a table's index, its distances from the tables before it. */
export function distanceRows(metric: Metric, tables: readonly Kicks[]): (row: number) => number[] {
  if (metric !== 'js' || tables.length <= MANY_TABLES) {
    return (row) => tables.slice(0, row).map((kicks) => kickDistance(metric, kicks, tables[row]));
  }
  const densities = tables.map((kicks) => new Density(kicks));
  return (row) =>
    densities.slice(0, row).map((density) => quickJensenShannon(density, densities[row], Infinity));
}

/** The symmetric matrix whose rows up to the diagonal are given. */
export function mirrored(rows: readonly number[][]): number[][] {
  return rows.map((row, i) => [...row, 0, ...rows.slice(i + 1).map((below) => below[i])]);
}

/** The distances between all pairs of kick tables. */
export function distanceMatrix(metric: Metric, tables: readonly Kicks[]): number[][] {
  return mirrored([...tables.keys()].map(distanceRows(metric, tables)));
}
