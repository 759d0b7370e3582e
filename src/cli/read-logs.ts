import type { AnalysedLog } from '../store/analyse-log.ts';
import { analyseLogs } from '../store/analyse-logs.ts';
import { printError, printNote } from './output.ts';
import { withProgress } from './progress.ts';

/** Reads a batch with a progress bar. A bad file is named and sets the exit status; the others are returned. */
export async function readLogs(paths: readonly string[]): Promise<AnalysedLog[]> {
  const errors: Error[] = [];
  const logs = await withProgress('logs', (onProgress) =>
    analyseLogs(paths, { onProgress, onNote: printNote, onError: (error) => errors.push(error) }),
  );
  for (const { note } of logs) if (note) printNote(note);
  for (const error of errors) printError(error);
  return logs;
}
