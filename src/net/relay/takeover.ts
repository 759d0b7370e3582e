import type { MatchSenses } from '../../player/received-senses.ts';
import { compress, decompress } from '../../protocol/compression.ts';
import type { Player } from '../../soccer/senses.ts';
import { messageOf } from '../../support/errors.ts';
import { PlayerSession } from '../player-session.ts';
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

/** In real time a program complains of each sight that it expects and does not get. A narrow view gives one every cycle. */
function seeingEveryCycle(player: Player<MatchSenses>): Player<MatchSenses> {
  return {
    act: (senses) => ({ ...player.act(senses), ...(!senses.physics.synch_mode && { view: 'narrow' }) }),
  };
}

/**
 * All that passes between one player's program and the server. The program's datagrams go through as they are,
 * except in the cycles that the substitute wants: then only its `(done)` does. Nothing here throws.
 */
export class Takeover {
  holdsShirt = false;
  private readonly session: PlayerSession;
  private compressed = false;
  /** Made when the shirt is first taken. */
  private expectedBody: ExpectedBody | undefined;
  private failed = false;
  private programGone = false;

  constructor(private readonly options: TakeoverOptions) {
    const { request, substitute, warn } = options;
    const team = /^\(\w+ +([^\s()]+)/.exec(request)?.[1] ?? '';
    const act = (): void => this.guard(() => this.act());
    this.session = new PlayerSession(team, seeingEveryCycle(substitute), act, request.includes('(goalie)'));
    const version = Number(/\(version +([\d.]+)/.exec(request)?.[1] ?? 3);
    this.failed = !request.startsWith('(init') || version < OLDEST_PROTOCOL;
    if (this.failed)
      warn(
        `${team} keeps this shirt: the relay follows only an (init) of protocol ${OLDEST_PROTOCOL} or later`,
      );
  }

  fromServer(datagram: Buffer): void {
    // Until the shirt is first taken, nothing is read before it has been passed on.
    const passed = !this.expectedBody;
    if (passed) this.options.toProgram(datagram);
    if (passed && this.failed) return;
    const replacement = this.guard(() => this.follow(this.unpacked(datagram)));
    if (!passed) this.options.toProgram(replacement ?? datagram);
  }

  fromProgram(datagram: Buffer): void {
    const { holdsShirt, expectedBody } = this;
    if (!holdsShirt) this.options.toServer(datagram);
    if (!expectedBody) return;
    const commands = this.guard(() => this.unpacked(datagram).toString('latin1')) ?? '';
    expectedBody.sent(commands);
    // In synch mode the server still waits for the program, which so stays in step and can take over at once.
    if (holdsShirt && commands.includes('(done)')) this.send('(done)');
  }

  /** The program has ended. A substitute who is in its shirt plays on alone. */
  programEnded(): void {
    if (!this.programGone && this.holdsShirt && this.session.senses.physics.synch_mode) this.send('(done)');
    this.programGone = true;
  }

  close(): void {
    this.session.stop();
  }

  /** Reads one of the server's messages, and gives what the program is to get in its place, if anything. */
  private follow(text: Buffer): Buffer | undefined {
    const { session } = this;
    const kind = session.senses.take(text);
    if (kind === null && text.toString('latin1', 0, 16) === '(ok compression ')
      this.compressed = !text.includes('-');
    const replacement = kind === 'sense_body' ? this.beginCycle(text) : undefined;
    if (this.holdsShirt) session.schedule(kind);
    if (this.holdsShirt && kind === 'think') {
      this.act();
      if (this.programGone) this.send('(done)');
    }
    return replacement;
  }

  private beginCycle(body: Buffer): Buffer | undefined {
    const { senses } = this.session;
    const held = this.holdsShirt;
    const wanted = !this.failed && this.options.substitute.wantsShirt(senses);
    senses.clearHeard();
    if (wanted && !held) this.takeShirt(body.toString('latin1'));
    const shown = this.expectedBody?.shown(body.toString('latin1'), wanted || held);
    if (held && !wanted) this.handBack();
    return shown === undefined ? undefined : this.packed(Buffer.from(shown, 'latin1'));
  }

  /** Our players need a sight in step with the cycles, and one that no point of focus blurs. */
  private takeShirt(body: string): void {
    this.holdsShirt = true;
    // Any command refused until now was the program's.
    if (!this.expectedBody) this.session.senses.strides = true;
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
    this.options.toServer(this.packed(Buffer.from(`${text}\0`)));
  }

  private packed(text: Buffer): Buffer {
    return this.compressed ? compress(text) : text;
  }

  private unpacked(datagram: Buffer): Buffer {
    return this.compressed ? decompress(datagram) : datagram;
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
