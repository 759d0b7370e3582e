import { InvalidArgumentError, Option, type Command } from 'commander';
import { doubtsAboutAdvice } from '../../../coach/kit.ts';
import type { ServerSettings } from '../../../launch/server.ts';
import { learnPlaybook, planRound } from '../../../playbook/learn.ts';
import { TrialFolder } from '../../../playbook/trials.ts';
import { loadProfiles } from '../../../store/profile-folder.ts';
import { messageOf } from '../../../support/errors.ts';
import { kindOf } from '../../../support/path-kind.ts';
import { configOption, loadCoachSettings, loadPlaybook, type SettingsOptions } from '../../coach-settings.ts';
import { interruptSignal } from '../../interrupt.ts';
import { integerBetween, jsonOption, numberBetween, profilesOption } from '../../options.ts';
import { print, printError, printJson, printNote } from '../../output.ts';
import { formatPlaybook, printTrial } from '../../playbook-view.ts';
import { withProgress } from '../../progress.ts';
import { addSeriesOptions, setOption, type SeriesFlags } from '../../series-options.ts';

interface Options extends SettingsOptions, SeriesFlags {
  team: string;
  against: Record<string, string>;
  out: string;
  profiles: string;
  matches?: number;
  hours?: number;
  plan?: number;
  seed: number;
  set?: ServerSettings;
  json?: boolean;
}

function opponent(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, command] = /^([^={}/]+)=(.+)$/s.exec(text) ?? [];
  if (!name)
    throw new InvalidArgumentError(
      'It must be a profile\'s name and a command, as in Rival="./start.sh -p {port}".',
    );
  if (Object.hasOwn(earlier, name)) throw new InvalidArgumentError(`${name} is given twice.`);
  return { ...earlier, [name]: command };
}

export function define(command: Command): void {
  command
    .requiredOption('--team <command>', 'starts our team without its coach, as in "./start.sh -C -p {port}"')
    .requiredOption(
      '--against <name=command>',
      "an opponent's profile and command; may be repeated",
      opponent,
    )
    .option(
      '-n, --matches <count>',
      'the budget in matches; 0 only brings the playbook up to date',
      integerBetween(0, 1e6),
    )
    .option('--hours <hours>', 'the budget in hours', numberBetween(0, 1e4))
    .addOption(
      new Option('--plan <count>', 'play nothing, and print the files of so many matches for "playbook play"')
        .argParser(integerBetween(1, 10_000))
        .conflicts(['matches', 'hours']),
    )
    .option(
      '--playbook <file>',
      "the tactics to try (default: those in --out, or else the package's config/playbook.json)",
    )
    .option('--out <dir>', 'folder for the results, the logs and playbook.json', 'runs/playbook')
    .option('--seed <n>', 'picks the player types', integerBetween(0, 2 ** 31), 1)
    .addOption(profilesOption())
    .addOption(configOption())
    .addOption(setOption());
  addSeriesOptions(command).addOption(jsonOption()).action(learn);
}

async function learn(options: Options, command: Command): Promise<void> {
  const { matches, hours, plan, json } = options;
  if ((matches ?? hours ?? plan) === undefined)
    command.error('error: give a budget: --matches, --hours or --plan');
  const coach = loadCoachSettings(options);
  if (!coach.advice.enabled)
    command.error('error: the settings switch advice off, so no tactic would be heard');
  if (kindOf(options.profiles) || command.getOptionValueSource('profiles') !== 'default') {
    const advice = {
      enabled: true,
      opponents: Object.fromEntries(Object.keys(options.against).map((name) => [name, {}])),
    };
    doubtsAboutAdvice(loadProfiles(options.profiles), { ...coach, advice }).forEach(printNote);
  }
  const study = {
    ...options,
    ...{ opponents: options.against, settings: options.set, playbook: loadPlaybook(options), coach },
    ...{ signal: interruptSignal(), onNote: printNote },
  };
  if (plan !== undefined) {
    for (const file of await planRound(study, plan)) print(json ? JSON.stringify({ file }) : file);
    return;
  }
  let played = 0;
  const playbook = await withProgress('matches', (report) =>
    learnPlaybook({
      ...study,
      onResult: (result) => {
        printTrial(result, json);
        if (matches) report(++played, matches);
      },
      onFailure: (error) => printError(messageOf(error)),
    }),
  );
  const file = new TrialFolder(options.out).playbookFile;
  if (json) printJson({ playbook: file, default: playbook.default, opponents: playbook.opponents });
  else print(`\n${formatPlaybook(playbook)}\n\nThe playbook is ${file}`);
}
