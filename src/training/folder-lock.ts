import { existsSync, readdirSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, fileError } from '../support/errors.ts';
import { makeWritableFolder } from '../support/save-file.ts';
import type { Listeners } from './task.ts';

/** A live run renews its lock every second. One that is five seconds old was left by a killed run. */
const LOCKING = { update: 1000, stale: 5000, realpath: false };
/** Outlasts a killed run's lock, whose time may lie a second ahead. */
const WAIT_MS = LOCKING.stale + 2000;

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
  const deadline = performance.now() + WAIT_MS;
  let release: (() => Promise<void>) | undefined;
  for (let tries = 0; !release; tries++) {
    try {
      release = await lock(folder, options);
    } catch (error) {
      if (codeOf(error) !== 'ELOCKED') throw fileError(folder, error);
      if (performance.now() > deadline) throw fileError(folder, 'another run is training in this folder');
      if (tries === 0) onNote?.(`${folder}: waiting a few seconds for another run's lock`);
      await sleep(100);
      signal?.throwIfAborted();
    }
  }
  try {
    return await work(() => {
      if (lost) throw fileError(folder, 'another run has taken this folder over');
    });
  } finally {
    if (!lost) await release();
    if (isNew && existsSync(folder) && readdirSync(folder).length === 0) rmdirSync(folder);
  }
}
