import { lackingRecords } from '../scouting/evidence.ts';
import { twinsAmong } from '../scouting/library.ts';
import type { Selection } from '../store/build-profiles.ts';
import { loadProfiles } from '../store/profile-folder.ts';
import { shellWord } from '../support/shell-word.ts';
import { profilesOption } from './options.ts';
import { countMatches, printNote } from './output.ts';

const MOST_SOURCES_NAMED = 10;

/** A `profile` command for the user to copy. */
export function profileCommand(words: string[], folder: string): string {
  const where = folder === profilesOption().defaultValue ? [] : ['--profiles', folder];
  return ['touchline', 'profile', ...words, ...where].map(shellWord).join(' ');
}

export const noteLeftOut: Selection['onLeftOut'] = ({ path, names }, side, cause) =>
  printNote(
    cause === 'hidden'
      ? `${path}: a team's name is hidden, so it is left out; "profile build --team ${side} --name LABEL" stores it`
      : `${path}: ${names[side]} is left out, since it has no sequence of kicks`,
  );

/** Says which matches need their logs again, and which profiles cannot be told apart. */
export function noteOnFolder(folder: string): void {
  // Whoever reads or writes a damaged profile reports it.
  const profiles = loadProfiles(folder, () => undefined);
  for (const { name, matches } of profiles) {
    const sources = lackingRecords(matches).map(({ source }) => source);
    const more = sources.length > MOST_SOURCES_NAMED ? ', and more that "profile show" lists' : '';
    if (sources.length === 0) continue;
    printNote(
      `${name}: no events or kick-off places in ${countMatches(sources.length)}; "profile build" fills them in from ${sources.slice(0, MOST_SOURCES_NAMED).join(', ')}${more}`,
    );
  }
  for (const [first, ...others] of twinsAmong(profiles)) {
    const commands = [['merge', ...others, '--name', first], ...others.map((name) => ['remove', name])];
    printNote(
      `${first} and ${others.join(' and ')} cannot be told apart, and count as one in a verdict; to merge them: ${commands.map((words) => profileCommand(words, folder)).join(' && ')}`,
    );
  }
}
