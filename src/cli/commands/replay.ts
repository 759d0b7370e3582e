import type { Command } from 'commander';
import type { Side } from '../../soccer/side.ts';
import { replayLog } from '../../analysis/replay-log.ts';
import { doubtsAboutAdvice } from '../../coach/kit.ts';
import type { IdentifyOptions } from '../../scouting/identifier.ts';
import { cachedLibrary } from '../../store/fit-cache.ts';
import { loadProfiles } from '../../store/profile-folder.ts';
import { fileError, TouchlineError } from '../../support/errors.ts';
import {
  configOption,
  expectOption,
  loadCoachSettings,
  loadPlaybook,
  playbookOption,
  type SettingsOptions,
} from '../coach-settings.ts';
import { colours } from '../colours.ts';
import { coachView } from '../coach-view.ts';
import { compileForShortWork } from '../engine-flags.ts';
import { jsonOption, methodOption, numberBetween, profilesOption } from '../options.ts';
import { plain, print, printJson, printNote } from '../output.ts';
import { addWatchOptions, withMatchPage, type WatchFlags } from '../watch-option.ts';

interface Options extends SettingsOptions, IdentifyOptions, WatchFlags {
  profiles: string;
  opponent?: string;
  speed?: number;
  json?: boolean;
}

/** Times real time: a match takes under three minutes, and its passes can still be followed. */
const WATCHING_SPEED = 4;

export async function replay(log: string, options: Options): Promise<void> {
  compileForShortWork();
  const { opponent, method, expect, json, speed = options.watch ? WATCHING_SPEED : undefined } = options;
  if (expect !== undefined && opponent === undefined)
    throw new TouchlineError('usage', '--expect needs --opponent, to say which team is expected to be that');
  const settings = loadCoachSettings(options);
  const playbook = loadPlaybook(options);
  const profiles = loadProfiles(options.profiles);
  const library = cachedLibrary(profiles);
  if (library.profiles.length === 0)
    throw fileError(options.profiles, 'no profiles in this folder; "touchline profile build" adds them');
  doubtsAboutAdvice(profiles, settings, playbook).forEach(printNote);
  // People get the right team's story after the left's; everything else is printed as it comes.
  const held: string[] = [];
  const show = (side: Side, text: string) =>
    side === 'r' && opponent === undefined ? held.push(text) : print(text);
  const views = { l: coachView((text) => show('l', text)), r: coachView((text) => show('r', text)) };
  const { note } = await withMatchPage(options, library, (spectator) =>
    replayLog(log, {
      ...{ library, method, expect, settings, playbook, opponent, speed },
      // The page, like the terminal, follows the left team's story if both are watched.
      spectator: (coach) => (opponent !== undefined || coach.side === 'r' ? spectator?.(coach) : undefined),
      onTeam: (side, name) => {
        if (!json)
          show(
            side,
            colours.bold(
              plain(`Watching the ${side === 'l' ? 'left' : 'right'} team${name ? `, ${name}` : ''}`),
            ),
          );
      },
      onEvent: (event) => (json ? printJson(event) : views[event.side](event)),
    }),
  );
  if (held.length > 0) print(['', ...held].join('\n'));
  if (note) printNote(note);
}

export function define(command: Command): void {
  command
    .argument('<log>', "a game log (.rcg) or a coach's recording (.wire)")
    .option('--opponent <team>', 'the team to watch: l, r or its name (default: both)')
    .addOption(profilesOption())
    .addOption(playbookOption())
    .addOption(configOption())
    .addOption(methodOption())
    .addOption(expectOption())
    .option(
      '--speed <times>',
      `times real time (default: at once, or ${WATCHING_SPEED} with --watch)`,
      numberBetween(0.1, 1000),
    );
  addWatchOptions(command).addOption(jsonOption()).action(replay);
}
