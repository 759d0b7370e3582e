import { TouchlineError } from '../support/errors.ts';
import { onAllCores } from '../support/parallel.ts';
import type { AnalysedLog } from './analyse-log.ts';
import analyseOrExplain from './analyse.worker.ts';
import { findLogs, rethrow, type SearchOptions } from './find-logs.ts';

export interface BatchOptions extends SearchOptions {
  onProgress?: (done: number, total: number) => void;
}

/** Analyses files and folders of logs on all cores. The results are in the order given. */
export async function analyseLogs(
  paths: readonly string[],
  { onError = rethrow, onNote, onProgress }: BatchOptions = {},
): Promise<AnalysedLog[]> {
  const files = findLogs(paths, { onError, onNote });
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
