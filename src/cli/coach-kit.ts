import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Coach, CoachOptions } from '../coach/coach.ts';
import { doubtsAboutAdvice, fitInBackground, rivalOf } from '../coach/kit.ts';
import type { Playbook } from '../coach/playbook/playbook.ts';
import { teamGraphicFrom, type TeamGraphic } from '../coach/team-graphic.ts';
import { kickCount } from '../scouting/evidence.ts';
import { expectedIn, type IdentifyOptions } from '../scouting/identifier.ts';
import { cachedLibrary } from '../store/fit-cache.ts';
import { loadProfiles, profilePath } from '../store/profile-folder.ts';
import { addToProfile } from '../store/save-profile.ts';
import { fileError, messageOf } from '../support/errors.ts';
import { readTextFile } from '../support/json-file.ts';
import { makeWritableFolder } from '../support/save-file.ts';
import {
  addDutyOptions,
  configOption,
  expectOption,
  loadCoachSettings,
  loadPlaybook,
  playbookOption,
  type SettingsOptions,
} from './coach-settings.ts';
import { methodOption, profilesOption } from './options.ts';
import { countMatches } from './output.ts';
import { profileCommand } from './profile-notes.ts';

const MAX_GRAPHIC_BYTES = 2 ** 20;

export interface KitOptions extends SettingsOptions, IdentifyOptions {
  profiles: string;
  learn?: string;
  teamGraphic?: string;
}

/** What a coach brings to a match. */
export type Kit = Pick<CoachOptions, 'library' | 'method' | 'expect' | 'settings' | 'graphic'> & {
  playbook: Playbook | undefined;
};

export function addKitOptions(command: Command): Command {
  command
    .addOption(profilesOption())
    .addOption(playbookOption())
    .addOption(configOption())
    .addOption(methodOption())
    .addOption(expectOption())
    .option('--learn <name>', "add the opponent's play to this profile afterwards")
    .option('--team-graphic <file>', "the team's logo, in XPM");
  return addDutyOptions(command);
}

function readGraphic(path: string): TeamGraphic {
  const text = readTextFile(path, MAX_GRAPHIC_BYTES);
  try {
    return teamGraphicFrom(text);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** A damaged profile costs only itself, and with no profiles at all the coach still does its other duties. */
export function loadKit(command: Command, warn: (message: string) => void): Kit {
  const options = command.opts<KitOptions>();
  const settings = loadCoachSettings(options);
  const playbook = loadPlaybook(options);
  const graphic = options.teamGraphic === undefined ? undefined : readGraphic(options.teamGraphic);
  if (options.learn !== undefined) {
    profilePath(options.profiles, options.learn);
    makeWritableFolder(options.profiles);
  }
  const absent = command.getOptionValueSource('profiles') === 'default' && !existsSync(options.profiles);
  const profiles = absent
    ? []
    : loadProfiles(options.profiles, ({ message }) => warn(`leaving out ${message}`));
  if (profiles.length === 0) warn(`no profiles in ${options.profiles}, so every opponent is unknown`);
  doubtsAboutAdvice(profiles, settings, playbook).forEach((doubt) => warn(doubt));
  const library = cachedLibrary(profiles, { deferred: true });
  fitInBackground(library, (error) => warn(`no verdicts: ${messageOf(error)}`));
  // Now, since the server never takes back a coach that has left.
  expectedIn(library, options);
  return { library, method: options.method, expect: options.expect, settings, playbook, graphic };
}

/** Adds the match that a coach has watched to a profile, and says what came of it. */
export async function learnFrom(coach: Coach, source: string, folder: string, name: string): Promise<string> {
  const evidence = coach.scout.evidence(source);
  const kicks = kickCount([evidence]);
  if (kicks === 0) return `the opponent made no kicks, so the profile ${name} is unchanged`;
  const { added, total } = await addToProfile(folder, name, [evidence]);
  if (added === 0) return `the profile ${name} already has this match`;
  const rival = rivalOf(name, coach.scout.verdict);
  const doubt = `; but the verdict was ${rival}, and if that is right, this takes it out again: ${profileCommand(['remove', name, '--match', evidence.id], folder)}`;
  return `added ${kicks} kicks to the profile ${name}, which now has ${countMatches(total)}${rival ? doubt : ''}`;
}
