import { MessageChannel } from 'node:worker_threads';
import { TouchlineError } from '../../../support/errors.ts';
import { workerFile } from '../../../support/package-files.ts';
import type { Task, TaskResult } from './penalty-run.worker.ts';
import type { RunSummary } from './summary.ts';
import { trainPenalties, type TrainOptions } from './train.ts';
import type { Listeners } from './venue.ts';

/** Trains each run, `jobs` at a time. The first failure stops the others, each at a checkpoint. */
export async function trainAll(
  runs: readonly TrainOptions[],
  jobs: number,
  listeners: Listeners,
): Promise<RunSummary[]> {
  const summaries: RunSummary[] = [];
  if (jobs < 2 || runs.length < 2) {
    for (const run of runs) summaries.push((await trainPenalties({ ...run, ...listeners })).summary);
    return summaries;
  }

  const { Piscina } = await import('piscina');
  const { signal, onProgress, onNote } = listeners;
  const threads = Math.min(jobs, runs.length);
  const pool = new Piscina<Task, TaskResult>({
    filename: workerFile('penalty-run'),
    minThreads: threads,
    maxThreads: threads,
  });
  const failure = new AbortController();
  const stopped = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
  const queue = runs.entries();

  async function work(): Promise<void> {
    for (const [index, options] of queue) {
      if (stopped.aborted) return;
      const { port1, port2 } = new MessageChannel();
      const stop = (): void => port1.postMessage('stop');
      port1.on('message', (message: number | string) =>
        typeof message === 'number' ? onProgress?.(message) : onNote?.(message),
      );
      stopped.addEventListener('abort', stop);
      const result = await pool.run({ options, port: port2 }, { transferList: [port2] as never });
      stopped.removeEventListener('abort', stop);
      if ('summary' in result) summaries[index] = result.summary;
      else failure.abort(new TouchlineError(result.kind, result.message));
    }
  }

  try {
    await Promise.all(Array.from({ length: threads }, work));
  } finally {
    await pool.destroy();
  }
  stopped.throwIfAborted();
  return summaries;
}
