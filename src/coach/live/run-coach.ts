import { ASK_AGAIN_MS, Connection, SilentServerError, TICK_MS } from '../../net/connection.ts';
import { coachLogIn } from '../../protocol/log-in.ts';
import { messageOf, TouchlineError } from '../../support/errors.ts';
import { onceEach } from '../../support/once-each.ts';
import type { Coach, CoachOptions } from '../coach.ts';
import { Recorder } from './recorder.ts';
import { Session } from './session.ts';

export interface LiveOptions extends Omit<CoachOptions, 'side' | 'send'> {
  team: string;
  host?: string;
  /** The server's `olcoach_port`. */
  port?: number;
  /** A file for every datagram, gzipped if its name ends in .gz. */
  record?: string;
  /** Seconds to wait for the server and the team. There is no limit by default. */
  wait?: number;
  /** Seconds of silence after which the server counts as gone. */
  silence?: number;
  /** Aborting it ends the match for this coach, which saves what it has. */
  signal?: AbortSignal;
  /** Progress that is no trouble, such as whom the coach is waiting for. */
  onStatus?: (message: string) => void;
}

export interface LiveResult {
  ending: 'time-over' | 'stopped' | 'silence';
  /** Missing if it never joined. */
  coach: Coach | undefined;
}

const FLUSH_MS = 2000;

/** After the final whistle the coach still answers, until the server falls silent or this long has passed. */
const LINGER_MS = { silent: 150, atMost: 1000 };

/** The players' port takes the same `init`, and answers with a shirt number. */
const AS_A_PLAYER = /^\(init [lr] \d/;
const PLAYERS_PORT = "that is the players' port; the coach needs olcoach_port, which is 6002 by default";

class LiveMatch {
  private readonly session: Session;
  private readonly connection: Connection;
  private readonly warn: (key: string, message: string) => void;
  private readonly status: (key: string, message: string) => void;
  private recorder: Recorder | undefined;
  private joined = false;
  private readonly elapsed = { joined: 0, over: 0 };

  constructor(private readonly options: LiveOptions) {
    const { team, host = 'localhost', port = 6002, wait = Infinity, silence = 10 } = options;
    this.warn = onceEach(options.onWarning);
    this.status = onceEach(options.onStatus);
    this.connection = new Connection({
      host,
      port,
      wait,
      silence,
      logIn: coachLogIn(team),
      // Before kick-off, a stall is only a player that is still loading.
      repeatDone: () => this.session.kickedOff,
      onDatagram: (datagram) => this.receive(datagram),
      onSent: (command) => this.recorder?.add('>', command),
      onTick: (silentFor) => this.tick(silentFor),
      onWaiting: (message) => this.status(message, message),
      onTrouble: this.warn,
    });
    this.session = new Session({ ...options, warn: this.warn, send: (text) => this.connection.send(text) });
  }

  async play(): Promise<LiveResult> {
    const { connection, session } = this;
    const { signal } = this.options;
    await this.startRecording();
    const stop = (): void => void connection.close();
    signal?.addEventListener('abort', stop);
    const failure = await connection.open(signal).then(
      () => connection.ended,
      (error: Error) => error,
    );
    signal?.removeEventListener('abort', stop);
    await connection.close();
    const { coach } = session;
    coach?.finish();
    const kept = await this.recorder?.close(coach?.over ?? false);
    if (kept) this.warn('kept', kept);
    if (signal?.aborted) return { ending: 'stopped', coach };
    if (failure && !(failure instanceof SilentServerError)) throw failure;
    return { ending: coach?.over ? 'time-over' : 'silence', coach };
  }

  /** A team without its coach is worse off than a coach without its recording. */
  private async startRecording(): Promise<void> {
    const { record } = this.options;
    const giveUp = (error: unknown): void => this.warn('record', `not recording: ${messageOf(error)}`);
    if (record !== undefined)
      this.recorder = (await Recorder.open(record, giveUp).catch(giveUp)) ?? undefined;
  }

  private ask(): void {
    for (const request of this.session.requests) this.connection.send(request);
  }

  private receive(datagram: Buffer): void {
    const { session, recorder } = this;
    const first = !this.joined;
    if (first && AS_A_PLAYER.test(datagram.toString())) throw new TouchlineError('usage', PLAYERS_PORT);
    this.joined = true;
    recorder?.add('<', datagram.toString('latin1'));
    // The names are wanted in the recording too, so they are asked for even if the side is known at once.
    if (first) this.ask();
    const hadCoach = session.coach !== undefined;
    session.receive(datagram);
    const side = hadCoach ? undefined : session.coach?.side;
    if (!side) return;
    this.status('joined', `joined ${this.options.team} on the ${side === 'l' ? 'left' : 'right'}`);
    // A replay needs our side, and the server's own word on it may have been lost.
    if (!first) recorder?.add('<', `(init ${side} ok)`);
  }

  private tick(silentFor: number): void {
    const { elapsed } = this;
    elapsed.joined += TICK_MS;
    if (elapsed.joined % FLUSH_MS === 0) this.recorder?.flush();
    if (elapsed.joined % ASK_AGAIN_MS === 0) this.ask();
    if (!this.session.coach?.over) return;
    elapsed.over += TICK_MS;
    if (elapsed.over > LINGER_MS.atMost || silentFor >= LINGER_MS.silent) void this.connection.close();
  }
}

/** Coaches one match on a server. It throws only if it cannot join. */
export function runCoach(options: LiveOptions): Promise<LiveResult> {
  return new LiveMatch(options).play();
}
