import { setMaxListeners } from 'node:events';
import { rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { SeriesFolder } from './series-folder.ts';

/** What a user says of any series. */
export interface SeriesOptions {
  /** Servers at a time. The default is one a core. */
  jobs?: number;
  /** Forgets the results of an unfinished series like this one, which would otherwise be resumed. */
  restart?: boolean;
  signal?: AbortSignal;
  onNote?: (text: string) => void;
}

export interface Series<Result> extends SeriesOptions {
  out: string;
  /** May be infinite, with `enough`. */
  count: number;
  /** Asked before each match. Once it holds, no more are begun, and the series counts as finished. */
  enough?: () => boolean;
  /** All that must be the same for a run to go on from an unfinished one. */
  identity: unknown;
  /** Plays one match, with its files in `folder`, and moves those that are to be kept. The result must suit JSON. */
  play: (index: number, folder: string, signal: AbortSignal) => Promise<Result>;
  /** Gets the results of an earlier run first, and then each as it comes. */
  onResult: (result: Result, index: number, earlier: boolean) => void;
  /** With it, a match that breaks off costs only itself, unless it is the first or the third in a row. */
  onFailure?: (error: unknown, index: number) => void;
}

const MAX_FAILURES_IN_A_ROW = 3;

/** Plays matches on several servers at once. Each result is saved as it comes, so even `kill -9` loses none. */
export async function playSeries<Result>(series: Series<Result>): Promise<void> {
  const { out, count, jobs = availableParallelism(), enough = () => false, onResult, onFailure } = series;
  const folder = new SeriesFolder<Result>(out, series.identity, series.restart);
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(series.signal ? [series.signal] : [])]);
  setMaxListeners(0, signal);
  let [finished, failuresInARow] = [0, 0];
  let first: number | undefined;
  const complete = () => finished === count || enough();
  const progress = () => (count === Infinity ? `${finished} matches` : `${finished} of ${count}`);

  function* waiting(played: Map<number, Result>): Generator<number> {
    for (let index = 0; index < count && !signal.aborted && !enough(); index++)
      if (!played.has(index)) yield index;
  }

  async function playOne(index: number): Promise<void> {
    first ??= index;
    const files = folder.openMatchFolder(index);
    try {
      const result = await series.play(index, files, signal);
      folder.save(index, result);
      [finished, failuresInARow] = [finished + 1, 0];
      onResult(result, index, false);
      rmSync(files, { recursive: true });
    } catch (error) {
      const unproved = finished === 0 && index === first;
      if (!onFailure || signal.aborted || unproved || ++failuresInARow === MAX_FAILURES_IN_A_ROW) throw error;
      onFailure(error, index);
    }
  }

  try {
    const earlier = folder.results();
    finished = earlier.size;
    if (finished > 0) series.onNote?.(`resuming after ${progress()}; --restart would begin again`);
    for (const [index, result] of earlier) onResult(result, index, true);
    // A failure stops the others, and each must have ended its processes before this returns.
    await pMap(waiting(earlier), (index) => playOne(index).catch((error: unknown) => failure.abort(error)), {
      concurrency: jobs,
    });
    if (!complete()) signal.throwIfAborted();
    failure.signal.throwIfAborted();
  } finally {
    folder.close(complete());
    if (finished > 0 && !complete())
      series.onNote?.(`${progress()} are played; the same command goes on from there`);
  }
}
