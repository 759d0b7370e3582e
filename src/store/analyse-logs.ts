import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileError, TouchlineError } from '../support/errors.ts';
import { onAllCores } from '../support/parallel.ts';
import type { AnalysedLog } from './analyse-log.ts';
import analyseOrExplain from './analyse.worker.ts';

const LOG_NAME = /\.(rcg|wire)(\.gz)?$/i;
/** macOS leaves a `._NAME` beside each file that it copies. */
const SHADOW_FILE = /(^|[\\/])\._[^\\/]*$/;

export interface BatchOptions {
  /** Takes the error of a file that cannot be read, which is then left out. Without it, the error is thrown. */
  onError?: (error: TouchlineError) => void;
  onProgress?: (done: number, total: number) => void;
}

/** A file stands for itself, whatever its name; a folder for the logs and recordings anywhere in it. */
export function logsAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path, { recursive: true, encoding: 'utf8' }).filter(
    (name) => LOG_NAME.test(name) && !SHADOW_FILE.test(name),
  );
  if (names.length === 0) throw new Error('no .rcg or .wire file in this folder');
  return names.sort().map((name) => join(path, name));
}

/** The same for every link to a file. A broken link is left for the reader to report. */
function identityOf(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false, bigint: true });
  return stats ? `${stats.dev} ${stats.ino}` : file;
}

function rethrow(error: TouchlineError): never {
  throw error;
}

/** Analyses files and folders of logs on all cores. The results are in the order given. */
export async function analyseLogs(
  paths: readonly string[],
  { onError = rethrow, onProgress }: BatchOptions = {},
): Promise<AnalysedLog[]> {
  const found = new Map<string, string>();
  for (const path of paths) {
    try {
      for (const file of logsAt(path)) if (!found.has(identityOf(file))) found.set(identityOf(file), file);
    } catch (error) {
      onError(fileError(path, error));
    }
  }
  const files = [...found.values()];
  const results = new Array<AnalysedLog | string>(files.length);
  let done = 0;
  onProgress?.(done, files.length);
  await onAllCores(files, analyseOrExplain, { name: 'analyse' }, (result, index) => {
    results[index] = result;
    onProgress?.(++done, files.length);
  });
  for (const result of results) if (typeof result === 'string') onError(new TouchlineError('input', result));
  return results.filter((result) => typeof result !== 'string');
}
