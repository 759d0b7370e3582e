import { Fixture } from '../../../launch/fixture.ts';
import { addressFrom } from '../../../launch/ports.ts';
import { TrainerClient } from '../../../net/trainer-client.ts';
import type { Frame } from '../../../soccer/observation.ts';
import type { Side } from '../../../soccer/side.ts';
import { messageOf, TouchlineError } from '../../../support/errors.ts';
import { packageFile } from '../../../support/package-files.ts';
import type { Team } from '../players/squad.ts';
import type { Orders } from '../trainer/orders.ts';
import type { Arena, EpisodeSource, Outcome } from '../trainer/trainer.ts';
import { joinTeams } from './join-team.ts';
import { RealStage } from './real-stage.ts';

/** Is told of the kicks as they are played, within the trainer's cycle. */
export interface SpotSpectator {
  /** Names the run, or the row of an evaluation, that the next kicks belong to. */
  begin(name: string): void;
  see(frame: Frame, kickers: Side): void;
  call(orders: Orders): void;
  record(outcome: Outcome): void;
}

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
  spectator?: SpotSpectator;
  signal?: AbortSignal;
  onNote?: (text: string) => void;
}

const DEFAULT_PORT = 6000;
/** Restarts in a row with no episode between them. */
const MAX_RESTARTS = 2;

function fixtureFor(options: RealOptions): Promise<Fixture> | Fixture {
  const { signal, fullstate = false, host = '127.0.0.1', port = DEFAULT_PORT } = options;
  if (options.server === 'attach') {
    return Fixture.at({ ...addressFrom(host, port), trainerPort: options.trainerPort ?? port + 1 }, signal);
  }
  return Fixture.start({
    program: options.rcssserver,
    port: options.port,
    configFile: packageFile('rcssserver.conf'),
    settings: {
      fullstate_l: fullstate,
      fullstate_r: fullstate,
      ...(options.realTime && { synch_mode: false }),
    },
    signal,
  });
}

/** Seats the trainer and our players. */
async function stageOn(
  fixture: Fixture,
  { external = [], realTime, spectator, onNote }: RealOptions,
): Promise<RealStage> {
  const { host, port, trainerPort } = fixture.address;
  const trainer = fixture.adopt(new TrainerClient({ host, port: trainerPort }));
  const stage = new RealStage(trainer, (frame, kickers) => spectator?.see(frame, kickers));
  await trainer.open(fixture.signal);
  const ours = (['kickers', 'goalie'] as const).filter((team) => !external.includes(team));
  for (const player of await joinTeams({ host, port }, ours, fixture.signal)) fixture.adopt(player);
  if (external.length > 0) onNote?.(`waiting for the ${external.join(' and the ')} at ${host}:${port}`);
  else if (realTime) onNote?.(`watch with: rcssmonitor --server-port ${port}`);
  return stage;
}

/** Plays on rcssserver. A server of its own that dies is started again, and the episode it cut off is played anew. */
export class RealArena implements Arena {
  private fixture: Fixture | undefined;
  private stage: RealStage | undefined;

  constructor(private readonly options: RealOptions) {}

  async open(): Promise<{ fixture: Fixture; stage: RealStage }> {
    const fixture = (this.fixture ??= await fixtureFor(this.options));
    return { fixture, stage: (this.stage ??= await stageOn(fixture, this.options)) };
  }

  async play(source: EpisodeSource, count: number): Promise<void> {
    const { server, external = [], spectator, signal, onNote } = this.options;
    let remaining = count;
    let restarts = 0;
    const counting: EpisodeSource = {
      timeLimit: source.timeLimit,
      next: (kickers) => {
        const orders = source.next(kickers);
        spectator?.call(orders);
        return orders;
      },
      record: (outcome) => {
        remaining--;
        restarts = 0;
        source.record(outcome);
        spectator?.record(outcome);
      },
    };
    while (remaining > 0) {
      const { fixture, stage } = await this.open();
      try {
        await fixture.during(stage.play(counting, remaining));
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
    const { fixture } = this;
    this.fixture = this.stage = undefined;
    await fixture?.close();
  }
}
