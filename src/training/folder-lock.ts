import { existsSync, readdirSync, readFileSync, rmdirSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, fileError } from '../support/errors.ts';
import { makeWritableFolder, saveFile } from '../support/save-file.ts';
import type { Listeners } from './task.ts';

/** A live run renews its lock every second. One that is five seconds old was left by a killed run. */
const LOCKING = { update: 1000, stale: 5000, realpath: false };
/** Outlasts a killed run's lock, whose time may lie a second ahead. */
const WAIT_MS = LOCKING.stale + 2000;

const OWNER = { what: "a lock's owner", mark: /^\d+ / };

function textOf(path: string): string {
  try {
    return readFileSync(path, 'utf8');
  } catch {
    return '';
  }
}

/** Tells a live process from any other that has had its number. Empty for a dead one, and anywhere but on Linux. */
function identityOf(pid: number): string {
  const [state, ...fields] = textOf(`/proc/${pid}/stat`)
    .replace(/^.*\) /s, '')
    .split(' ');
  const startTime = fields[18];
  return state === '' || state === 'Z' ? '' : `${pid} ${startTime} ${hostname()}`;
}

/** A run that is suspended, or starved of the processor, renews no lock but must keep it. */
function isHeldHere(ownerFile: string): boolean {
  const owner = textOf(ownerFile);
  return owner !== '' && owner === identityOf(parseInt(owner));
}

/** Keeps other runs out of `folder` during `work`, which calls `checkLock` before each write. */
export async function withFolderLock<T>(
  folder: string,
  { signal, onNote }: Pick<Listeners, 'signal' | 'onNote'>,
  work: (checkLock: () => void) => Promise<T>,
): Promise<T> {
  const { lock } = await import('proper-lockfile');
  const isNew = !existsSync(folder);
  makeWritableFolder(folder);
  let lost = false;
  const options = { ...LOCKING, lockfilePath: join(folder, '.lock'), onCompromised: () => (lost = true) };
  const ownerFile = join(folder, '.lock-owner');
  const busy = () => fileError(folder, 'another run is training in this folder');
  const deadline = performance.now() + WAIT_MS;
  let release: (() => Promise<void>) | undefined;
  for (let tries = 0; !release; tries++) {
    if (isHeldHere(ownerFile)) throw busy();
    try {
      release = await lock(folder, options);
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw fileError(folder, error);
      if (performance.now() > deadline) throw busy();
      if (tries === 0) onNote?.(`${folder}: waiting a few seconds for another run's lock`);
      await sleep(100);
      signal?.throwIfAborted();
    }
  }
  try {
    saveFile(ownerFile, identityOf(process.pid), OWNER);
    return await work(() => {
      if (lost) throw fileError(folder, 'another run has taken this folder over');
    });
  } finally {
    if (!lost) {
      rmSync(ownerFile, { force: true });
      await release();
    }
    if (isNew && existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
