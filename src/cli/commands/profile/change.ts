import type { Profile } from '../../../scouting/evidence.ts';
import { profilesFrom, teamsIn } from '../../../store/build-profiles.ts';
import { profilePath, profilesAt } from '../../../store/profile-folder.ts';
import { addToProfile, removeFromProfile } from '../../../store/save-profile.ts';
import { fileError, TouchlineError } from '../../../support/errors.ts';
import { makeWritableFolder } from '../../../support/save-file.ts';
import { countMatches, plain, print, printError, printJson } from '../../output.ts';
import { noteLeftOut, noteOnFolder } from '../../profile-notes.ts';
import { readLogs } from '../../read-logs.ts';
import type { ProfileOptions } from '../profile.ts';

/** One profile that cannot be written does not cost the others. */
async function store(profiles: Profile[], options: ProfileOptions): Promise<void> {
  for (const { name, matches } of profiles) {
    try {
      const { added, filledIn, total } = await addToProfile(options.profiles, name, matches);
      const filled = filledIn > 0 ? `, ${filledIn} filled in` : '';
      if (options.json) printJson({ name, added, filledIn, matches: total });
      else print(plain(`${name}: ${countMatches(added)} added${filled}, ${total} in all`));
    } catch (error) {
      printError(error);
    }
  }
  if (profiles.length > 0) noteOnFolder(options.profiles);
}

export async function build(
  paths: string[],
  options: ProfileOptions & { team?: string[]; name?: string },
): Promise<void> {
  const { team: teams, name } = options;
  if (name !== undefined) {
    if (!teams) throw new TouchlineError('usage', '--name needs --team, to say whose matches get that name');
    profilePath(options.profiles, name);
  }
  makeWritableFolder(options.profiles);
  const logs = await readLogs(paths);
  const profiles = profilesFrom(logs, { teams, rename: (team) => name ?? team, onLeftOut: noteLeftOut });
  await store(profiles, options);
  if (logs.length === 0) return;
  const where = paths.length === 1 ? paths[0] : `${logs.length} logs`;
  const present = teamsIn(logs);
  for (const team of teams ?? []) {
    if (profilesFrom(logs, { teams: [team] }).length > 0) continue;
    printError(
      fileError(
        where,
        `no kicks by a team named "${team}"; the teams present are ${present.join(', ') || 'none'}`,
      ),
    );
  }
  if (!teams && profiles.length === 0)
    throw fileError(where, 'no team kicks the ball, so there is nothing to store');
}

export async function merge(sources: string[], options: ProfileOptions & { name?: string }): Promise<void> {
  const byName = new Map<string, Profile>();
  for (const source of sources) {
    try {
      for (const profile of profilesAt(source, options.profiles, printError)) {
        const name = options.name ?? profile.name;
        byName.set(name, { name, matches: [...(byName.get(name)?.matches ?? []), ...profile.matches] });
      }
    } catch (error) {
      printError(error);
    }
  }
  await store([...byName.values()], options);
}

export async function remove(name: string, options: ProfileOptions & { match?: string[] }): Promise<void> {
  const left = await removeFromProfile(options.profiles, name, options.match);
  if (options.json) printJson({ name, matches: left });
  else print(plain(left > 0 ? `${name}: ${countMatches(left)} left` : `${name}: removed`));
}
