import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_EPISODES, presetNames } from '../../../penalty/spot/learning/settings.ts';
import type { PenaltyTrainRequest } from '../../../penalty/tasks.ts';
import { integerBetween, jsonOption, numberBetween } from '../../options.ts';
import type { WatchFlags } from '../../watch-option.ts';
import { runJob, taskFor, withSpectator } from './run-job.ts';
import { addServerOptions, parseSeed } from './server-options.ts';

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
    .option(
      '--against <opponent>',
      "spot kick: a frozen policy; shoot-out: a team's command with {port}, or its logs",
    )
    .option('--from <policy>', 'shoot-out: go on from this policy (default when tuning: the shipped one)')
    .option('--opponent <name>', 'shoot-out: the team to fit, in the logs of --against')
    .option('--kicks <n>', 'shoot-out: real kicks each way in each recording', integerBetween(1, 1e4))
    .option('--jobs <n>', 'runs at a time (default: one a core)', integerBetween(1, 1024))
    .option('--restart', 'replace the run in the folder');
  addServerOptions(command).addOption(jsonOption()).action(train);
}

async function train(
  flags: PenaltyTrainRequest & WatchFlags & { json?: boolean },
  command: Command,
): Promise<void> {
  const task = await taskFor(flags.preset, command);
  const same = `the same command${flags.restart ? ', without --restart,' : ''}`;
  const afterStop = `${same} goes on from the last checkpoint in ${flags.out}`;
  await withSpectator(flags, (spectator) =>
    runJob(task.train({ ...flags, spectator }), flags.json, afterStop),
  );
}
