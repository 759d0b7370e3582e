import { Option, type Command } from 'commander';
import { compareTeams, type Comparison } from '../../analysis/comparison.ts';
import { readTargetAndOthers, readTeams } from '../../analysis/operands.ts';
import type { TeamPlay } from '../../analysis/team-play.ts';
import { formatDistance, type Metric } from '../../similarity/metrics.ts';
import { formatCsv } from '../../support/csv.ts';
import { TouchlineError } from '../../support/errors.ts';
import {
  byMatchOption,
  matrixWithProgress,
  metricsOption,
  noteUnequalTotals,
  OPERAND_HELP,
  operandOptions,
  type OperandFlags,
} from '../analysis-options.ts';
import { jsonOption, profilesOption } from '../options.ts';
import { plain, print, printJson } from '../output.ts';
import { formatTable } from '../table.ts';

interface Options extends OperandFlags {
  metric: Metric[];
  matrix?: boolean;
  csv?: boolean;
}

export function define(command: Command): void {
  command
    .argument('[target]', 'the team that the others are measured from')
    .argument('[others...]', 'the teams to rank (default: every profile)')
    .addOption(metricsOption())
    .option('--matrix', 'the distances between all pairs of the operands')
    .addOption(byMatchOption())
    .addOption(profilesOption())
    .addOption(jsonOption())
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .addHelpText('after', OPERAND_HELP)
    .action(async (first: string | undefined, rest: string[], options: Options) => {
      if (options.matrix) {
        const operands = first === undefined ? [] : [first, ...rest];
        return printMatrices(await readTeams(operands, 2, operandOptions(options)), options);
      }
      if (first === undefined) throw new TouchlineError('usage', 'name a target, or ask for --matrix');
      const { target, others } = await readTargetAndOthers(first, rest, operandOptions(options));
      printRanking(target, compareTeams(target.kicks, others, options.metric), options);
      noteUnequalTotals(options.metric, [target, ...others]);
    });
}

function printRanking(target: TeamPlay, rows: Comparison[], { metric: metrics, json, csv }: Options): void {
  if (json) return rows.forEach(printJson);
  if (csv) {
    const head = metrics.flatMap((metric) => [metric, `${metric}_rank`, `${metric}_ms`]);
    const body = rows.map((row) => [
      row.name,
      row.kicks,
      ...metrics.flatMap((metric) => [row[metric], row.rank[metric], row.ms[metric]]),
    ]);
    return print(formatCsv([['name', 'kicks', ...head], ...body]));
  }
  const body = rows
    .toSorted((a, b) => a[metrics[0]]! - b[metrics[0]]!)
    .map((row) => [
      row.name,
      row.kicks,
      ...metrics.flatMap((metric) => [
        formatDistance(metric, row[metric]!),
        row.rank[metric]!,
        row.ms[metric]!.toFixed(1),
      ]),
    ]);
  print(`Distances from ${plain(target.name)} (${target.kicks.length} kicks), nearest first\n`);
  print(
    formatTable(
      ['team', 'kicks', ...metrics.flatMap((metric) => [metric.toUpperCase(), 'rank', 'ms'])],
      body,
    ),
  );
}

async function printMatrices(teams: TeamPlay[], { metric: metrics, json, csv }: Options): Promise<void> {
  const names = teams.map(({ name }) => name);
  if (csv) print(formatCsv([['metric', 'name', ...names]]));
  for (const metric of metrics) {
    const matrix = await matrixWithProgress(metric, teams);
    if (json) {
      matrix.forEach((row, i) => {
        const distances = Object.fromEntries(row.map((value, j) => [names[j], value]));
        printJson({ metric, name: names[i], distances });
      });
    } else if (csv) {
      print(formatCsv(matrix.map((row, i) => [metric, names[i], ...row])));
    } else {
      if (metric !== metrics[0]) print('');
      const body = matrix.map((row, i) => [
        i + 1,
        names[i],
        ...row.map((value, j) => (i === j ? '-' : formatDistance(metric, value))),
      ]);
      print(formatTable(['', metric.toUpperCase(), ...names.map((_, j) => String(j + 1))], body));
    }
  }
}
