import type { RemoteInfo, SocketOptions } from 'node:dgram';
import { lookup } from 'node:dns/promises';
import { DgramAsPromised, type SocketAsPromised } from 'dgram-as-promised';
import { TouchlineError } from '../support/errors.ts';

export interface Endpoint {
  host: string;
  /** The port that takes `init`: `port`, `coach_port` or `olcoach_port`. */
  port: number;
}

export interface LinkOptions extends Endpoint {
  /** Gets every datagram of the server's, with its closing NUL. The buffer is the receiver's to keep. */
  onDatagram: (datagram: Buffer, fromInitPort: boolean) => void;
  /** Told of each datagram that is dropped because another socket sent it. */
  onStranger?: (sender: string) => void;
  /** Told of socket errors, none of which closes the link. */
  onError?: (error: Error) => void;
}

/** Any of these shows the server's new port, so the link comes up even if the first of them is lost. */
const LOG_IN_REPLY = /^\((init |reconnect |server_param |player_param |player_type |error only_init_allowed)/;

/** Room for the log-in burst and for several seconds of visuals, should the process stall. */
const RECEIVE_BUFFER_BYTES = 2 ** 20;

/** The host is resolved once. Node's own look-up would put off every send to a later tick. */
const alreadyResolved: SocketOptions['lookup'] = (address, _options, done) => done(null, address, 4);

const isLoopback = (address: string): boolean => address.startsWith('127.');

export async function addressOf(host: string): Promise<string> {
  const { address } = await lookup(host, 4).catch((cause: unknown) => {
    throw new TouchlineError('server', `cannot find the host "${host}"`, { cause });
  });
  return address;
}

/** `address`, and any that the socket sends to, must be numeric. */
export async function boundSocket(address: string, port = 0): Promise<SocketAsPromised> {
  const socket = DgramAsPromised.createSocket({ type: 'udp4', lookup: alreadyResolved });
  try {
    await socket.bind(port, address);
  } catch (error) {
    socket.socket.close();
    throw error;
  }
  socket.setRecvBufferSize(RECEIVE_BUFFER_BYTES);
  return socket;
}

/**
 * The link of one client (player, coach or trainer) to rcssserver. The server refuses an `init` from the port
 * it was sent to, but accepts it from a new one, which carries all later traffic.
 */
export class UdpLink {
  private peer: { address: string; port: number } | undefined;
  private closed = false;

  private constructor(
    private readonly socket: SocketAsPromised,
    private readonly address: string,
    private readonly options: LinkOptions,
  ) {
    // One permanent listener: the wrapper's recv() has no queue, and would lose most of a burst.
    socket.socket.on('message', (datagram, sender) => this.receive(datagram, sender));
    socket.socket.on('error', (error) => options.onError?.(error));
  }

  static async open(options: LinkOptions): Promise<UdpLink> {
    const address = await addressOf(options.host);
    const socket = await boundSocket(isLoopback(address) ? '127.0.0.1' : '0.0.0.0');
    return new UdpLink(socket, address, options);
  }

  /** Whether the server has accepted this client. Until then `send` goes to the init port. */
  get joined(): boolean {
    return this.peer !== undefined;
  }

  /** Sends one datagram at once, adding the closing NUL. After `close` it does nothing. */
  send(message: string): void {
    this.forward(`${message}\0`);
  }

  /** Sends a datagram as it is. */
  forward(datagram: Buffer | string, toInitPort = false): void {
    if (this.closed) return;
    const peer = toInitPort ? undefined : this.peer;
    this.socket.socket.send(datagram, peer?.port ?? this.options.port, peer?.address ?? this.address);
  }

  async close(): Promise<void> {
    if (this.closed) return;
    this.closed = true;
    await this.socket.close();
  }

  private receive(datagram: Buffer, sender: RemoteInfo): void {
    const { peer } = this;
    const ours = peer ? sender.port === peer.port && sender.address === peer.address : false;
    if (ours || this.acceptsOther(datagram, sender))
      this.options.onDatagram(datagram, sender.port === this.options.port);
    else this.options.onStranger?.(`${sender.address}:${sender.port}`);
  }

  private acceptsOther(datagram: Buffer, { address, port }: RemoteInfo): boolean {
    // A server with several addresses answers from whichever its route to us names, so any may log us in.
    const logsIn = !this.peer && LOG_IN_REPLY.test(datagram.toString('latin1', 0, 32));
    if (logsIn) this.peer = { address, port };
    const known = !this.peer || address === this.peer.address || address === this.address;
    return logsIn || (known && port === this.options.port);
  }
}
