import { readdirSync, realpathSync, statSync, type Dirent } from 'node:fs';
import { join, sep } from 'node:path';
import { fileError, type TouchlineError } from '../support/errors.ts';
import { identityOfFile, kindOf } from '../support/path-kind.ts';

const LOG_NAME = /\.(rcg|wire)(\.gz)?$/i;
/** An archive, or a log packed by something other than gzip. */
const PACKED_NAME = /\.(tar(\.\w+)?|tgz|tbz2?|txz|zip|7z|rar|(rcg|wire)\.(bz2|xz|zst|lz4|lzma))$/i;
/** macOS leaves a `._NAME` beside each file that it copies. */
const SHADOW_NAME = /^\._/;

export interface SearchOptions {
  /** Takes the error of a path that cannot be read, which is then left out. Without it, the error is thrown. */
  onError?: (error: TouchlineError) => void;
  /** Told of archives, whose logs are not read. */
  onNote?: (note: string) => void;
  /** Offered each other file in a folder. If it takes one, the folder need hold no log. */
  onOtherFile?: (file: string) => boolean;
}

export function rethrow(error: TouchlineError): never {
  throw error;
}

/** The files anywhere in a folder. Each folder is entered once, by its own name if it has one there. */
function filesUnder(root: string, onError: (error: TouchlineError) => void): string[] {
  const files: string[] = [];
  const entered = new Set<string>();
  const links = [root];
  const top = realpathSync(root);
  const enter = (folder: string) => {
    let entries: Dirent[] = [];
    try {
      const real = realpathSync(folder);
      // A link back up would bring in all that lies beside the folder.
      if (entered.has(real) || (real !== top && top.startsWith(join(real, sep)))) return;
      entered.add(real);
      entries = readdirSync(folder, { withFileTypes: true });
    } catch (error) {
      onError(fileError(folder, error));
    }
    for (const entry of entries) {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) enter(path);
      else if (entry.isSymbolicLink() && kindOf(path) === 'folder') links.push(path);
      else if (!SHADOW_NAME.test(entry.name)) files.push(path);
    }
  };
  for (const link of links) enter(link);
  return files.sort();
}

/** A file stands for itself, whatever its name; a folder for the logs and recordings anywhere in it. */
function logsAt(path: string, { onError = rethrow, onNote, onOtherFile }: SearchOptions = {}): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const files = filesUnder(path, onError);
  const logs = files.filter((file) => LOG_NAME.test(file));
  const taken = files.filter((file) => !LOG_NAME.test(file) && onOtherFile?.(file));
  const [first, ...more] = files.filter((file) => PACKED_NAME.test(file));
  const advice =
    more.length > 0
      ? `${first} and ${more.length} more are archives; unpack them to have their logs read`
      : first && `${first} is an archive; unpack it to have its logs read`;
  if (logs.length + taken.length === 0)
    throw new Error(`no .rcg or .wire file in this folder${advice ? `; ${advice}` : ''}`);
  if (advice) onNote?.(advice);
  return logs;
}

/** The logs at some files and folders, in the order given, each file once. */
export function findLogs(paths: readonly string[], options: SearchOptions = {}): string[] {
  const found = new Map<string, string>();
  const errors: TouchlineError[] = [];
  for (const path of paths) {
    try {
      for (const file of logsAt(path, { ...options, onError: (error) => errors.push(error) })) {
        const identity = identityOfFile(file);
        if (!found.has(identity)) found.set(identity, file);
      }
    } catch (error) {
      errors.push(fileError(path, error));
    }
  }
  for (const error of errors) (options.onError ?? rethrow)(error);
  return [...found.values()];
}
