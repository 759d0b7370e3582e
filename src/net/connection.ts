import { setTimeout as sleep } from 'node:timers/promises';
import { UdpLink } from './udp-link.ts';
import { TouchlineError } from '../support/errors.ts';

const ANSWER_LIMIT_MS = 4000;
const RESEND_MS = 500;
/** In seconds. The server waits at most 1.25 for a slow client, and says no farewell. */
const SILENCE_LIMIT = 5;

const ADVICE: ReadonlyMap<string, string> = new Map([
  [
    'no_more_player_or_goalie_or_illegal_client_version',
    '; it must be version 18 or later, and new, since it gives out each shirt only once',
  ],
  ['connected_offline_coach_without_coach_mode', '; start it with server::coach=true'],
]);

export interface Endpoint {
  host: string;
  port: number;
}

/** A client's life on the server: logging in, and noticing that the server has gone. */
export class Connection {
  /** Resolves with the failure that ended it, or with null after `close`. It never rejects. */
  readonly ended: Promise<Error | null>;
  private end: (failure: Error | null) => void = () => {};
  private link: UdpLink | undefined;
  private watch: NodeJS.Timeout | undefined;
  private silentFor = 0;
  private refusal: string | undefined;

  constructor(
    private readonly endpoint: Endpoint,
    private readonly onDatagram: (datagram: Buffer) => void,
  ) {
    this.ended = new Promise((resolve) => (this.end = resolve));
  }

  /** `who` names the client in a failure. */
  async logIn(init: string, who: string, signal?: AbortSignal): Promise<void> {
    const { host, port } = this.endpoint;
    const link = await UdpLink.open({ host, port, onDatagram: (datagram) => this.receive(datagram) });
    this.link = link;
    try {
      for (let waited = 0; !link.joined; waited += 10) {
        signal?.throwIfAborted();
        if (this.refusal)
          throw new TouchlineError(
            'server',
            `the server at ${host}:${port} refused ${who}: ${this.refusal}${ADVICE.get(this.refusal) ?? ''}`,
          );
        if (waited >= ANSWER_LIMIT_MS)
          throw new TouchlineError('server', `no server answers ${who} at ${host}:${port}`);
        if (waited % RESEND_MS === 0) link.send(init);
        await sleep(10);
      }
    } catch (error) {
      await this.close();
      throw error;
    }
    // Counting ticks, not time, forgives a pause of this process itself.
    this.watch = setInterval(() => {
      if (++this.silentFor <= SILENCE_LIMIT) return;
      void this.close(new TouchlineError('server', `the server at ${host}:${port} has stopped answering`));
    }, 1000);
  }

  send(message: string): void {
    this.link?.send(message);
  }

  /** Runs work that an event began, so that its failure ends the connection and not the process. */
  guard<T>(work: (input: T) => void, input: T): void {
    try {
      work(input);
    } catch (error) {
      void this.close(error as Error);
    }
  }

  async close(failure: Error | null = null): Promise<void> {
    clearInterval(this.watch);
    this.end(failure);
    await this.link?.close();
  }

  private receive(datagram: Buffer): void {
    this.silentFor = 0;
    if (this.link?.joined) this.guard(this.onDatagram, datagram);
    else this.refusal = /^\(error (\w+)/.exec(datagram.toString('latin1', 0, 200))?.[1];
  }
}
