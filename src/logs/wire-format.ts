// A coach's recording: one datagram a line, after "< " if received and "> " if sent.
import type { Observation } from '../soccer/observation.ts';
import { CoachMessageReader, type CoachMessage } from '../protocol/coach-messages.ts';
import { TouchlineError } from '../support/errors.ts';
import type { LineReader } from './lines.ts';

const WIRE_VERSION = 1;
const [RECEIVED, SENT, COMMENT] = Buffer.from('<>#');

export class WireLog {
  private readonly messages = new CoachMessageReader();
  private names = '';
  /** Datagrams that the live coach could not read either. */
  malformed = 0;
  used = false;

  constructor(private readonly emit: (observation: Observation) => void) {}

  readonly readLine: LineReader = (bytes, start, end) => {
    this.used = true;
    if (bytes[start] === RECEIVED) return this.receive(bytes.subarray(start + 1, end));
    if (bytes[start] === SENT) return;
    if (bytes[start] !== COMMENT)
      throw new TouchlineError('input', 'expected a line that starts with "<" or ">"');
    const version = /^# touchline wire (\d+)/.exec(bytes.toString('utf8', start, end))?.[1];
    if (Number(version) > WIRE_VERSION) {
      throw new TouchlineError('input', `recording format ${version} needs a newer Touchline`);
    }
  };

  private receive(datagram: Buffer): void {
    let message: CoachMessage;
    try {
      message = this.messages.read(datagram);
    } catch {
      this.malformed++;
      return;
    }
    // An opponent who connects after the coach is first named in a frame.
    const { l, r } = this.messages.names;
    if ((l ?? r) && this.names !== `${l} ${r}`) {
      this.names = `${l} ${r}`;
      this.emit({ kind: 'teams', names: { ...this.messages.names } });
    }
    switch (message.kind) {
      case 'frame':
      case 'referee':
      case 'server-param':
      case 'player-param':
      case 'player-type':
      case 'substitution':
        this.emit(message);
    }
  }
}
