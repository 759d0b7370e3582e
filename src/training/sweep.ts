// Several runs at a time, each on a thread from which its progress and notes come back.
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { messageOf, TouchlineError, type ErrorKind } from '../support/errors.ts';
import { withWorkers } from '../support/parallel.ts';
import type { Listeners } from './task.ts';

type Train<Options, Summary> = (options: Options & Listeners) => Promise<Summary>;

interface Order<Options> {
  options: Options;
  /** Carries progress (a number) and notes (a string) out, and any message in stops the run. */
  port: MessagePort;
}

/** An error's class does not survive the way to the main thread. */
type Reply<Summary> = { summary: Summary } | { kind: ErrorKind; message: string };

/** The default export of a sweep's worker file. */
export function sweepWorker<Options, Summary>(train: Train<Options, Summary>) {
  return async ({ options, port }: Order<Options>): Promise<Reply<Summary>> => {
    const controller = new AbortController();
    port.on('message', () => controller.abort());
    const tell = (message: number | string): void => port.postMessage(message);
    try {
      return {
        summary: await train({ ...options, signal: controller.signal, onProgress: tell, onNote: tell }),
      };
    } catch (error) {
      return { kind: error instanceof TouchlineError ? error.kind : 'server', message: messageOf(error) };
    } finally {
      port.close();
    }
  };
}

/** Trains each run, `jobs` at a time. The first failure stops the others, each at a checkpoint. */
export async function sweep<Options, Summary>(
  runs: readonly Options[],
  { train, worker, jobs }: { train: Train<Options, Summary>; worker: string; jobs: number },
  listeners: Listeners,
): Promise<Summary[]> {
  const summaries: Summary[] = [];
  const threads = Math.min(jobs, runs.length);
  if (threads < 2) {
    for (const run of runs) summaries.push(await train({ ...run, ...listeners }));
    return summaries;
  }

  const { signal, onProgress, onNote } = listeners;
  const failure = new AbortController();
  const stopped = signal ? AbortSignal.any([signal, failure.signal]) : failure.signal;
  const queue = runs.entries();
  await withWorkers<Order<Options>, Reply<Summary>>({ name: worker }, threads, (run) => {
    const drain = async () => {
      for (const [index, options] of queue) {
        if (stopped.aborted) return;
        const { port1, port2: port } = new MessageChannel();
        const stop = (): void => port1.postMessage('stop');
        port1.on('message', (message: number | string) =>
          typeof message === 'number' ? onProgress?.(message) : onNote?.(message),
        );
        stopped.addEventListener('abort', stop);
        const reply = await run({ options, port }, { port });
        stopped.removeEventListener('abort', stop);
        if ('summary' in reply) summaries[index] = reply.summary;
        else failure.abort(new TouchlineError(reply.kind, reply.message));
      }
    };
    return Promise.all(Array.from({ length: threads }, drain));
  });
  stopped.throwIfAborted();
  return summaries;
}
