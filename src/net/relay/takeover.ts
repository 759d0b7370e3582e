import type { MatchSenses } from '../../player/received-senses.ts';
import type { Player } from '../../soccer/senses.ts';
import { messageOf } from '../../support/errors.ts';
import { PlayerSession } from '../player-session.ts';
import { Compression } from './compression.ts';
import { ExpectedBody } from './expected-body.ts';

/** One of our players, who waits behind a team's program for his turn in its shirt. */
export interface Substitute extends Player<MatchSenses> {
  /** Called at the start of every cycle. He is asked to `act` only in those for which he returns true. */
  wantsShirt(senses: MatchSenses): boolean;
}

export interface TakeoverOptions {
  /** The program's `init` or `reconnect`. */
  request: string;
  substitute: Substitute;
  toServer: (datagram: Buffer) => void;
  toProgram: (datagram: Buffer) => void;
  warn: (message: string) => void;
}

/** From 14 on, `sense_body` and `see` are spelt as our players read them. */
const OLDEST_PROTOCOL = 14;

const datagramOf = (text: string): Buffer => Buffer.from(`${text}\0`, 'latin1');

/**
 * All that passes between one player's program and the server. The program's datagrams go through as they are,
 * except in the cycles that the substitute wants: then only its `(done)` does. Nothing here throws.
 */
export class Takeover {
  holdsShirt = false;
  private readonly session: PlayerSession;
  private readonly fromServerStream = new Compression();
  private readonly toServerStream = new Compression();
  /** Made when the shirt is first taken. */
  private expectedBody: ExpectedBody | undefined;
  private failed = false;
  private programGone = false;

  constructor(private readonly options: TakeoverOptions) {
    const { request, substitute, warn } = options;
    const team = /^\(\w+ +([^\s()]+)/.exec(request)?.[1] ?? '';
    const act = (): void => this.guard(() => this.act());
    this.session = new PlayerSession(team, substitute, act, request.includes('(goalie)'));
    const version = Number(/\(version +([\d.]+)/.exec(request)?.[1] ?? 3);
    this.failed = !request.startsWith('(init') || version < OLDEST_PROTOCOL;
    if (this.failed)
      warn(
        `${team} keeps this shirt: the relay follows only an (init) of protocol ${OLDEST_PROTOCOL} or later`,
      );
  }

  fromServer(datagram: Buffer): void {
    const { fromServerStream: stream, options } = this;
    // Until the shirt is first taken, nothing is read before it has been passed on.
    const passed = !this.expectedBody && stream.passes();
    if (passed) options.toProgram(datagram);
    if (passed && this.failed) return;
    const text = this.unpack(stream, datagram);
    if (!text) return void (passed || options.toProgram(datagram));
    const shown = this.guard(() => this.follow(text)) ?? text;
    if (!passed) options.toProgram(shown === text && stream.passes() ? datagram : stream.pack(shown));
    if (text.toString('latin1', 0, 16) !== '(ok compression ') return;
    stream.on = this.toServerStream.on = !text.includes('-');
  }

  fromProgram(datagram: Buffer): void {
    const { toServerStream: stream, options, expectedBody } = this;
    const passed = !this.holdsShirt && stream.passes();
    if (passed) options.toServer(datagram);
    if (passed && this.failed && !expectedBody) return;
    const text = this.unpack(stream, datagram);
    if (!text) return void (passed || options.toServer(datagram));
    expectedBody?.sent(text.toString('latin1'));
    if (passed) return;
    if (!this.holdsShirt) return options.toServer(stream.pack(text));
    stream.leaveOut();
    // In synch mode the server still waits for the program, which so stays in step and can take over at once.
    if (text.includes('(done)')) this.send('(done)');
  }

  /** The program has ended. A substitute who is in its shirt plays on alone. */
  programEnded(): void {
    if (!this.programGone && this.holdsShirt && this.session.senses.physics.synch_mode) this.send('(done)');
    this.programGone = true;
  }

  close(): void {
    this.session.stop();
  }

  /** Reads one of the server's messages, and gives what the program is to be shown of it. */
  private follow(text: Buffer): Buffer {
    const { session } = this;
    const kind = session.senses.take(text);
    const shown = kind === 'sense_body' ? this.beginCycle(text) : text;
    if (!this.holdsShirt) return shown;
    session.schedule(kind);
    if (kind !== 'think') return shown;
    this.act();
    if (this.programGone) this.send('(done)');
    return shown;
  }

  private beginCycle(body: Buffer): Buffer {
    const { senses } = this.session;
    const held = this.holdsShirt;
    const wanted = !this.failed && this.options.substitute.wantsShirt(senses);
    senses.clearHeard();
    if (wanted && !held) this.takeShirt(body.toString('latin1'));
    const shown = this.expectedBody?.shown(body.toString('latin1'), wanted || held);
    if (held && !wanted) this.handBack();
    return shown === undefined ? body : Buffer.from(shown, 'latin1');
  }

  /** Our players need a sight in step with the cycles, and one that no point of focus blurs. */
  private takeShirt(body: string): void {
    this.holdsShirt = true;
    this.expectedBody ??= new ExpectedBody();
    if (!this.session.senses.seesInStep) this.send('(synch_see)');
    const focusDistance = Number(/\(focus_point (\S+)/.exec(body)?.[1] ?? 0);
    if (focusDistance > 0) this.send(`(change_focus ${-focusDistance} 0)`);
  }

  private handBack(): void {
    this.holdsShirt = false;
    this.session.stop();
    this.send(`(change_view ${this.expectedBody?.view})`);
  }

  private act(): void {
    const commands = this.session.act();
    if (commands) this.send(commands);
  }

  private send(text: string): void {
    this.options.toServer(this.toServerStream.pack(datagramOf(text)));
  }

  private unpack(stream: Compression, datagram: Buffer): Buffer | undefined {
    return stream.on ? this.guard(() => stream.unpack(datagram)) : datagram;
  }

  /** After any fault the shirt is the program's for good, beginning with its commands of this very cycle. */
  private guard<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch (error) {
      if (this.holdsShirt) this.handBack();
      if (!this.failed)
        this.options.warn(
          `no. ${this.session.senses.unum} stays with the team's program after a fault: ${messageOf(error)}`,
        );
      this.failed = true;
      return undefined;
    }
  }
}
