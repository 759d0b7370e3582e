import { availableParallelism } from 'node:os';
import type { MessagePort } from 'node:worker_threads';
import { workerFile } from './package-files.ts';

interface Worker {
  /** Of the source file `NAME.worker.ts`, whose default export does the work. */
  name: string;
  data?: unknown;
}

/** Gives an input to a free thread. `signal` ends that thread, and `port` is a port within the input. */
type RunOnWorker<Input, Output> = (
  input: Input,
  options?: { signal?: AbortSignal; port?: MessagePort },
) => Promise<Output>;

/** Lends `work` a pool of threads, and ends them whatever happens. */
export async function withWorkers<Input, Output>(
  worker: Worker,
  threads: number,
  work: (run: RunOnWorker<Input, Output>) => Promise<unknown>,
): Promise<void> {
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Input, Output>({
    filename: workerFile(worker.name),
    workerData: worker.data,
    minThreads: threads,
    maxThreads: threads,
  });
  try {
    await work((input, { signal, port } = {}) =>
      pool.run(input, { signal, transferList: (port && [port]) as never }).catch((error: unknown) => {
        signal?.throwIfAborted();
        throw error;
      }),
    );
  } finally {
    await pool.destroy();
  }
}

/**
 * Runs `task` over the inputs on every core, handing on each result as it comes. This thread works too, so a
 * small job never waits for a thread to start. `worker` does the same as `task`.
 */
export async function onAllCores<Input, Output>(
  inputs: readonly Input[],
  task: (input: Input) => Output | Promise<Output>,
  worker: Worker,
  onResult: (output: Output, index: number) => void,
): Promise<void> {
  let next = 0;
  const drain = async (run: typeof task) => {
    while (next < inputs.length) {
      const index = next++;
      onResult(await run(inputs[index]), index);
      // Lets the other threads' results in, so that they get their next inputs.
      await new Promise(setImmediate);
    }
  };
  const threads = Math.min(availableParallelism(), Math.floor(inputs.length / 3)) - 1;
  if (threads < 1) return drain(task);
  await withWorkers<Input, Output>(worker, threads, (run) =>
    // Two inputs a thread, so that none idles while this one is busy.
    Promise.all([...Array.from({ length: 2 * threads }, () => drain(run)), drain(task)]),
  );
}
