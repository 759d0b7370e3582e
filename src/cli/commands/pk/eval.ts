import { Option, type Command } from 'commander';
import { blankPolicy } from '../../../penalty/spot/learning/blank-policy.ts';
import { readPolicy } from '../../../penalty/spot/learning/policy.ts';
import { loadSettings, MAX_EPISODES } from '../../../penalty/spot/learning/settings.ts';
import { evaluatePenalties, pairings, type Evaluation } from '../../../penalty/spot/runs/evaluate.ts';
import { intervalText } from '../../../penalty/spot/runs/study.ts';
import { OUTCOMES } from '../../../penalty/spot/trainer/trainer.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { integerBetween, jsonOption } from '../../options.ts';
import { print, printJson } from '../../output.ts';
import { formatTable } from '../../table.ts';
import { namesShootout } from './names-shootout.ts';
import { addVenueOptions, parseSeed, venueOf, type VenueFlags } from './venue-options.ts';
import { watching } from './watching.ts';

interface EvalFlags extends VenueFlags {
  against?: string;
  each?: 'target' | 'choice';
  episodes: number;
  seed: number;
  json?: boolean;
}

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
    .option('--episodes <n>', 'kicks for each row', integerBetween(1, MAX_EPISODES), 2000)
    .option('--seed <s>', 'seed', parseSeed, 1);
  addVenueOptions(command).addOption(jsonOption()).action(evaluate);
}

function kickerWords({ kicker, start, targetY }: Evaluation): string {
  return targetY === undefined ? kicker : `${start ? `from (${start.join(', ')}) ` : ''}at ${targetY}`;
}

async function evaluate(path: string | undefined, flags: EvalFlags, command: Command): Promise<void> {
  if (namesShootout(path))
    return (await import('./eval-shootout.ts')).evaluateShootoutCommand(path, flags, command);
  const { each, episodes, seed, json } = flags;
  if (path === undefined && !each) throw new TouchlineError('usage', 'name a policy, or give --each');
  const policy = path === undefined ? blankPolicy(loadSettings('paper')) : readPolicy(path);
  const against = flags.against === undefined ? undefined : readPolicy(flags.against);
  const options = { ...venueOf(flags), policy, against, each, episodes, seed };
  const rows: Evaluation[] = [];
  try {
    await watching(pairings(options).length * episodes, (listeners) =>
      evaluatePenalties({ ...options, ...listeners }, (row) => (json ? printJson(row) : rows.push(row))),
    );
  } finally {
    const cells = rows.map((row) => [
      ...[kickerWords(row), row.goalie, row.episodes, intervalText({ ...row, value: row.rate })],
      ...OUTCOMES.map((outcome) => row.outcomes[outcome]),
    ]);
    if (cells.length > 0)
      print(formatTable(['kicker', 'goalie', 'kicks', 'scored (95% interval)', ...OUTCOMES], cells));
  }
}
