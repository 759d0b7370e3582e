import { dirname, join } from 'node:path';
import { SeenMatches } from '../logs/same-match.ts';
import { readShootout, type LoggedShootout } from '../store/shootout-logs.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { kindOf } from '../support/path-kind.ts';
import { TOTALS_FILE } from './shootout/real/run-record.ts';

export interface FiledShootout extends LoggedShootout {
  file: string;
}

export interface ReadListeners {
  /** Takes the error of a file that cannot be read, which is then left out. */
  onError: (error: TouchlineError) => void;
  onNote: (text: string) => void;
  onProgress: (logsRead: number, logs: number) => void;
}

/** `pk shootout` stops each server once its rounds are played, so its logs never reach the whistle. */
function stoppedByPlan(file: string): boolean {
  return kindOf(join(dirname(file), TOTALS_FILE)) === 'file';
}

/** The logs that have a shoot-out, each match once. */
export async function readShootouts(files: string[], listeners: ReadListeners): Promise<FiledShootout[]> {
  const { onError, onNote, onProgress } = listeners;
  const logs: FiledShootout[] = [];
  for (const [index, file] of files.entries()) {
    try {
      logs.push({ ...(await readShootout(file)), file });
    } catch (error) {
      onError(error instanceof TouchlineError ? error : fileError(file, error));
    }
    onProgress(index + 1, files.length);
  }
  const without = logs.filter(({ kicks }) => kicks.length === 0);
  if (without.length > 0) {
    const more = without.length > 1 ? ` and ${without.length - 1} more` : '';
    onNote(`${without[0].file}${more}: no shoot-out was played`);
  }
  const seen = new SeenMatches();
  const fullestFirst = logs
    .filter(({ kicks }) => kicks.length > 0)
    .sort((a, b) => b.kicks.length - a.kicks.length || a.hidden.length - b.hidden.length);
  const kept = new Set(
    fullestFirst.filter(({ file, fingerprint, note, gaps }) => {
      const original = seen.add(file, fingerprint);
      if (original !== undefined) onNote(`${file}: the same match as ${original}, so it counts once`);
      else if (note && (gaps || !stoppedByPlan(file))) onNote(note);
      return original === undefined;
    }),
  );
  return logs.filter((log) => kept.has(log));
}
