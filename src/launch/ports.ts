import { randomInt } from 'node:crypto';
import { boundSocket } from '../net/udp-link.ts';
import { TouchlineError } from '../support/errors.ts';

export interface ServerAddress {
  host: string;
  /** For players and monitors. */
  port: number;
  /** The server's `coach_port`. */
  trainerPort: number;
  /** The server's `olcoach_port`. */
  coachPort: number;
}

const HOST = '127.0.0.1';

/** Below the range from which systems give clients their ports, so no player takes one before the server does. */
const PORT_RANGE = [10_000, 32_000] as const;

/** `port` and the two after it, since team scripts take the coach's port to be the players' plus two. */
export function addressFrom(host: string, port: number): ServerAddress {
  return { host, port, trainerPort: port + 1, coachPort: port + 2 };
}

async function isFree(port: number): Promise<boolean> {
  const socket = await boundSocket(HOST, port).catch(() => undefined);
  await socket?.close();
  return socket !== undefined;
}

/** Three free ports in a row. */
export async function freePorts(): Promise<ServerAddress> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = randomInt(...PORT_RANGE);
    const free = await Promise.all([port, port + 1, port + 2].map(isFree));
    if (free.every(Boolean)) return addressFrom(HOST, port);
  }
  throw new TouchlineError('server', `found no free UDP ports on ${HOST}`);
}

/** `port` and the two after it, which must all be free. */
export async function portsFrom(port: number): Promise<ServerAddress> {
  for (const each of [port, port + 1, port + 2]) {
    if (!(await isFree(each))) throw new TouchlineError('server', `UDP port ${each} is already in use`);
  }
  return addressFrom(HOST, port);
}
