import type { MessagePort } from 'node:worker_threads';
import { messageOf, TouchlineError, type ErrorKind } from '../../../support/errors.ts';
import type { RunSummary } from './summary.ts';
import { trainPenalties, type TrainOptions } from './train.ts';

export interface Task {
  options: TrainOptions;
  /** Carries progress (a number) and notes (a string) out, and any message in stops the run. */
  port: MessagePort;
}

/** An error's class does not survive the way to the main thread. */
export type TaskResult = { summary: RunSummary } | { kind: ErrorKind; message: string };

export default async function run({ options, port }: Task): Promise<TaskResult> {
  const controller = new AbortController();
  port.on('message', () => controller.abort());
  const tell = (message: number | string): void => port.postMessage(message);
  try {
    const { summary } = await trainPenalties({
      ...options,
      signal: controller.signal,
      onProgress: tell,
      onNote: tell,
    });
    return { summary };
  } catch (error) {
    return { kind: error instanceof TouchlineError ? error.kind : 'server', message: messageOf(error) };
  } finally {
    port.close();
  }
}
