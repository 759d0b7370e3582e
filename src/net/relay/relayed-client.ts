import type { RemoteInfo } from 'node:dgram';
import type { SocketAsPromised } from 'dgram-as-promised';
import { codeOf } from '../../support/errors.ts';
import { boundSocket, type Endpoint, UdpLink } from '../udp-link.ts';
import { type Substitute, Takeover } from './takeover.ts';

export interface RelayedClientOptions {
  server: Endpoint;
  /** The relay's port for `init`, and the program that has written to it. */
  door: SocketAsPromised;
  program: RemoteInfo;
  request: string;
  /** Missing for a coach. */
  substitute?: Substitute;
  warn: (message: string) => void;
}

const BYE = Buffer.from('(bye)\0');

/**
 * One program's way to the server. Like the server, it refuses from the port that was asked and accepts from a
 * new one. It ends with the program, so that the server finds the client gone, as it would without a relay.
 */
export class RelayedClient {
  closed = false;
  /** When the server last sent anything. */
  heardAt = performance.now();
  private link!: UdpLink;
  private readonly takeover: Takeover | undefined;
  private programGone = false;

  private constructor(
    private readonly line: SocketAsPromised,
    private readonly options: RelayedClientOptions,
  ) {
    const { request, substitute, warn } = options;
    const toServer = (datagram: Buffer): void => this.link.forward(datagram);
    this.takeover =
      substitute && new Takeover({ request, substitute, warn, toServer, toProgram: this.toProgram });
    line.socket.on('message', (datagram) => this.fromProgram(datagram));
    line.socket.on('error', this.checkProgram);
  }

  static async open(options: RelayedClientOptions): Promise<RelayedClient> {
    const { door, program, server } = options;
    const line = await boundSocket(door.socket.address().address);
    // Only a connected socket is told that nobody listens at the other end.
    await new Promise<void>((resolve) => line.socket.connect(program.port, program.address, resolve));
    const client = new RelayedClient(line, options);
    const onDatagram = (datagram: Buffer, fromInitPort: boolean): void =>
      client.fromServer(datagram, fromInitPort);
    client.link = await UdpLink.open({ ...server, onDatagram }).catch(async (error: unknown) => {
      await line.close();
      throw error;
    });
    return client;
  }

  /** Takes what the program has sent to the relay's port for `init`. */
  knock(datagram: Buffer): void {
    this.link.forward(datagram, true);
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    this.takeover?.close();
    await Promise.all([this.link.close(), this.line.close()]);
  }

  private fromProgram(datagram: Buffer): void {
    if (this.takeover) this.takeover.fromProgram(datagram);
    else this.link.forward(datagram);
    if (datagram.equals(BYE)) this.programEnded();
  }

  private fromServer(datagram: Buffer, fromInitPort: boolean): void {
    const { door, program } = this.options;
    if (fromInitPort) door.socket.send(datagram, program.port, program.address);
    else if (this.takeover) this.takeover.fromServer(datagram);
    else this.toProgram(datagram);
    this.heardAt = performance.now();
    if (this.programGone) this.programEnded();
  }

  private readonly toProgram = (datagram: Buffer): void => {
    if (!this.programGone) this.line.socket.send(datagram, this.checkProgram);
  };

  private readonly checkProgram = (error: Error | null): void => {
    if (codeOf(error) === 'ECONNREFUSED') this.programEnded();
  };

  private programEnded(): void {
    this.programGone = true;
    this.takeover?.programEnded();
    if (!this.takeover?.holdsShirt) void this.close();
  }
}
