import { workerData } from 'piscina';
import type { KickPoint } from '../similarity/kernels.ts';
import { distanceRows, type Metric } from '../similarity/metrics.ts';

const { metric, tables } = workerData as { metric: Metric; tables: KickPoint[][] };

export default distanceRows(metric, tables);
