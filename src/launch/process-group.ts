import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, TouchlineError } from '../support/errors.ts';

export interface GroupOptions {
  /** Names the program in messages, such as "the server". */
  label: string;
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Aborting it stops the group. */
  signal?: AbortSignal;
  /** Lets it write to this process's own standard output and error, which are then not kept. */
  sharesOutput?: boolean;
  onOutput?: (text: string) => void;
}

export interface Ending {
  /** `finished`: the program exited with status 0, and all it started has gone too. */
  how: 'finished' | 'failed' | 'stopped';
  /** One line, with the cause and the last output. */
  message: string;
  /** As a shell would give it. */
  status: number;
  /** False if there was no such program to run. */
  started: boolean;
}

const KEPT_OUTPUT_CHARACTERS = 4000;
const GRACE_MS = 3000;

/** Ends group $1 when its standard input closes, as it does however this process dies. */
const WATCHDOG = 'read line; kill -TERM -$1 && sleep 2 && kill -KILL -$1';

/** A program with everything that it starts. A team's script exits at once and leaves its players running. */
export class ProcessGroup {
  /** Settles when the program fails or the whole group has gone. It never rejects. */
  readonly ended: Promise<Ending>;
  private readonly leader: ChildProcess;
  private readonly watchdog: ChildProcess | undefined;
  private readonly stopOnAbort = (): void => void this.stop();
  private readonly pipesClosed: Promise<void>;
  private readonly output = { stdout: '', stderr: '' };
  private gone = false;
  private stopping: Promise<void> | undefined;

  constructor(
    program: string,
    args: string[],
    private readonly options: GroupOptions,
  ) {
    const { cwd, env, signal } = options;
    signal?.throwIfAborted();
    // The third pipe carries nothing. It stays open while any descendant lives, even one that redirects its output.
    const output = options.sharesOutput ? 'inherit' : 'pipe';
    this.leader = spawn(program, args, {
      cwd,
      env,
      detached: true,
      stdio: ['ignore', output, output, 'pipe'],
    });
    this.pipesClosed = new Promise((resolve) => this.leader.once('close', () => resolve()));
    if (this.leader.pid !== undefined) {
      this.watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'touchline-watchdog', String(this.leader.pid)], {
        detached: true,
        stdio: ['pipe', 'ignore', 'ignore'],
      });
    }
    for (const stream of ['stdout', 'stderr'] as const) {
      this.leader[stream]?.setEncoding('utf8').on('data', (text: string) => {
        this.output[stream] = (this.output[stream] + text).slice(-KEPT_OUTPUT_CHARACTERS);
        options.onOutput?.(text);
      });
    }
    signal?.addEventListener('abort', this.stopOnAbort);
    this.ended = this.watch();
  }

  /** The result of `work`, unless the group ends first: then it rejects with the cause. */
  during<T>(work: Promise<T>): Promise<T> {
    const death = this.ended.then(({ message }) => {
      this.options.signal?.throwIfAborted();
      throw new TouchlineError('server', message);
    });
    return Promise.race([work, death]);
  }

  /** Asks the whole group to end, and kills what is left after a few seconds. Safe to call again. */
  stop(): Promise<void> {
    return (this.stopping ??= this.terminate());
  }

  private async terminate(): Promise<void> {
    let deadline = performance.now() + GRACE_MS;
    // The dead count as members until init collects them, which in a container can take for ever.
    void this.pipesClosed.then(() => (deadline = Math.min(deadline, performance.now() + 200)));
    this.kill('SIGTERM');
    while (this.kill(0) && performance.now() < deadline) await sleep(10);
    this.kill('SIGKILL');
    this.release();
    for (const pipe of this.leader.stdio) pipe?.destroy();
  }

  /** Whether any process of the group was there to be signalled. */
  private kill(signal: NodeJS.Signals | 0): boolean {
    if (this.gone || this.leader.pid === undefined) return false;
    try {
      return process.kill(-this.leader.pid, signal);
    } catch {
      this.release();
      return false;
    }
  }

  /** The group's number may now be reused, so nothing must signal it again. */
  private release(): void {
    this.gone = true;
    this.watchdog?.kill('SIGKILL');
    this.options.signal?.removeEventListener('abort', this.stopOnAbort);
  }

  private async watch(): Promise<Ending> {
    const failure = await once(this.leader, 'exit').then(
      ([status, signal]) =>
        signal ? `was killed by ${signal}` : status ? `exited with status ${status}` : '',
      (error: unknown) => `could not be started (${codeOf(error)})`,
    );
    const { exitCode, signalCode } = this.leader;
    const status = signalCode ? 128 + constants.signals[signalCode] : (exitCode ?? 0);
    const started = this.leader.pid !== undefined;
    while (this.kill(0) && !failure) await sleep(100);
    await Promise.race([this.pipesClosed, sleep(200, undefined, { ref: false })]);
    const { label } = this.options;
    if (this.stopping) return { how: 'stopped', message: `${label} was stopped`, status, started };
    const lines = (this.output.stderr.trim() || this.output.stdout)
      .split('\n')
      .filter((line) => line.trim() !== '');
    const last = lines.slice(-3).join(' | ').slice(-400);
    return {
      status,
      started,
      how: failure ? 'failed' : 'finished',
      message: `${label} ${failure || 'has exited'}${last && `; its last output: ${last}`}`,
    };
  }
}
