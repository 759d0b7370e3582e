import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { lock } from 'proper-lockfile';
import { distinctMatches, lackingRecords, type MatchEvidence } from '../scouting/evidence.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { checkReplaceable, makeWritableFolder, removeFile, saveFile } from '../support/save-file.ts';
import { PROFILE_FILE, profileText, readProfileFile } from './profile-file.ts';
import { findProfile, profilePath } from './profile-folder.ts';

/** A killed writer's lock is taken over after `stale` milliseconds; a waiting writer outlasts that. */
const LOCKING = {
  realpath: false,
  stale: 20_000,
  retries: { retries: 1200, factor: 1, minTimeout: 50, randomize: true },
};

/** Runs a change to a profile's file under its lock, so that two writers lose nothing. */
async function locked<T>(path: string, change: () => T): Promise<T> {
  // Fails at once where the lock would be retried for a minute.
  makeWritableFolder(dirname(path));
  checkReplaceable(path, PROFILE_FILE);
  try {
    const release = await lock(path, LOCKING);
    try {
      return change();
    } finally {
      await release();
    }
  } catch (error) {
    throw error instanceof TouchlineError ? error : fileError(path, error);
  }
}

/**
 * Adds matches to a profile, which is made if need be. A match that it already has is not counted again, but is
 * `filledIn` if it lacked its events and places.
 */
export async function addToProfile(
  folder: string,
  name: string,
  matches: readonly MatchEvidence[],
): Promise<{ added: number; filledIn: number; total: number }> {
  const path = profilePath(folder, name);
  return locked(path, () => {
    const before = existsSync(path) ? readProfileFile(path) : [];
    const after = distinctMatches([...before, ...matches]);
    saveFile(path, profileText(path, after), PROFILE_FILE);
    const filledIn = lackingRecords(before).length - lackingRecords(after).length;
    return { added: after.length - before.length, filledIn: Math.max(0, filledIn), total: after.length };
  });
}

/** Removes a profile, or only the matches with the given ids or file names. Returns how many matches are left. */
export async function removeFromProfile(
  folder: string,
  name: string,
  matches?: readonly string[],
): Promise<number> {
  const path = findProfile(folder, name);
  return locked(path, () => {
    let left = matches ? readProfileFile(path) : [];
    for (const wanted of new Set(matches)) {
      const kept = left.filter(({ id, source }) => id !== wanted && source !== wanted);
      if (kept.length === left.length)
        throw fileError(path, `no match "${wanted}"; "profile show" lists their ids and files`);
      if (kept.length < left.length - 1)
        throw fileError(path, `several matches come from "${wanted}"; give the id that "profile show" lists`);
      left = kept;
    }
    if (left.length > 0) saveFile(path, profileText(path, left), PROFILE_FILE);
    else removeFile(path, PROFILE_FILE);
    return left.length;
  });
}
