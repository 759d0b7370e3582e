import { meanInterval, rateInterval, type Estimate } from '../../../support/intervals.ts';
import { WINDOW, type RunSummary } from './summary.ts';

/** The scoring rates that Ueno's study reports on server 13, over its first and last 500 kicks. */
const PUBLISHED = new Map<string, [number, number]>([
  ['paper, ε = 0', [0.276, 0.292]],
  ['paper, ε = 0.1', [0.334, 0.41]],
  ['paper, ε = 0.01', [0.284, 0.44]],
]);

/** The runs that differ only in their seed. */
export interface GroupSummary {
  label: string;
  server: RunSummary['server'];
  seeds: number;
  episodes: number;
  first500: Estimate;
  last500: Estimate;
  study: [number, number] | null;
}

/** Student's 95% interval over the seeds' rates; for one seed, Wilson's over its `kicks`. */
export function overSeeds(rates: number[], kicks: number): Estimate {
  if (rates.length === 1) return rateInterval(rates[0] * kicks, kicks);
  const { value, low, high } = meanInterval(rates);
  return { value, low: Math.max(0, low), high: Math.min(1, high) };
}

export function summariseGroup(runs: readonly RunSummary[]): GroupSummary {
  const [{ label, server, episodes }] = runs;
  const window = (key: 'first500' | 'last500') =>
    overSeeds(
      runs.map((run) => run[key]),
      Math.min(WINDOW, episodes),
    );
  const study = PUBLISHED.get(label) ?? null;
  return {
    label,
    server,
    seeds: runs.length,
    episodes,
    first500: window('first500'),
    last500: window('last500'),
    study,
  };
}

export function intervalText({ value, low, high }: Estimate): string {
  return `${value.toFixed(3)} (${low.toFixed(3)} to ${high.toFixed(3)})`;
}

/** The table of first and last 500 kicks, with the study's beside it where a run repeats one of its settings. */
export function groupTable(groups: readonly GroupSummary[]): { head: string[]; rows: string[][] } {
  const compared = groups.some(({ study }) => study);
  const windowed = groups.some(({ episodes }) => episodes > WINDOW);
  /** A run no longer than the window has only one rate. */
  const ratesOf = ({ episodes, first500, last500 }: GroupSummary) => {
    if (episodes > WINDOW) return [intervalText(first500), intervalText(last500)];
    return windowed ? [`all ${episodes}: ${intervalText(first500)}`, '-'] : [intervalText(first500)];
  };
  return {
    head: [
      'run',
      'server',
      'seeds',
      'episodes',
      ...(windowed ? [`first ${WINDOW}`, `last ${WINDOW}`] : ['all kicks']),
      ...(compared ? ['study, first', 'study, last'] : []),
    ],
    rows: groups.map((group) => [
      ...[group.label, group.server, String(group.seeds), String(group.episodes), ...ratesOf(group)],
      ...(compared ? (group.study?.map((rate) => rate.toFixed(3)) ?? ['-', '-']) : []),
    ]),
  };
}
