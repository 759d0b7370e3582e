import type { Coach, CoachOptions } from '../coach.ts';
import { UdpLink } from '../../net/udp-link.ts';
import { messageOf, TouchlineError } from '../../support/errors.ts';
import { onceEach } from '../../support/once-each.ts';
import { LogIn } from './log-in.ts';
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

/** Time is counted in ticks, so a process that was itself suspended does not blame the server. */
const TICK_MS = 25;
const ticksIn = (seconds: number): number => (seconds * 1000) / TICK_MS;
const ASK_TICKS = ticksIn(0.25);
const FLUSH_TICKS = ticksIn(2);

/** After the final whistle the coach still answers, until the server falls silent or this long has passed. */
const LINGER_TICKS = { silent: ticksIn(0.15), atMost: ticksIn(1) };

/** The players' port takes the same `init`, and answers with a shirt number. */
const AS_A_PLAYER = /^\(init [lr] \d/;
const PLAYERS_PORT = "that is the players' port; the coach needs olcoach_port, which is 6002 by default";

class LiveMatch {
  private readonly session: Session;
  private readonly logIn: LogIn;
  private readonly warn: (key: string, message: string) => void;
  private readonly status: (key: string, message: string) => void;
  private link: UdpLink | undefined;
  private recorder: Recorder | undefined;
  private readonly ticks = { all: 0, silent: 0, joined: 0, over: 0 };
  private end: (ending: LiveResult['ending'] | Error) => void = () => undefined;

  constructor(private readonly options: LiveOptions) {
    this.warn = onceEach(options.onWarning);
    this.status = onceEach(options.onStatus);
    this.logIn = new LogIn(options.team);
    this.session = new Session(this.logIn, { ...options, warn: this.warn, send: (text) => this.send(text) });
  }

  async play(): Promise<LiveResult> {
    const { host = 'localhost', port = 6002, signal } = this.options;
    const link = await UdpLink.open({
      host,
      port,
      onDatagram: (datagram) => this.receive(datagram),
      onStranger: (sender) =>
        this.warn('stranger', `ignoring datagrams from other sockets, such as ${sender}`),
      onError: (error) => this.warn('socket', `carrying on after a socket error: ${error.message}`),
    });
    this.link = link;
    await this.startRecording();
    const ended = new Promise<LiveResult['ending'] | Error>((resolve) => (this.end = resolve));
    const stop = (): void => this.end('stopped');
    const timer = setInterval(() => this.tick(), TICK_MS);
    signal?.addEventListener('abort', stop);
    if (signal?.aborted) stop();
    else this.ask();
    const ending = await ended;
    clearInterval(timer);
    signal?.removeEventListener('abort', stop);
    if (link.joined) this.send('(bye)');
    await link.close();
    this.session.coach?.finish();
    await this.recorder?.close();
    if (ending instanceof Error) throw ending;
    return { ending, coach: this.session.coach };
  }

  /** A team without its coach is worse off than a coach without its recording. */
  private async startRecording(): Promise<void> {
    const { record } = this.options;
    const giveUp = (error: unknown): void => this.warn('record', `not recording: ${messageOf(error)}`);
    if (record !== undefined)
      this.recorder = (await Recorder.open(record, giveUp).catch(giveUp)) ?? undefined;
  }

  private send(command: string): void {
    this.link?.send(command);
    if (this.link?.joined) this.recorder?.add('>', command);
  }

  private ask(): void {
    const requests = this.logIn.requests(this.link?.joined ?? false, this.session.coach !== undefined);
    for (const request of requests) this.send(request);
  }

  private receive(datagram: Buffer): void {
    if (!this.link?.joined) return this.refused(datagram.toString('latin1'));
    const { session, recorder } = this;
    const first = this.ticks.joined === 0;
    if (first && AS_A_PLAYER.test(datagram.toString()))
      return this.end(new TouchlineError('usage', PLAYERS_PORT));
    if (first) recorder?.add('>', this.logIn.init);
    this.ticks.silent = 0;
    this.ticks.joined ||= 1;
    recorder?.add('<', datagram.toString('latin1'));
    const hadCoach = session.coach !== undefined;
    session.receive(datagram);
    if (first) for (const request of this.logIn.requests(true, false)) this.send(request);
    const side = hadCoach ? undefined : session.coach?.side;
    if (!side) return;
    this.status('joined', `joined ${this.options.team} on the ${side === 'l' ? 'left' : 'right'}`);
    // A replay needs our side, and the server's own word on it may have been lost.
    if (!first) recorder?.add('<', `(init ${side} ok)`);
  }

  private refused(reply: string): void {
    const cause = /^\(error (\w+)/.exec(reply)?.[1];
    try {
      if (cause) this.logIn.refused(cause);
    } catch (error) {
      this.end(error as Error);
    }
  }

  private tick(): void {
    const { ticks, session } = this;
    ticks.all++;
    if (ticks.all % FLUSH_TICKS === 0 && ticks.joined > 0) this.recorder?.flush();
    if (ticks.joined === 0) return this.waitToJoin();
    if (++ticks.joined % ASK_TICKS === 0) this.ask();
    if (++ticks.silent > 1) session.pacer.silence((ticks.silent - 1) * TICK_MS);
    if (session.coach?.over) {
      if (++ticks.over > LINGER_TICKS.atMost || ticks.silent > LINGER_TICKS.silent) this.end('time-over');
    } else if (ticks.silent > ticksIn(this.options.silence ?? 10)) {
      this.end('silence');
    }
  }

  private waitToJoin(): void {
    const { host = 'localhost', port = 6002, wait = Infinity } = this.options;
    if (this.ticks.all % ASK_TICKS !== 0) return;
    const waiting = `waiting for ${this.logIn.awaited} at ${host}:${port}`;
    if (this.ticks.all >= ticksIn(wait)) return this.end(new TouchlineError('server', `gave up ${waiting}`));
    this.status(waiting, waiting);
    this.ask();
  }
}

/** Coaches one match on a server. It throws only if it cannot join. */
export function runCoach(options: LiveOptions): Promise<LiveResult> {
  return new LiveMatch(options).play();
}
