import { Coach, type CoachOptions } from '../coach.ts';
import { SIDES } from '../../soccer/side.ts';
import { CoachMessageReader, type CoachMessage } from '../../protocol/coach-messages.ts';
import { messageOf } from '../../support/errors.ts';

/** More than a log-in burst. */
const MAX_HELD_DATAGRAMS = 200;

export interface SessionOptions extends Omit<CoachOptions, 'side' | 'send' | 'onWarning'> {
  team: string;
  send: (command: string) => void;
  warn: (key: string, message: string) => void;
}

const excerpt = (datagram: Buffer): string => JSON.stringify(datagram.toString('latin1', 0, 60));

/** Turns the datagrams of a server that has accepted us into a coach's work. Nothing in them can make it throw. */
export class Session {
  coach: Coach | undefined;
  kickedOff = false;
  private readonly reader: CoachMessageReader;
  private eyeIsOn = false;
  private bothNamed = false;
  /** What came before we knew our side, if the reply to `init` was lost or late. */
  private readonly held: Buffer[] = [];

  constructor(private readonly options: SessionOptions) {
    this.reader = new CoachMessageReader(options.team);
  }

  /** What is still to be asked of the server before the coach can work. Any of it may be lost, so it is asked again. */
  get requests(): string[] {
    return [...(this.eyeIsOn ? [] : ['(eye on)']), ...(this.coach ? [] : ['(team_names)'])];
  }

  receive(datagram: Buffer): void {
    const message = this.read(datagram);
    if (!message || message.kind === 'think' || (message.kind === 'ignored' && this.coach)) return;
    if (message.kind === 'frame' || (message.kind === 'ok' && message.words[0] === 'eye')) {
      this.eyeIsOn = true;
    }
    if (message.kind === 'frame') this.kickedOff ||= message.frame.time > 0;
    if (this.coach) this.passOnNames(this.coach);
    if (this.coach) return this.coach.receive(message);
    if (this.held.length < MAX_HELD_DATAGRAMS) this.held.push(datagram);
    this.startCoach();
  }

  private read(datagram: Buffer): CoachMessage | undefined {
    const { reader, options } = this;
    try {
      const message = reader.read(datagram);
      // Our side is settled once, whatever a later datagram claims.
      if (this.coach) reader.side = this.coach.side;
      if (message.kind !== 'unknown') return message;
      options.warn('unknown', `ignoring messages of unknown kinds, such as ${excerpt(datagram)}`);
    } catch (error) {
      options.warn(
        'malformed',
        `ignoring malformed messages, such as ${excerpt(datagram)}: ${messageOf(error)}`,
      );
    }
    return undefined;
  }

  /** An opponent who connects after the coach is first named in a frame. */
  private passOnNames(coach: Coach): void {
    const { names } = this.reader;
    if (this.bothNamed || !names.l || !names.r) return;
    this.bothNamed = true;
    coach.receive({ kind: 'teams', names: { ...names } });
  }

  private startCoach(): void {
    const { reader, options } = this;
    reader.side ??= SIDES.find((side) => reader.names[side] === options.team);
    if (!reader.side) return;
    this.coach = new Coach({ ...options, side: reader.side, onWarning: (text) => options.warn(text, text) });
    for (const datagram of this.held.splice(0)) this.receive(datagram);
  }
}
