import type { RemoteInfo } from 'node:dgram';
import { setTimeout as sleep } from 'node:timers/promises';
import type { SocketAsPromised } from 'dgram-as-promised';
import { codeOf, messageOf, TouchlineError } from '../../support/errors.ts';
import { USUAL_SILENCE } from '../connection.ts';
import { addressOf, boundSocket, type Endpoint } from '../udp-link.ts';
import { RelayedClient } from './relayed-client.ts';
import type { Substitute } from './takeover.ts';

export interface RelayOptions {
  server: Endpoint;
  listen: Endpoint;
  /** Makes each player's own substitute. Without it, as for the coach's port, datagrams are only passed on. */
  substitute?: () => Substitute;
  warn: (message: string) => void;
}

/** A team has twelve clients, and some try again from a new port. */
const MAX_CLIENTS = 200;

/** Stands in front of one of the server's ports. Its clients share nothing but this door. */
export class Relay {
  private readonly clients = new Map<string, Promise<RelayedClient>>();

  private constructor(
    private readonly door: SocketAsPromised,
    private readonly options: RelayOptions,
  ) {
    door.socket.on('message', (datagram, program) => this.knock(datagram, program));
    door.socket.on('error', (error) => options.warn(`carrying on after a socket error: ${error.message}`));
  }

  static async open(options: RelayOptions): Promise<Relay> {
    const server = { ...options.server, host: await addressOf(options.server.host) };
    const { host, port } = options.listen;
    const door = await boundSocket(host, port).catch((cause: unknown) => {
      throw new TouchlineError('server', `cannot listen at ${host}:${port} (${codeOf(cause)})`, { cause });
    });
    return new Relay(door, { ...options, server });
  }

  get used(): boolean {
    return this.clients.size > 0;
  }

  /** Resolves when each client has left, or has been left by the server. */
  async idle(signal: AbortSignal): Promise<void> {
    const isActive = ({ closed, heardAt }: RelayedClient) =>
      !closed && performance.now() - heardAt < 1000 * USUAL_SILENCE;
    while (!signal.aborted && (await this.opened()).some(isActive)) await sleep(100);
  }

  async close(): Promise<void> {
    await Promise.all((await this.opened()).map((client) => client.close()));
    await this.door.close();
  }

  private async opened(): Promise<RelayedClient[]> {
    const results = await Promise.allSettled(this.clients.values());
    return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
  }

  private knock(datagram: Buffer, program: RemoteInfo): void {
    const { door, clients } = this;
    const { server, substitute, warn } = this.options;
    const key = `${program.address}:${program.port}`;
    const request = datagram.toString('latin1');
    if (!clients.has(key) && clients.size < MAX_CLIENTS) {
      clients.set(
        key,
        RelayedClient.open({ server, door, program, request, warn, substitute: substitute?.() }),
      );
    }
    clients.get(key)?.then(
      (client) => client.knock(datagram),
      (error: unknown) => {
        clients.delete(key);
        warn(`cannot reach the server: ${messageOf(error)}`);
      },
    );
  }
}
