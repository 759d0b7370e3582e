import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join, resolve } from 'node:path';
import * as z from 'zod';
import { codeOf } from '../support/errors.ts';
import { storedKind } from '../support/file-kinds.ts';
import { readJsonFile } from '../support/json-file.ts';
import { kindOf } from '../support/path-kind.ts';
import { makeWritableFolder, saveFile } from '../support/save-file.ts';
import { stamped } from '../support/stored-format.ts';

const FORMAT = 'touchline-series-result';
const WHAT = 'a result of a series';
const resultFile = stamped(FORMAT, WHAT, z.object({ result: z.unknown() }));

/** In place of a process's id, for a series that was left in good order. */
const NOBODY = '0';

/** Relative team commands mean another team in another folder, and a process's id means nothing on another host. */
function prefixFor(identity: unknown): string {
  const hash = createHash('sha1').update(JSON.stringify([identity, process.cwd(), hostname()]));
  return `.series-${hash.digest('hex').slice(0, 12)}-`;
}

/** With its start, since in a restarted container a process often has the id of the one before. */
const THIS_PROCESS = `${process.pid}.${Math.round(performance.timeOrigin)}`;

function isAlive(owner: string): boolean {
  const pid = parseInt(owner);
  if (owner === NOBODY || pid === process.pid) return owner === THIS_PROCESS;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** The folders in `out` of series of this identity that are unfinished, and that nobody is playing. */
export function unfinishedSeries(out: string, identity: unknown): string[] {
  const prefix = prefixFor(identity);
  return (kindOf(out) === 'folder' ? readdirSync(out) : [])
    .filter((name) => name.startsWith(prefix) && !isAlive(name.slice(prefix.length).split('-')[0]))
    .map((name) => join(out, name));
}

/**
 * A hidden folder that holds a series until it is finished: a file for each result, and a folder for each match
 * in play. Its name holds its owner's process id, so renaming it claims it, and no lock can be left stale.
 */
export class SeriesFolder<Result> {
  private readonly path: string;
  private readonly filesBefore: number;

  constructor(
    private readonly out: string,
    private readonly identity: unknown,
    restart = false,
  ) {
    makeWritableFolder(out);
    this.path = this.pathFor(THIS_PROCESS);
    let resumed = false;
    for (const earlier of unfinishedSeries(out, identity)) {
      try {
        renameSync(earlier, this.path);
      } catch {
        // Another process has just claimed it.
        continue;
      }
      resumed = true;
      if (!restart) break;
      rmSync(this.path, { recursive: true });
    }
    mkdirSync(this.path, { recursive: true });
    this.filesBefore = resumed ? 0 : readdirSync(out).length;
  }

  /** By index, in order. */
  results(): Map<number, Result> {
    const indices = readdirSync(this.path).flatMap((file) =>
      /^\d+\.json$/.test(file) ? parseInt(file) - 1 : [],
    );
    const read = (index: number) => readJsonFile(this.fileOf(index), resultFile).result as Result;
    return new Map(indices.sort((a, b) => a - b).map((index) => [index, read(index)]));
  }

  save(index: number, result: Result): void {
    saveFile(
      this.fileOf(index),
      JSON.stringify({ format: FORMAT, version: 1, result }),
      storedKind(FORMAT, WHAT),
    );
  }

  /** An empty folder for one match, since every server calls its logs `incomplete` until the end. */
  openMatchFolder(index: number): string {
    // The server of a run that was killed may still be writing in the folder that it had.
    const folder = join(this.path, `playing-${index + 1}-${randomUUID().slice(0, 8)}`);
    makeWritableFolder(folder);
    return folder;
  }

  /** Stays for a later run, unless the series is finished or has left nothing, not even a cut log. */
  close(finished: boolean): void {
    const hasResults = readdirSync(this.path).some((file) => file.endsWith('.json'));
    const begun = hasResults || readdirSync(this.out).length > this.filesBefore;
    if (begun && !finished) renameSync(this.path, this.pathFor(NOBODY));
    else rmSync(this.path, { recursive: true, force: true });
  }

  private fileOf(index: number): string {
    return join(this.path, `${index + 1}.json`);
  }

  private pathFor(owner: string): string {
    return resolve(this.out, `${prefixFor(this.identity)}${owner}-${randomUUID().slice(0, 8)}`);
  }
}
