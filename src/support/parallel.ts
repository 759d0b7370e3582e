import { availableParallelism } from 'node:os';
import { workerFile } from './package-files.ts';

/**
 * Runs `task` over the inputs on every core, handing on each result as it comes. This thread works too, so a
 * small job never waits for a thread to start. `worker` names a worker file whose default export does the same.
 */
export async function onAllCores<Input, Output>(
  inputs: readonly Input[],
  task: (input: Input) => Output | Promise<Output>,
  worker: { name: string; data?: unknown },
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
  const { Piscina } = await import('piscina');
  const pool = new Piscina<Input, Output>({
    filename: workerFile(worker.name),
    workerData: worker.data,
    minThreads: threads,
    maxThreads: threads,
  });
  try {
    // Two inputs a thread, so that none idles while this one is busy.
    await Promise.all([
      ...Array.from({ length: 2 * threads }, () => drain((input) => pool.run(input))),
      drain(task),
    ]);
  } finally {
    await pool.destroy();
  }
}
