import { statSync } from 'node:fs';
import { SIDES } from '../../../soccer/side.ts';
import type { Profile } from '../../../scouting/evidence.ts';
import { profilesFrom } from '../../../store/build-profiles.ts';
import { loadProfile, loadProfiles, profilePath, readProfile } from '../../../store/profile-folder.ts';
import { addToProfile, checkWritable, removeFromProfile } from '../../../store/save-profile.ts';
import { fileError, TouchlineError } from '../../../support/errors.ts';
import { countMatches, plain, print, printError, printJson, printNote } from '../../output.ts';
import { readLogs } from '../../read-logs.ts';
import type { ProfileOptions } from '../profile.ts';

/** One profile that cannot be written does not cost the others. */
async function store(profiles: Profile[], options: ProfileOptions): Promise<void> {
  for (const { name, matches } of profiles) {
    try {
      const { added, total } = await addToProfile(options.profiles, name, matches);
      if (options.json) printJson({ name, added, matches: total });
      else print(plain(`${name}: ${countMatches(added)} added, ${total} in all`));
    } catch (error) {
      printError(error);
    }
  }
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
  checkWritable(options.profiles);
  const logs = await readLogs(paths);
  const profiles = profilesFrom(logs, { teams, rename: (team) => name ?? team });
  await store(profiles, options);
  if (logs.length === 0) return;
  for (const { path, hidden } of teams ? [] : logs) {
    for (const side of hidden)
      printNote(`${path}: a team's name is hidden; store it with --team ${side} --name LABEL`);
  }
  const where = paths.length === 1 ? paths[0] : `${logs.length} logs`;
  const present = [
    ...new Set(logs.flatMap(({ names }) => SIDES.flatMap((side) => names[side] ?? []))),
  ].sort();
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

function profilesAt(source: string, folder: string): Profile[] {
  const found = statSync(source, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    const profiles = loadProfiles(source, printError);
    if (profiles.length === 0) throw fileError(source, 'no profiles in this folder');
    return profiles;
  }
  if (found) return [readProfile(source)];
  if (/[\\/]/.test(source)) throw fileError(source, 'no such file or folder');
  return [loadProfile(folder, source)];
}

export async function merge(sources: string[], options: ProfileOptions & { name?: string }): Promise<void> {
  const byName = new Map<string, Profile>();
  for (const source of sources) {
    try {
      for (const profile of profilesAt(source, options.profiles)) {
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
