import type { LogIn } from '../protocol/log-in.ts';
import { TouchlineError } from '../support/errors.ts';
import { Pacer } from './pacer.ts';
import { type Endpoint, UdpLink } from './udp-link.ts';

export interface ConnectionOptions extends Endpoint {
  logIn: LogIn;
  /** Seconds to wait for a place on the server. */
  wait?: number;
  /** Seconds of silence after which the server, which says no farewell, counts as gone. */
  silence?: number;
  /** Gets every datagram from the server's acceptance on. If it throws, that ends the connection. */
  onDatagram: (datagram: Buffer) => void;
  /** The commands to send with `(done)` in synch mode. Only a player may put both in one datagram. After null, the owner sends `(done)` later. */
  onThink?: () => string | null;
  /** Gets every datagram sent once the server has accepted the client, beginning with its `init`. */
  onSent?: (command: string) => void;
  /** Called every `TICK_MS` once the client is in, with the milliseconds since the last datagram. */
  onTick?: (silentFor: number) => void;
  /** While it returns true, a lost `(think)` or `(done)` is made up for, at the risk of being skipped for a cycle. */
  repeatDone?: () => boolean;
  /** Told again and again what the client is waiting for. */
  onWaiting?: (message: string) => void;
  onTrouble?: (key: string, message: string) => void;
}

/** Time is counted in ticks, so a process that was itself suspended does not blame the server. */
export const TICK_MS = 50;
/** How often a request that may have been lost is sent again. */
export const ASK_AGAIN_MS = 250;

const USUAL_WAIT = 4;
/** The server waits at most 1.25 s for a slow client. */
export const USUAL_SILENCE = 5;

const THINK = [...Buffer.from('(think)')];

/** The server has stopped sending to this client: it has ended, or has sent the player off. */
export class SilentServerError extends TouchlineError {
  constructor({ host, port }: Endpoint) {
    super('server', `the server at ${host}:${port} has stopped answering`);
  }
}

/** A client's life on the server: logging in, answering `(think)`, and noticing that the server has gone. */
export class Connection {
  /** Resolves with the failure that ended it, or with null after `close`. It never rejects. */
  readonly ended: Promise<Error | null>;
  private end: (failure: Error | null) => void = () => {};
  private admit: (() => void) | undefined;
  private link: UdpLink | undefined;
  private timer: NodeJS.Timeout | undefined;
  private readonly pacer: Pacer | undefined;
  private versionsRefused = 0;
  private awaited = 'the server to answer';
  /** Ticks spent waiting to be let in, and after that since the last datagram. */
  private ticks = 0;

  constructor(private readonly options: ConnectionOptions) {
    this.ended = new Promise((resolve) => (this.end = resolve));
    if (!options.repeatDone) return;
    this.pacer = new Pacer(
      () => this.send('(done)'),
      () =>
        options.onTrouble?.(
          'stall',
          'a cycle stalled, so (done) will be repeated whenever the server is silent',
        ),
    );
  }

  /** Resolves once the server has accepted the client. */
  async open(signal?: AbortSignal): Promise<void> {
    const { host, port, onTrouble } = this.options;
    this.link = await UdpLink.open({
      host,
      port,
      onDatagram: (datagram) => this.guard(this.receive, datagram),
      onStranger: (sender) =>
        onTrouble?.('stranger', `ignoring datagrams from other sockets, such as ${sender}`),
      onError: (error) => onTrouble?.('socket', `carrying on after a socket error: ${error.message}`),
    });
    const admitted = new Promise<null>((resolve) => (this.admit = () => resolve(null)));
    this.timer = setInterval(() => this.guard(this.tick, signal), TICK_MS);
    if (!signal?.aborted) this.link.send(this.init);
    const failure = await Promise.race([admitted, this.ended]);
    if (failure) throw failure;
  }

  send(command: string): void {
    this.link?.send(command);
    this.options.onSent?.(command);
  }

  /** Runs work that an event began, so that its failure ends the connection and not the process. */
  guard<T>(work: (input: T) => void, input: T): void {
    try {
      work(input);
    } catch (error) {
      void this.close(error as Error);
    }
  }

  /** Says the client's farewell if it is in. Safe to call again. */
  async close(failure: Error | null = null): Promise<void> {
    if (this.timer && this.link?.joined) this.send(this.options.logIn.farewell);
    clearInterval(this.timer);
    this.timer = undefined;
    this.end(failure);
    await this.link?.close();
  }

  private get init(): string {
    const { logIn } = this.options;
    return logIn.init(logIn.versions[this.versionsRefused]);
  }

  private readonly receive = (datagram: Buffer): void => {
    const { options } = this;
    if (!this.link?.joined) return this.refused(datagram);
    this.ticks = 0;
    if (this.admit) {
      options.onSent?.(this.init);
      this.admit();
      this.admit = undefined;
    }
    options.onDatagram(datagram);
    if (!THINK.every((byte, at) => datagram[at] === byte)) return;
    const commands = options.onThink ? options.onThink() : '';
    if (commands !== null) this.send(`${commands}(done)`);
    this.pacer?.think();
  };

  /** Throws, unless asking again can help. */
  private refused(reply: Buffer): void {
    const { host, port, logIn } = this.options;
    const cause = /^\(error (\w+)/.exec(reply.toString('latin1', 0, 200))?.[1];
    if (!cause) return;
    if (cause === 'illegal_client_version' && this.versionsRefused + 1 < logIn.versions.length) {
      this.versionsRefused++;
      return;
    }
    const [awaited, advice] = [logIn.awaited?.(cause), logIn.advice(cause)];
    if (awaited) return void (this.awaited = awaited);
    throw new TouchlineError(
      'server',
      `the server at ${host}:${port} refused ${logIn.who} (${cause})${advice ? `: ${advice}` : ''}`,
    );
  }

  private readonly tick = (signal?: AbortSignal): void => {
    const { options } = this;
    const elapsed = ++this.ticks * TICK_MS;
    if (this.admit) return this.waitToJoin(elapsed, signal);
    if (this.ticks > 1 && options.repeatDone?.()) this.pacer?.silence(elapsed - TICK_MS);
    options.onTick?.(elapsed - TICK_MS);
    if (elapsed > 1000 * (options.silence ?? USUAL_SILENCE)) throw new SilentServerError(options);
  };

  private waitToJoin(waited: number, signal?: AbortSignal): void {
    const { host, port, logIn, wait = USUAL_WAIT, onWaiting } = this.options;
    signal?.throwIfAborted();
    if (waited % ASK_AGAIN_MS !== 0) return;
    const waiting = `waiting for ${this.awaited} at ${host}:${port}`;
    if (waited >= 1000 * wait) throw new TouchlineError('server', `${logIn.who} gave up ${waiting}`);
    onWaiting?.(waiting);
    this.link?.send(this.init);
  }
}
