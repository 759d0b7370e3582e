import type { KickPoint } from '../similarity/kernels.ts';
import { DEFAULT_METRICS, kickDistance, type Metric } from '../similarity/metrics.ts';
import { ranksOf } from '../similarity/ranks.ts';

export interface NamedKicks {
  name: string;
  kicks: readonly KickPoint[];
}

type PerMetric = Partial<Record<Metric, number>>;

/** A team's distances from the target, their ranks among the others', and the milliseconds that each took. */
export type Comparison = { name: string; kicks: number; rank: PerMetric; ms: PerMetric } & PerMetric;

export function compareTeams(
  target: readonly KickPoint[],
  others: readonly NamedKicks[],
  metrics: readonly Metric[] = DEFAULT_METRICS,
  now: () => number = () => performance.now(),
): Comparison[] {
  const rows = others.map(({ name, kicks }): Comparison => ({ name, kicks: kicks.length, rank: {}, ms: {} }));
  for (const metric of metrics) {
    const distances = others.map(({ kicks }, index) => {
      const start = now();
      const distance = (rows[index][metric] = kickDistance(metric, target, kicks));
      rows[index].ms[metric] = Math.round(100 * (now() - start)) / 100;
      return distance;
    });
    ranksOf(distances).forEach((rank, index) => (rows[index].rank[metric] = rank));
  }
  return rows.map(({ name, kicks, rank, ms, ...distances }) => ({ name, ...distances, ms, rank, kicks }));
}
