import { Option, type Command } from 'commander';
import { MAX_EPISODES } from '../../../penalty/spot/learning/settings.ts';
import type { SpotEvaluateRequest } from '../../../penalty/spot/task.ts';
import { integerBetween, jsonOption } from '../../options.ts';
import type { WatchFlags } from '../../watch-option.ts';
import { runJob, taskFor, withSpectator } from './run-job.ts';
import { addServerOptions, parseSeed } from './server-options.ts';

type Flags = SpotEvaluateRequest & WatchFlags & { json?: boolean };

export function define(command: Command): void {
  command
    .argument('[policy]', `a policy file, a run's folder, or "shootout" for the shipped shoot-out policy`)
    .option('--against <policy>', "add this policy's kicker and goalie to the comparison")
    .addOption(
      new Option(
        '--each <what>',
        "try every target, or every start and target (without a policy: the study's)",
      ).choices(['target', 'choice']),
    )
    .option(
      '--episodes <n>',
      'kicks for each row (default: 2000, or 500 duels)',
      integerBetween(1, MAX_EPISODES),
    )
    .option('--seed <s>', 'seed', parseSeed, 1);
  addServerOptions(command).addOption(jsonOption()).action(evaluate);
}

async function evaluate(policy: string | undefined, flags: Flags, command: Command): Promise<void> {
  const task = await taskFor(policy, command);
  await withSpectator(flags, (spectator) =>
    runJob(task.evaluate({ ...flags, policy, spectator }), flags.json),
  );
}
