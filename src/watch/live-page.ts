import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { causeOf, codeOf, TouchlineError } from '../support/errors.ts';
import { workerFile } from '../support/package-files.ts';
import type { Dispatches, WorkerSetup } from './dispatches.ts';

/** A page shows 25 frames a second at most, and none while its thread has this many dispatches to catch up on. */
const [FRAME_MS, LONGEST_BACKLOG] = [40, 50];
/** A small young generation keeps the garbage of many requests from piling up. */
const HEAP = { maxOldGenerationSizeMb: 256, maxYoungGenerationSizeMb: 4 };
/** How long the last update may keep a command that has done its work. */
const FAREWELL_MS = 3000;

interface LivePageOptions {
  /** The default is any free one. */
  port?: number;
  /** Told if the page fails later. The command goes on without it. */
  onWarning: (message: string) => void;
}

function startWorker(workerData: WorkerSetup): Worker {
  try {
    return new Worker(workerFile('live-page'), {
      workerData,
      resourceLimits: HEAP,
    });
  } catch (error) {
    if (codeOf(error) !== 'MODULE_NOT_FOUND') throw error;
    throw new TouchlineError('usage', '--watch needs the whole package, which a single-file build lacks');
  }
}

/** A page on loopback. It is drawn and served on a thread of its own, so nothing that a browser does reaches this one. */
export class LivePage<Subject extends keyof Dispatches> {
  /** Resolves once the page is served. Dispatches need not wait for that. */
  readonly url: Promise<string>;
  private readonly worker: Worker;
  private readonly ended: Promise<unknown>;
  private readonly backlog = new Int32Array(new SharedArrayBuffer(4));

  constructor(subject: Subject, { port = 0, onWarning }: LivePageOptions) {
    const worker = (this.worker = startWorker({ subject, port, backlog: this.backlog }));
    this.ended = new Promise((resolve) => worker.on('exit', resolve));
    this.url = once(worker, 'message').then(
      ([url]) => {
        worker.on('error', (error) => onWarning(`the live page has stopped: ${causeOf(error)}`));
        return url as string;
      },
      (error) => {
        const cause = codeOf(error) === 'EADDRINUSE' ? 'the port is taken' : causeOf(error);
        throw new TouchlineError('server', `cannot serve the live page on port ${port}: ${cause}`);
      },
    );
  }

  send(dispatch: Dispatches[Subject]): void {
    Atomics.add(this.backlog, 0, 1);
    this.worker.postMessage(dispatch);
  }

  /** For one source of frames: tells, of each frame in turn, whether it is worth sending. */
  frameGate(): () => boolean {
    let openAt = 0;
    return () => {
      const now = performance.now();
      if (now < openAt || Atomics.load(this.backlog, 0) > LONGEST_BACKLOG) return false;
      openAt = now + FRAME_MS;
      return true;
    };
  }

  /** Open pages get the last of it, and keep it. */
  async close(): Promise<void> {
    const { worker } = this;
    worker.postMessage(null);
    const timer = setTimeout(() => void worker.terminate(), FAREWELL_MS);
    await this.ended;
    clearTimeout(timer);
  }
}
