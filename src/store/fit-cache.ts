import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import type { Profile } from '../scouting/evidence.ts';
import { Library, type Fit } from '../scouting/library.ts';

/** Set by the build to a hash of the fitting code, so that no other code's fit is ever used. */
declare const FITTING_CODE: string | undefined;

const MOST_ENTRIES = 8;

function describe(profiles: readonly Profile[]): string {
  const evidence = profiles.map(({ name, matches }) => [
    name,
    matches.map(({ id, kicks, shapes, kickOffs }) => [id, crc32(kicks), crc32(shapes), kickOffs]),
  ]);
  return JSON.stringify([FITTING_CODE, evidence]);
}

function recall(path: string, key: string): Fit | undefined {
  const entry = deserialize(readFileSync(path)) as { key: string; checksum: number; fit: Buffer };
  if (entry.key !== key || entry.checksum !== crc32(entry.fit)) return undefined;
  return deserialize(entry.fit) as Fit;
}

function remember(folder: string, path: string, key: string, fit: Fit): void {
  mkdirSync(folder, { recursive: true });
  const bytes = serialize(fit);
  writeFileSync(path, serialize({ key, checksum: crc32(bytes), fit: bytes }));
  const entries = readdirSync(folder)
    .filter((name) => name.endsWith('.fit'))
    .map((name) => join(folder, name));
  entries.sort((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  for (const old of entries.slice(MOST_ENTRIES)) rmSync(old);
}

/** The cache only saves time, so whatever goes wrong with it changes nothing. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** A library whose fit is kept in the user's cache folder, so that the next start on the same profiles skips it. */
export function cachedLibrary(profiles: readonly Profile[], { deferred = false } = {}): Library {
  const folder = attempt(() => join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'touchline'));
  if (!folder || typeof FITTING_CODE === 'undefined' || profiles.length === 0)
    return new Library(profiles, { deferred });
  const key = describe(profiles);
  const path = join(folder, `${crc32(key).toString(16)}.fit`);
  const fit = attempt(() => recall(path, key));
  return new Library(profiles, {
    deferred,
    fit,
    onFit: (made) => attempt(() => remember(folder, path, key, made)),
  });
}
