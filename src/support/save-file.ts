import { randomUUID } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { causeOf, fileError } from './errors.ts';
import type { FileKind } from './file-kinds.ts';
import { kindOf } from './path-kind.ts';

const OPENING_BYTES = 2 ** 16;

function using<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = fs.openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function openingOf(path: string): string {
  const bytes = Buffer.alloc(OPENING_BYTES);
  return new TextDecoder().decode(
    bytes.subarray(
      0,
      using(path, 'r', (file) => fs.readSync(file, bytes)),
    ),
  );
}

/** Fails unless `path` is free, an empty file, or a writable file of this kind. */
export function checkReplaceable(path: string, { what, mark }: FileKind): void {
  try {
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (!found) return;
    if (!found.isFile()) {
      const other = found.isDirectory() ? 'folder' : found.isFIFO() ? 'pipe' : 'device';
      throw new Error(`is a ${other}, not ${what}, and is left as it is`);
    }
    if (found.size > 0 && !mark.test(openingOf(path)))
      throw new Error(`is not ${what}, and is left as it is`);
    fs.accessSync(path, fs.constants.W_OK);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** Makes a folder if need be, and fails unless files can be made in it. */
export function makeWritableFolder(folder: string): void {
  // Level by level, so that the folder at fault is the one named.
  const parent = dirname(folder);
  if (kindOf(parent) !== 'folder' && parent !== folder) makeWritableFolder(parent);
  const found = kindOf(folder);
  if (found === 'file') throw fileError(folder, 'is a file, not a folder');
  try {
    if (found) fs.accessSync(folder, fs.constants.W_OK | fs.constants.X_OK);
    else fs.mkdirSync(folder);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!found && kindOf(folder) === 'folder') return;
    throw fileError(resolve(found ? folder : parent), `cannot write in this folder: ${causeOf(error)}`);
  }
}

/** Where a write to `path` lands, so that a link stays a link. */
function targetOf(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Writes a whole file or, on any failure, leaves the old one as it was. Only a file of its kind is replaced. */
export function saveFile(path: string, content: string | Uint8Array, kind: FileKind): void {
  makeWritableFolder(dirname(path));
  checkReplaceable(path, kind);
  const target = targetOf(path);
  const draft = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    const old = fs.statSync(target, { throwIfNoEntry: false });
    using(draft, 'wx', (file) => {
      if (old) fs.fchmodSync(file, old.mode);
      if (old && process.getuid?.() === 0) fs.fchownSync(file, old.uid, old.gid);
      // Unlike a single write, this goes on after a short one, and so meets the error behind it.
      fs.writeFileSync(file, content);
      fs.fsyncSync(file);
    });
    fs.renameSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw fileError(path, `not written: ${causeOf(error)}`);
  }
}

/** Deletes a file, if it is there and of this kind. */
export function removeFile(path: string, kind: FileKind): void {
  checkReplaceable(path, kind);
  try {
    fs.rmSync(path, { force: true });
  } catch (error) {
    throw fileError(path, error);
  }
}
