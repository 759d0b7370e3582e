import { accessSync, constants, existsSync, mkdirSync, rmSync } from 'node:fs';
import { writeFile } from 'atomically';
import { lock } from 'proper-lockfile';
import { distinctMatches, type MatchEvidence } from '../scouting/evidence.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { profileText, readProfileFile } from './profile-file.ts';
import { findProfile, profilePath } from './profile-folder.ts';

/** A killed writer's lock is taken over after `stale` milliseconds; a waiting writer outlasts that. */
const LOCKING = {
  realpath: false,
  stale: 20_000,
  retries: { retries: 1200, factor: 1, minTimeout: 50, randomize: true },
};

/** Runs a change to a profile's file under its lock, so that two writers lose nothing. */
async function locked<T>(path: string, change: () => Promise<T> | T): Promise<T> {
  try {
    const release = await lock(path, LOCKING);
    try {
      return await change();
    } finally {
      await release();
    }
  } catch (error) {
    throw error instanceof TouchlineError ? error : fileError(path, error);
  }
}

/** Adds matches to a profile, which is made if need be. A match that it already has is not counted again. */
export async function addToProfile(
  folder: string,
  name: string,
  matches: readonly MatchEvidence[],
): Promise<{ added: number; total: number }> {
  const path = profilePath(folder, name);
  checkWritable(folder);
  return locked(path, async () => {
    const before = existsSync(path) ? readProfileFile(path) : [];
    const after = distinctMatches([...before, ...matches]);
    await writeFile(path, profileText(path, after));
    return { added: after.length - before.length, total: after.length };
  });
}

/** Makes the folder, and fails at once where the lock would be retried for a minute. */
export function checkWritable(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw fileError(folder, error);
  }
}

/** Removes a profile, or only the matches with the given ids or file names. Returns how many matches are left. */
export async function removeFromProfile(
  folder: string,
  name: string,
  matches?: readonly string[],
): Promise<number> {
  const path = findProfile(folder, name);
  checkWritable(folder);
  return locked(path, async () => {
    let left = matches ? readProfileFile(path) : [];
    for (const wanted of new Set(matches)) {
      const kept = left.filter(({ id, source }) => id !== wanted && source !== wanted);
      if (kept.length === left.length)
        throw fileError(path, `no match "${wanted}"; "profile show" lists their ids and files`);
      if (kept.length < left.length - 1)
        throw fileError(path, `several matches come from "${wanted}"; give the id that "profile show" lists`);
      left = kept;
    }
    if (left.length > 0) await writeFile(path, profileText(path, left));
    else rmSync(path);
    return left.length;
  });
}
