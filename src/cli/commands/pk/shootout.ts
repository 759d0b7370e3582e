import { existsSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { type Command, Option } from 'commander';
import { playShootouts, type SeriesKick } from '../../../penalty/shootout/real/series.ts';
import { isGoal } from '../../../soccer/shootout-rules.ts';
import { comparisonRows, tally } from '../../../penalty/shootout/tally.ts';
import { saveText } from '../../../support/save-text.ts';
import { fileError, messageOf, TouchlineError } from '../../../support/errors.ts';
import { rateInterval } from '../../../support/intervals.ts';
import { packageFile } from '../../../support/package-files.ts';
import { interruptSignal } from '../../interrupt.ts';
import { integerBetween, jsonOption } from '../../options.ts';
import { print, printJson, printNote } from '../../output.ts';
import { startProgress } from '../../progress.ts';
import { shootoutPolicy } from '../../shootout-options.ts';
import { formatTable } from '../../table.ts';

interface Options {
  against: string;
  team?: string;
  policy?: string;
  kicks: number;
  jobs: number;
  out?: string;
  rcssserver?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .requiredOption('--against <command>', "starts the opponents; {port} stands for the server's port")
    .option('--team <command>', 'starts another team in place of our players')
    .addOption(new Option('--policy <policy>', 'for our players, as in pk team').conflicts('team'))
    .option('--kicks <n>', 'kicks for each team', integerBetween(1, 1e6), 100)
    .option('--jobs <n>', 'servers at a time', integerBetween(1, 256), availableParallelism())
    .option('--out <dir>', 'folder for the logs and results (default: a new one in ./runs)')
    .option('--rcssserver <path>', 'the server (default: RCSSSERVER, else from PATH)')
    .addOption(jsonOption())
    .action(run);
}

const quoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

function ownTeamCommand(policy: string | undefined): string {
  // A bad policy is better reported here than as a team that failed to start.
  shootoutPolicy(policy);
  const words = [process.execPath, packageFile('dist/touchline.js'), 'pk', 'team'];
  if (policy !== undefined) words.push('--policy', policy);
  return `exec ${words.map(quoted).join(' ')} -h {host} -p {port}`;
}

function runFilesIn(folder: string): string[] {
  try {
    const files = existsSync(folder) ? readdirSync(folder) : [];
    return files.filter((file) => /^shootout(\.json|-\d+\.rc[gl](\.gz)?)$/.test(file));
  } catch (error) {
    throw fileError(folder, error);
  }
}

function freshFolder(out: string | undefined): string {
  const folder = out ?? join('runs', `shootout-${new Date().toISOString().replace(/[-:]/g, '')}`);
  if (runFilesIn(folder).length === 0) return folder;
  throw new TouchlineError('usage', `${folder}: holds an earlier run's logs; name another folder with --out`);
}

function summaryOf(kicks: SeriesKick[], team: SeriesKick['team']) {
  const own = kicks.filter((kick) => kick.team === team);
  const counts = tally(own.map(({ ending }) => ending));
  return { name: own.at(0)?.name ?? team, ...counts, conversion: rateInterval(counts.scored, counts.taken) };
}

function lineOf({ team, name, unum, taker, goal, ending, log, cycle }: SeriesKick) {
  return { team, name, unum, side: taker, goal, scored: isGoal(ending), ending, log, cycle };
}

async function run(options: Options): Promise<void> {
  const folder = freshFolder(options.out);
  const kicks: SeriesKick[] = [];
  let progress: ReturnType<typeof startProgress> | undefined;
  let failure: Error | undefined;
  await playShootouts({
    ...options,
    ours: options.team ?? ownTeamCommand(options.policy),
    theirs: options.against,
    logDir: resolve(folder),
    signal: interruptSignal(),
    onKick: (kick) => {
      kicks.push(kick);
      (progress ??= startProgress('kicks', 2 * options.kicks)).increment();
      if (options.json) printJson(lineOf(kick));
    },
  }).catch((error: Error) => (failure = error));
  progress?.stop();
  if (failure instanceof TouchlineError && failure.kind === 'usage') throw failure;

  const [ours, theirs] = [summaryOf(kicks, 'ours'), summaryOf(kicks, 'theirs')];
  const result = { ours, theirs, logs: folder, ...(failure && { error: messageOf(failure) }) };
  if (options.json) printJson(result);
  else if (kicks.length > 0) print(formatTable(['', ours.name, theirs.name], comparisonRows(ours, theirs)));
  if (failure && kicks.length === 0) {
    // Logs without a kick would only bar the folder to the next try.
    for (const file of runFilesIn(folder)) rmSync(join(folder, file));
    throw failure;
  }
  const stored = { format: 'touchline-shootout', version: 1, ...result, kicks: kicks.map(lineOf) };
  saveText(join(folder, 'shootout.json'), `${JSON.stringify(stored)}\n`);
  if (!options.json) printNote(`logs and results are in ${folder}`);
  if (failure) throw failure;
}
