import { SeenMatches } from '../logs/same-match.ts';
import { TouchlineError } from '../support/errors.ts';
import { onAllCores } from '../support/parallel.ts';
import { findLogs, rethrow, type SearchOptions } from './find-logs.ts';
import type { LoggedStats } from './log-stats.ts';
import readOrExplain, { type Content, type Logged } from './read.worker.ts';

export interface StreamOptions extends Pick<SearchOptions, 'onError' | 'onNote'> {
  onProgress?: (done: number, total: number) => void;
}

/** Reads the touches, events or stats of files and folders on all cores, and hands on each log's in order. */
export async function streamLogs<What extends Content>(
  paths: readonly string[],
  what: What,
  onLog: (log: Logged<What>, path: string) => void,
  { onError = rethrow, onNote, onProgress }: StreamOptions = {},
): Promise<void> {
  const jobs = findLogs(paths, { onError, onNote }).map((path) => ({ path, what }));
  const early = new Map<number, Logged<Content> | string>();
  let next = 0;
  onProgress?.(next, jobs.length);
  await onAllCores(jobs, readOrExplain, { name: 'read' }, (result, index) => {
    early.set(index, result);
    for (let log; (log = early.get(next)) !== undefined;) {
      early.delete(next);
      const { path } = jobs[next++];
      if (typeof log === 'string') onError(new TouchlineError('input', log));
      else {
        if (log.note) onNote?.(log.note);
        onLog(log as Logged<What>, path);
      }
      onProgress?.(next, jobs.length);
    }
  });
}

/**
 * Hands on the stats of each match in files and folders, once. Recordings and logs that lack something come
 * last, since a whole log of the same match may follow them.
 */
export async function streamMatches(
  paths: readonly string[],
  onMatch: (log: LoggedStats, path: string) => void,
  options: StreamOptions = {},
): Promise<void> {
  const seen = new SeenMatches();
  const offer = (log: LoggedStats, path: string) => {
    const original = seen.add(path, log.fingerprint);
    if (original === undefined) onMatch(log, path);
    else options.onNote?.(`${path}: left out, as the same match as ${original}`);
  };
  const lesser: [LoggedStats, string][] = [];
  const sort = (log: LoggedStats, path: string) =>
    log.result.final && !log.gaps && log.format !== 'recording' ? offer(log, path) : lesser.push([log, path]);
  await streamLogs(paths, 'stats', sort, options);
  lesser.sort(
    ([a], [b]) =>
      Number(b.result.final) - Number(a.result.final) || b.fingerprint.length - a.fingerprint.length,
  );
  for (const [log, path] of lesser) offer(log, path);
}
