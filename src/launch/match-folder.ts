import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileError } from '../support/errors.ts';

/** A folder of its own for a running match, since every server calls its logs `incomplete` until the end. */
export function openMatchFolder(out: string): string {
  try {
    mkdirSync(out, { recursive: true });
    return mkdtempSync(join(out, '.playing-'));
  } catch (error) {
    throw fileError(out, error);
  }
}

/** Moves a match's files to `out`, all under the name that the server gave its log. Returns the log's path. */
export function keepMatchFiles(folder: string, out: string): string | undefined {
  const files = readdirSync(folder);
  const log = files.find((file) => /\.rcg(\.gz)?$/.test(file));
  const stemOf = (file: string): string => file.replace(/\..*/, '');
  const taken = new Set(readdirSync(out).map(stemOf));
  const wanted = stemOf(log ?? 'match');
  let stem = wanted;
  for (let copy = 2; taken.has(stem); copy++) stem = `${wanted}-${copy}`;
  const kept = (file: string): string => join(out, file.replace(/^[^.]*/, stem));
  for (const file of files) renameSync(join(folder, file), kept(file));
  rmdirSync(folder);
  return log && kept(log);
}
