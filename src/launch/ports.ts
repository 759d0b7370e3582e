import { randomInt } from 'node:crypto';
import { DgramAsPromised } from 'dgram-as-promised';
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

async function isFree(port: number): Promise<boolean> {
  const socket = DgramAsPromised.createSocket('udp4');
  try {
    await socket.bind(port, HOST);
    return true;
  } catch {
    return false;
  } finally {
    socket.socket.close();
  }
}

/** Three free ports in a row, since team scripts take the coach's port to be the players' plus two. */
export async function freePorts(): Promise<ServerAddress> {
  for (let attempt = 0; attempt < 100; attempt++) {
    const port = randomInt(...PORT_RANGE);
    const free = await Promise.all([port, port + 1, port + 2].map(isFree));
    if (free.every(Boolean)) return { host: HOST, port, trainerPort: port + 1, coachPort: port + 2 };
  }
  throw new TouchlineError('server', `found no free UDP ports on ${HOST}`);
}

/** `port` and the two after it, which must all be free. */
export async function portsFrom(port: number): Promise<ServerAddress> {
  for (const each of [port, port + 1, port + 2]) {
    if (!(await isFree(each))) throw new TouchlineError('server', `UDP port ${each} is already in use`);
  }
  return { host: HOST, port, trainerPort: port + 1, coachPort: port + 2 };
}
