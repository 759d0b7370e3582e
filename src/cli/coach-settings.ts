import { existsSync } from 'node:fs';
import { Option, type Command } from 'commander';
import { readPlaybook, type Playbook } from '../coach/playbook/playbook.ts';
import { coachSettings, coachSettingsSchema, type CoachSettings } from '../coach/settings.ts';
import { readJsonFile } from '../support/json-file.ts';
import { packageFile } from '../support/package-files.ts';

const MAX_SETTINGS_BYTES = 2 ** 20;

const DUTIES = {
  lineUp: ['--no-line-up', 'leave player types to the server'],
  substitutions: ['--no-substitutions', 'never replace tired players'],
  opponentTypes: ['--no-opponent-types', "do not tell the players their opponents' types"],
  advice: ['--no-advice', 'do not tell the players the verdict or a tactic'],
} as const;

export type SettingsOptions = { config?: string; playbook?: string } & Partial<
  Record<keyof typeof DUTIES, boolean>
>;

export function configOption(): Option {
  return new Option('--config <file>', "the coach's settings (default: the package's config/coach.json)");
}

export function playbookOption(): Option {
  return new Option(
    '--playbook <file>',
    'the tactics to tell the players, by opponent and state of the match',
  );
}

export function loadPlaybook({ playbook }: SettingsOptions): Playbook | undefined {
  return playbook === undefined ? undefined : readPlaybook(playbook);
}

export function expectOption(): Option {
  return new Option('--expect <name>', 'the profile to tell before kick-off, until play contradicts it');
}

export function addDutyOptions(command: Command): Command {
  for (const [flag, description] of Object.values(DUTIES)) command.option(flag, description);
  return command;
}

/** The single-file coach has no package around it. */
function packagedSettings(): string | undefined {
  try {
    return [packageFile('config/coach.json')].find((path) => existsSync(path));
  } catch {
    return undefined;
  }
}

/** The settings in `--config`, less the duties that the command line switches off. */
export function loadCoachSettings(options: SettingsOptions): CoachSettings {
  const path = options.config ?? packagedSettings();
  const settings = path ? readJsonFile(path, coachSettingsSchema, MAX_SETTINGS_BYTES) : coachSettings();
  for (const duty of Object.keys(DUTIES) as (keyof typeof DUTIES)[]) {
    if (options[duty] === false) settings[duty].enabled = false;
  }
  return settings;
}
