import { startServer, type RunningServer } from '../../../launch/server.ts';
import { messageOf, TouchlineError } from '../../../support/errors.ts';
import { packageFile } from '../../../support/package-files.ts';
import type { PlayerClient } from '../../../net/player-client.ts';
import { joinTeams } from './join-team.ts';
import type { Team } from '../players/squad.ts';
import { TrainerClient } from './trainer-client.ts';
import type { Arena, EpisodeSource } from '../trainer/trainer.ts';

export interface RealOptions {
  /** `real` starts a server of its own; `attach` joins a running one. */
  server: 'real' | 'attach';
  /** The server's program. */
  rcssserver?: string;
  host?: string;
  /** For players. An attached server's is 6000 unless given, and an own server's is any free one. */
  port?: number;
  /** Of an attached server: the one after `port` unless given. */
  trainerPort?: number;
  fullstate?: boolean;
  realTime?: boolean;
  /** The parts that other processes play. */
  external?: readonly Team[];
  signal?: AbortSignal;
  onNote?: (text: string) => void;
}

const DEFAULT_PORT = 6000;
/** Restarts in a row with no episode between them. */
const MAX_RESTARTS = 2;

/** One server, with the trainer and our players on it. */
class Sitting {
  private server: RunningServer | undefined;
  private trainer: TrainerClient | undefined;
  private players: PlayerClient[] = [];
  private failure: Error | undefined;
  private onFailure: (failure: Error) => void = () => {};
  private readonly onAbort = (): void => this.fail(this.options.signal?.reason as Error);

  constructor(private readonly options: RealOptions) {}

  async open(): Promise<void> {
    const { options } = this;
    const { signal, external = [], fullstate = false, realTime = false } = options;
    if (options.server === 'real') {
      const settings = {
        fullstate_l: fullstate,
        fullstate_r: fullstate,
        ...(realTime && { synch_mode: false }),
      };
      const configFile = packageFile('rcssserver.conf');
      this.server = await startServer({
        program: options.rcssserver,
        port: options.port,
        configFile,
        settings,
      });
      void this.server.process.ended.then(({ message }) => this.fail(new TouchlineError('server', message)));
    }
    const { host = '127.0.0.1', port = DEFAULT_PORT, trainerPort = port + 1 } = this.server ?? options;
    this.trainer = await TrainerClient.join({ host, port: trainerPort }, signal);
    const ours = (['kickers', 'goalie'] as const).filter((team) => !external.includes(team));
    this.players = await joinTeams({ host, port }, ours, signal);
    for (const client of [this.trainer, ...this.players])
      void client.ended.then((error) => error && this.fail(error));
    signal?.addEventListener('abort', this.onAbort);
    signal?.throwIfAborted();
    if (external.length > 0)
      options.onNote?.(`waiting for the ${external.join(' and the ')} at ${host}:${port}`);
    else if (realTime) options.onNote?.(`watch with: rcssmonitor --server-port ${port}`);
  }

  play(source: EpisodeSource, count: number): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure);
      this.onFailure = reject;
      void this.trainer?.play(source, count).then(resolve);
    });
  }

  async close(): Promise<void> {
    this.options.signal?.removeEventListener('abort', this.onAbort);
    await Promise.all([this.trainer, ...this.players].map(async (client) => client?.close()));
    await this.server?.process.stop();
  }

  private fail(failure: Error): void {
    this.onFailure((this.failure ??= failure));
  }
}

/** Plays on rcssserver. A server of its own that dies is started again, and the episode it cut off is played anew. */
export class RealArena implements Arena {
  private sitting: Sitting | undefined;

  constructor(private readonly options: RealOptions) {}

  async open(): Promise<Sitting> {
    if (this.sitting) return this.sitting;
    this.sitting = new Sitting(this.options);
    await this.sitting.open();
    return this.sitting;
  }

  async play(source: EpisodeSource, count: number): Promise<void> {
    const { server, external = [], signal, onNote } = this.options;
    let remaining = count;
    let restarts = 0;
    const counting: EpisodeSource = {
      timeLimit: source.timeLimit,
      next: (kickers) => source.next(kickers),
      record: (outcome) => {
        remaining--;
        restarts = 0;
        source.record(outcome);
      },
    };
    while (remaining > 0) {
      const sitting = await this.open();
      try {
        await sitting.play(counting, remaining);
      } catch (error) {
        await this.close();
        // Players of other processes would not come back to a new server.
        const ours =
          server === 'real' &&
          external.length === 0 &&
          error instanceof TouchlineError &&
          error.kind === 'server';
        if (!ours || signal?.aborted || ++restarts > MAX_RESTARTS) throw error;
        onNote?.(`${messageOf(error)}; starting it again, and the episode in play is not counted`);
      }
    }
  }

  async close(): Promise<void> {
    const { sitting } = this;
    this.sitting = undefined;
    await sitting?.close();
  }
}
