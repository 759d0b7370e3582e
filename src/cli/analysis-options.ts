import { InvalidArgumentError, Option } from 'commander';
import { allPairs } from '../analysis/all-pairs.ts';
import type { OperandOptions } from '../analysis/operands.ts';
import type { TeamPlay } from '../analysis/team-play.ts';
import { DEFAULT_METRICS, METRICS, type Metric } from '../similarity/metrics.ts';
import { printError, printNote } from './output.ts';
import { withProgress } from './progress.ts';
import { readLogs } from './read-logs.ts';

export const OPERAND_HELP = `
An operand is a profile's name, a CSV with the columns x, y and length, LOG:TEAM or
FOLDER:TEAM (TEAM is a name, l or r), or a log or folder alone for every team in it.`;

function parseMetric(text: string): Metric {
  const metric = METRICS.find((name) => name === text.trim().toLowerCase());
  if (metric) return metric;
  throw new InvalidArgumentError(`"${text}" is none of ${METRICS.join(', ')}.`);
}

export function metricOption(): Option {
  return new Option('--metric <name>', METRICS.join(', ')).argParser(parseMetric).default('js');
}

export function metricsOption(): Option {
  return new Option('--metric <list>', `any of ${METRICS.join(',')}`)
    .argParser((text) => [...new Set(text.split(',').map(parseMetric))])
    .default(DEFAULT_METRICS, DEFAULT_METRICS.join());
}

export function byMatchOption(): Option {
  return new Option('--by-match', "take each of a team's matches on its own");
}

export interface OperandFlags {
  profiles: string;
  byMatch?: boolean;
  json?: boolean;
}

/** A bad operand is reported and sets the exit status, and the others go on. */
export function operandOptions({ profiles, byMatch }: OperandFlags): OperandOptions {
  // `FOLDER:A FOLDER:B` reads the folder once.
  const batches = new Map<string, ReturnType<typeof readLogs>>();
  const readOnce = (paths: readonly string[]) => {
    const key = JSON.stringify(paths);
    if (!batches.has(key)) batches.set(key, readLogs(paths));
    return batches.get(key)!;
  };
  return { profiles, byMatch, readLogs: readOnce, onError: printError, onNote: printNote };
}

/** The lighter table fits inside the heavier one, so that partial EMD then says more about size than about play. */
export function noteUnequalTotals(metrics: readonly Metric[], teams: readonly TeamPlay[]): void {
  if (!metrics.includes('partial-emd')) return;
  const totals = teams.map(({ kicks }) => kicks.reduce((sum, { length }) => sum + length, 0));
  const ratio = Math.max(...totals) / Math.min(...totals);
  if (ratio < 3) return;
  printNote(
    `the teams' total kick lengths differ ${ratio.toFixed(0)}-fold, and partial EMD moves only the smaller total: unequal teams seem near`,
  );
}

export function matrixWithProgress(metric: Metric, teams: readonly TeamPlay[]): Promise<number[][]> {
  noteUnequalTotals([metric], teams);
  return withProgress(`pairs by ${metric.toUpperCase()}`, (report) => allPairs(metric, teams, report));
}

/** A parser for an output file. With `-o *.rcg` or a forgotten name, a log would otherwise be overwritten. */
export function endingIn(extension: '.html' | '.svg'): (path: string) => string {
  return (path) => {
    if (
      path
        .toLowerCase()
        .replace(/\.htm$/, '.html')
        .endsWith(extension)
    )
      return path;
    throw new InvalidArgumentError(`It must end in ${extension}.`);
  };
}
