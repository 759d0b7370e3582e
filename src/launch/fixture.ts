import { once, setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { UdpLink } from '../net/udp-link.ts';
import { playerLogIn } from '../protocol/log-in.ts';
import { SIDES } from '../soccer/side.ts';
import { TouchlineError } from '../support/errors.ts';
import type { ServerAddress } from './ports.ts';
import type { ProcessGroup } from './process-group.ts';
import { ServerReport } from './server-report.ts';
import { startServer, type ServerOptions } from './server.ts';
import { startTeam } from './team.ts';

export type FixturePlan = Omit<ServerOptions, 'onOutput'>;

/** A client in this process. */
interface Client {
  ended: Promise<Error | null>;
  close(): Promise<void>;
}

const CONNECT_SECONDS = 60;

/**
 * A script may hand its players to a process outside its group, and players leave at the final whistle before
 * the server says that it has blown. So a team that seems to have gone still gets this long.
 */
const GRACE_MS = 2000;

const PROMPT_MS = 500;

const GAVE_UP =
  'the server gave up on a client that sends no (done): a program hangs, or its team plays only in real time';

/** One server with the teams and clients on it. The first failure of any fails all, and `close` ends all. */
export class Fixture {
  private readonly closers: (() => Promise<unknown>)[] = [];
  private readonly control = new AbortController();
  /** Aborted, with the cause, by whatever ends the fixture first. */
  readonly signal: AbortSignal = this.control.signal;

  private constructor(
    readonly address: ServerAddress,
    signal: AbortSignal | undefined,
    readonly report = new ServerReport(),
    /** Missing if the server is someone else's. */
    readonly server?: ProcessGroup,
  ) {
    setMaxListeners(0, this.signal);
    const interrupt = (): void => this.fail(signal?.reason);
    signal?.addEventListener('abort', interrupt, { signal: this.signal });
    if (signal?.aborted) interrupt();
    if (!server) return;
    this.closers.push(() => server.stop());
    void server.ended.then(({ message }) => this.failUnlessOver(message));
    report.on('giveUp', () => this.failUnlessOver(GAVE_UP));
    report.on('departure', () => report.deserted && void this.afterGrace(() => this.checkTeams()));
  }

  /** On a server of its own. */
  static async start(plan: FixturePlan): Promise<Fixture> {
    const report = new ServerReport();
    const { process: server, ...address } = await startServer({
      ...plan,
      // Only then does it say that it has turned a player away.
      settings: { verbose: true, ...plan.settings },
      onOutput: (text) => report.read(text),
    });
    return new Fixture(address, plan.signal, report, server);
  }

  /** On a server that is already running. */
  static at(address: ServerAddress, signal?: AbortSignal): Fixture {
    return new Fixture(address, signal);
  }

  /** Starts a team by its shell command, and gives its name once its first player is in. The first team is the left. */
  async field(command: string, label: string): Promise<string> {
    const team = startTeam(command, this.address, { label });
    this.closers.push(() => team.stop());
    const name = await this.during(this.firstPlayer(team, label));
    void team.ended.then(({ how, message }) =>
      this.afterGrace(() => (how === 'failed' || this.report.deserted) && this.failUnlessOver(message)),
    );
    if (this.report.teams.length === SIDES.length) await this.keepReportComing();
    return name;
  }

  adopt<T extends Client>(client: T): T {
    this.closers.push(() => client.close());
    void client.ended.then((failure) => failure && this.fail(failure));
    return client;
  }

  /** Work that stops on `signal`. If it fails, so does the fixture, and `close` waits for it. */
  alongside(work: Promise<unknown>): void {
    const settled = work.catch((error: unknown) => this.fail(error));
    this.closers.push(() => settled);
  }

  /** The result of `work`, unless the fixture fails first. */
  during<T>(work: Promise<T>): Promise<T> {
    const { signal } = this;
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(signal.reason as Error);
      if (signal.aborted) fail();
      signal.addEventListener('abort', fail);
      work.then(resolve, reject).finally(() => signal.removeEventListener('abort', fail));
    });
  }

  /** Throws if a team has no player left. */
  checkTeams(): void {
    const { deserted, teams } = this.report;
    if (!deserted) return;
    throw new TouchlineError(
      'server',
      `every player of ${teams[SIDES.indexOf(deserted)]} left before the end`,
    );
  }

  async close(): Promise<void> {
    this.control.abort();
    await Promise.allSettled(this.closers.splice(0).map((close) => close()));
  }

  private fail(cause: unknown): void {
    this.control.abort(cause);
  }

  private failUnlessOver(message: string): void {
    if (!this.report.over) this.fail(new TouchlineError('server', message));
  }

  private async afterGrace(check: () => unknown): Promise<void> {
    try {
      await sleep(GRACE_MS, undefined, { signal: this.signal });
      if (!this.report.over) check();
    } catch (error) {
      this.fail(error);
    }
  }

  private async firstPlayer(team: ProcessGroup, label: string): Promise<string> {
    const { report, signal } = this;
    const exited = team.ended.then(async ({ how, message }) => {
      if (how === 'finished') await sleep(GRACE_MS, undefined, { signal });
      return how === 'finished' ? `no player connected: ${message}` : message;
    });
    let clash: string | undefined;
    // The first team may have started one player too many, so the second still gets its chance.
    const refused = once(report, 'refusal', { signal }).then(() => {
      clash = `${label} is named ${report.teams[0]} too, and the two teams need different names`;
      return sleep(GRACE_MS, clash, { signal });
    });
    const late = sleep(CONNECT_SECONDS * 1000, `no player of ${label} connected in ${CONNECT_SECONDS} s`, {
      signal,
    });
    const outcome = await Promise.race([once(report, 'team', { signal }), exited, late, refused]);
    if (typeof outcome === 'string') throw new TouchlineError('server', clash ?? outcome);
    return outcome[0] as string;
  }

  /**
   * The server's word that a player has left waits in a buffer until it next writes a warning. Asking it to admit
   * a third team makes it write one, to no other effect.
   */
  private async keepReportComing(): Promise<void> {
    const link = await UdpLink.open({ ...this.address, onDatagram: () => {} });
    const third = ['A', 'B', 'C'].find((name) => !this.report.teams.includes(name));
    const logIn = playerLogIn(third ?? '');
    const timer = setInterval(() => link.send(logIn.init(logIn.versions[0])), PROMPT_MS);
    this.closers.push(() => {
      clearInterval(timer);
      return link.close();
    });
  }
}
