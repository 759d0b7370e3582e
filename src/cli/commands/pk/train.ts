import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { POLICY_FILE } from '../../../training/run-folder.ts';
import { MAX_EPISODES, presetNames } from '../../../penalty/spot/learning/settings.ts';
import { groupTable, summariseGroup } from '../../../penalty/spot/runs/study.ts';
import { choiceWords, type RunSummary } from '../../../penalty/spot/runs/summary.ts';
import { trainAll } from '../../../penalty/spot/runs/sweep.ts';
import { integerBetween, jsonOption, numberBetween } from '../../options.ts';
import { plain, print, printJson, printNote } from '../../output.ts';
import { formatTable } from '../../table.ts';
import { namesShootout } from './names-shootout.ts';
import { plannedRuns, type TrainFlags } from './train-plan.ts';
import { addVenueOptions, parseSeed } from './venue-options.ts';
import { watching } from './watching.ts';

function parseEpsilons(text: string): number[] {
  return [...new Set(text.split(',').map(numberBetween(0, 1)))];
}

function parseBall(text: string): [number, number] {
  const [x, y, ...rest] = text.split(',');
  if (y === undefined || rest.length > 0)
    throw new InvalidArgumentError('It must be two numbers, as in 40,-5.');
  return [numberBetween(20, 50)(x), numberBetween(-20, 20)(y)];
}

export function define(command: Command): void {
  command
    .requiredOption('--out <dir>', 'folder for the policy and checkpoint; a run in it is resumed')
    .option('--preset <name>', `${presetNames().join(', ')}, shootout, or a settings file`, 'default')
    .option('--episodes <n>', "length of a run (default: the preset's)", integerBetween(1, MAX_EPISODES))
    .option('--seed <s>', 'the first seed', parseSeed, 1)
    .option('--seeds <n>', 'runs for each ε, on consecutive seeds', integerBetween(1, 10_000), 1)
    .option('--epsilon <e>', 'chance of a random choice; several, with commas, are compared', parseEpsilons)
    .option('--epsilon-half-life <n>', 'episodes in which ε halves', integerBetween(1, MAX_EPISODES))
    .option('--initial-value <q>', 'value of an untried choice; 1 is optimistic', numberBetween(0, 10))
    .addOption(
      new Option('--tables <kind>', 'one table for all kickers, or one each').choices(['shared', 'own']),
    )
    .option('--ball <x,y>', 'shoot from here', parseBall)
    .option('--against <policy>', 'a frozen opponent in place of the scripted one')
    .option('--jobs <n>', 'runs at a time (default: one a core)', integerBetween(1, 1024))
    .option('--restart', 'replace the run in the folder');
  addVenueOptions(command).addOption(jsonOption()).action(train);
}

/** A real run keeps two cores busy. */
function defaultJobs({ server }: TrainFlags): number {
  return server === 'embedded' ? availableParallelism() : Math.floor(availableParallelism() / 2);
}

function printRun(run: RunSummary, out: string): void {
  for (const line of choiceWords(run)) print(line);
  print(
    `${Math.round(run.episodesPerSecond)} episodes a second; the policy is in ${plain(join(out, POLICY_FILE))}`,
  );
}

async function train(flags: TrainFlags, command: Command): Promise<void> {
  if (namesShootout(flags.preset))
    return (await import('./train-shootout.ts')).trainShootoutCommand(flags, command);
  const runs = plannedRuns(flags).flat();
  const jobs = flags.port === undefined ? (flags.jobs ?? defaultJobs(flags)) : 1;
  const total = runs.length * runs[0].settings.episodes;
  const summaries = await watching(total, (listeners) =>
    trainAll(runs, jobs, listeners).catch((error: unknown) => {
      if (listeners.signal?.aborted)
        printNote(`the same command goes on from the last checkpoint in ${flags.out}`);
      throw error;
    }),
  );
  const groups = Array.from({ length: runs.length / flags.seeds }, (_, index) =>
    summariseGroup(summaries.slice(index * flags.seeds, (index + 1) * flags.seeds)),
  );
  if (flags.json) {
    if (runs.length > 1) for (const group of groups) printJson({ group });
    for (const summary of summaries) printJson(summary);
    return;
  }
  const { head, rows } = groupTable(groups);
  print(formatTable(head, rows));
  if (runs.length === 1) printRun(summaries[0], flags.out);
}
