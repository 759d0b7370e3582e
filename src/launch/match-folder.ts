import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';

/** A team's name, and so a log's, may hold dots of its own. */
const ENDING = /\.(rc[gl]|wire|events\.jsonl)(\.gz)?(\.part)?$/;

const stemOf = (file: string): string => file.replace(ENDING, '');

/** Moves a match's files to `out`, all under the name that the server gave its log. Returns the log's path. */
export function keepMatchFiles(folder: string, out: string): string | undefined {
  const files = readdirSync(folder);
  const log = files.find((file) => /\.rcg(\.gz)?$/.test(file));
  const taken = new Set(readdirSync(out).map(stemOf));
  const wanted = stemOf(log ?? 'match');
  let stem = wanted;
  for (let copy = 2; taken.has(stem); copy++) stem = `${wanted}-${copy}`;
  const kept = (file: string): string => join(out, stem + (ENDING.exec(file)?.[0] ?? `.${file}`));
  for (const file of files) renameSync(join(folder, file), kept(file));
  return log && kept(log);
}
