import { readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unescape } from 'node:querystring';
import type { Profile } from '../scouting/evidence.ts';
import { codeOf, fileError, TouchlineError } from '../support/errors.ts';
import { readProfileFile } from './profile-file.ts';

const EXTENSION = '.json';
const MAX_FILE_NAME_BYTES = 200;

/** A profile's name is its file's name. Whatever could leave the folder, hide the file or upset Windows is escaped. */
export function profilePath(folder: string, name: string): string {
  const escaped = name.replace(/^\.|[\p{Cc}/\\:*?"<>|%]/gu, (character) =>
    Buffer.from(character).toString('hex').replace(/../g, '%$&'),
  );
  if (name.trim() === '' || Buffer.byteLength(escaped) > MAX_FILE_NAME_BYTES) {
    throw new TouchlineError('usage', `a profile's name must have from 1 to ${MAX_FILE_NAME_BYTES} bytes`);
  }
  return join(folder, escaped + EXTENSION);
}

const nameOf = (path: string) => unescape(basename(path, EXTENSION));

export function readProfile(path: string): Profile {
  return { name: nameOf(path), matches: readProfileFile(path) };
}

/** The profile files in a folder, in order of name. */
function profileFiles(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => name.endsWith(EXTENSION) && !name.startsWith('.'));
    return names.sort().map((name) => join(folder, name));
  } catch (error) {
    throw fileError(
      folder,
      codeOf(error) === 'ENOENT' ? 'no such folder of profiles; "touchline profile build" makes one' : error,
    );
  }
}

/** Every profile in a folder. A damaged one is an error, unless `onDamaged` takes it. */
export function loadProfiles(folder: string, onDamaged?: (error: TouchlineError) => void): Profile[] {
  return profileFiles(folder).flatMap((path) => {
    try {
      return [readProfile(path)];
    } catch (error) {
      if (!onDamaged || !(error instanceof TouchlineError)) throw error;
      onDamaged(error);
      return [];
    }
  });
}

/** The file of an existing profile; the error for a missing one lists those present. */
export function findProfile(folder: string, name: string): string {
  const files = profileFiles(folder);
  const present = files.map(nameOf);
  if (present.includes(name)) return files[present.indexOf(name)];
  throw fileError(
    folder,
    `no profile named "${name}"; ${present.length > 0 ? `it has ${present.join(', ')}` : 'it is empty'}`,
  );
}

export function loadProfile(folder: string, name: string): Profile {
  return readProfile(findProfile(folder, name));
}

/** The profiles in a folder or a file, or else the one of that name in `folder`. */
export function profilesAt(
  source: string,
  folder: string,
  onDamaged: (error: TouchlineError) => void,
): Profile[] {
  const found = statSync(source, { throwIfNoEntry: false });
  if (found?.isDirectory()) {
    const profiles = loadProfiles(source, onDamaged);
    if (profiles.length === 0) throw fileError(source, 'no profiles in this folder');
    return profiles;
  }
  if (found) return [readProfile(source)];
  if (/[\\/]/.test(source)) throw fileError(source, 'no such file or folder');
  return [loadProfile(folder, source)];
}
