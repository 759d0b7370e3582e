import type { KickPoint } from '../similarity/kernels.ts';
import { distanceMatrix, distanceRows, mirrored, type Metric } from '../similarity/metrics.ts';
import { onAllCores } from '../support/parallel.ts';

/** Rough microseconds for each kick in a pair. */
const COST = { js: 0.02, l2: 0.7, emd: 12, 'partial-emd': 12 };
/** A shorter job is over before a thread has started and warmed up. */
const LONG_MICROSECONDS = 1.5e6;

/** `distanceMatrix`, on all cores and with reports of progress when the job is long. */
export async function allPairs(
  metric: Metric,
  teams: readonly { kicks: readonly KickPoint[] }[],
  onProgress?: (done: number, total: number) => void,
): Promise<number[][]> {
  const tables = teams.map(({ kicks }) => kicks.map(({ x, y, length }) => ({ x, y, length })));
  const kicks = tables.reduce((count, { length }) => count + length, 0);
  if (COST[metric] * kicks * (tables.length - 1) < LONG_MICROSECONDS) return distanceMatrix(metric, tables);
  // The longest rows go first, so that no core is left alone with one at the end.
  const order = [...tables.keys()].reverse();
  const rows = new Array<number[]>(tables.length);
  let done = 0;
  const worker = { name: 'distance-row', data: { metric, tables } };
  await onAllCores(order, distanceRows(metric, tables), worker, (row) => {
    rows[row.length] = row;
    onProgress?.((done += row.length), (tables.length * (tables.length - 1)) / 2);
  });
  return mirrored(rows);
}
