import { CoachMessageReader, type CoachMessage } from '../protocol/coach-messages.ts';
import { trainerLogIn } from '../protocol/log-in.ts';
import { readTrainerMessage } from '../protocol/trainer-messages.ts';
import { Connection } from './connection.ts';
import type { Endpoint } from './udp-link.ts';

/** Many cycles, even if the server waits its 1.25 s for a slow client in each. */
const SILENCE = 30;

/** The trainer's seat on a real server, with its eye and its ear on. */
export class TrainerClient {
  readonly reader = new CoachMessageReader();
  /** Gets each of the server's messages. If it throws, that ends the client. */
  onMessage: (message: CoachMessage) => void = () => {};
  private readonly connection: Connection;

  constructor({ host, port }: Endpoint, silence = SILENCE) {
    const onDatagram = (datagram: Buffer): void => this.onMessage(readTrainerMessage(this.reader, datagram));
    this.connection = new Connection({ host, port, logIn: trainerLogIn(), silence, onDatagram });
  }

  async open(signal?: AbortSignal): Promise<void> {
    await this.connection.open(signal);
    this.send('(ear on)');
    this.send('(eye on)');
  }

  /** Resolves with the failure that ended it, or with null after `close`. */
  get ended(): Promise<Error | null> {
    return this.connection.ended;
  }

  /** The server reads only the first command of a trainer's datagram. */
  send(command: string): void {
    this.connection.send(command);
  }

  /** Hands each message to `isDone` until it returns true. */
  until(isDone: (message: CoachMessage) => boolean): Promise<void> {
    return new Promise((resolve) => {
      this.onMessage = (message) => {
        if (!isDone(message)) return;
        this.onMessage = () => {};
        resolve();
      };
    });
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}
