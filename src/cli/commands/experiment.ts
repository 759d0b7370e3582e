import type { Command } from 'commander';
import { entrantsIn, runTrials, splitsOf, summarise, type Trial } from '../../analysis/experiment.ts';
import type { Metric } from '../../similarity/metrics.ts';
import { TouchlineError } from '../../support/errors.ts';
import { mean } from '../../support/intervals.ts';
import { metricsOption } from '../analysis-options.ts';
import { integerBetween, jsonOption } from '../options.ts';
import { plain, print, printJson, printNote } from '../output.ts';
import { startProgress } from '../progress.ts';
import { readLogs } from '../read-logs.ts';
import { formatTable } from '../table.ts';

interface Options {
  against: string;
  matches: number;
  candidate: number;
  metric: Metric[];
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<logs...>', 'logs, or folders of them')
    .requiredOption('--against <team>', 'the common opponent: only matches against it count')
    .option('--matches <count>', 'matches a team, the first by file name', integerBetween(2, 12), 5)
    .option(
      '--candidate <count>',
      'of those, how many make the candidate; the rest make the target',
      integerBetween(1, 11),
      3,
    )
    .addOption(metricsOption())
    .addOption(jsonOption())
    .action(run);
}

async function run(paths: string[], options: Options): Promise<void> {
  const { matches, candidate, metric: metrics } = options;
  if (candidate >= matches) throw new TouchlineError('usage', '--candidate must be less than --matches');
  const entrants = entrantsIn(await readLogs(paths), options.against, matches, printNote);
  const splits = splitsOf(matches, candidate).length;
  const bar = startProgress('rankings', splits * entrants.length);
  const trials: Trial[] = [];
  for (const trial of runTrials(entrants, candidate, metrics)) {
    trials.push(trial);
    bar.increment();
  }
  bar.stop();
  const summaries = metrics.flatMap((metric) => entrants.map(({ name }) => summarise(trials, name, metric)));
  if (options.json) return [...trials, ...summaries].forEach(printJson);

  print(
    plain(
      `Against ${options.against}: ${candidate} matches are the candidate and ${matches - candidate} the target, in ${splits} ways.`,
    ),
  );
  for (const metric of metrics) {
    const own = summaries.filter((summary) => summary.metric === metric);
    const first = own.reduce((count, { ownFirst }) => count + ownFirst, 0);
    const ms = mean(own.map((summary) => summary.ms)).toFixed(1);
    print(`\n${metric.toUpperCase()}: own team first in ${first} of ${trials.length}; ${ms} ms a distance\n`);
    const rows = own.map(({ target, ownFirst, ranking }) => [
      target,
      `${ownFirst}/${splits}`,
      ranking.map(({ name, meanRank }) => `${name} ${meanRank.toFixed(1)}`).join(', '),
    ]);
    print(formatTable(['target', 'own first', 'candidates by mean rank'], rows));
  }
}
