import { EventEmitter, on } from 'node:events';
import { findServer } from '../../../launch/find-server.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { type Ending, otherRole, type Role } from '../../../soccer/shootout-rules.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { lazy } from '../../../support/lazy.ts';
import type { Random } from '../../../support/random.ts';
import type { Game, Progress } from '../../../training/environment.ts';
import type { Brain, Scene } from '../players/scene.ts';
import type { Brains } from '../policy.ts';
import { playShootout, ROUNDS_A_SERVER, type ShootoutTeam } from '../real/one-shootout.ts';
import { OWN_TEAM_NAME } from '../real/team-commands.ts';
import { fieldShootoutTeam, type Steer, type TeamOptions } from '../real/team.ts';
import { Steering } from './steering.ts';

/** A brain for each kick, or the shell command of a team. */
type Opponent = ((random: Random) => Brain) | string;

type News = { observation: Scene; steer: Steer } | { ending: Ending };

const idle = (): Brain => ({ act: () => undefined });

/** The kicks in the other direction are only in the way, so they are left untaken and unopposed. */
const onlyAs = (role: Role, brain: () => Brain): Brains => ({ kicker: idle, goalie: idle, [role]: brain });

function inProcess(label: string, options: Pick<TeamOptions, 'name' | 'brains' | 'holds'>): ShootoutTeam {
  return { label, field: ({ host, port }, signal) => fieldShootoutTeam({ ...options, host, port, signal }) };
}

/** One server's shoot-out, as the turns and results of one role. */
class SteeredShootout {
  /** False once the server has gone on without an answer, or has gone. */
  inStep = true;
  kicksLeft = ROUNDS_A_SERVER;
  private readonly events = new EventEmitter();
  private readonly news = on(this.events, 'news');
  private readonly stop = new AbortController();
  private readonly over: Promise<unknown>;
  private held = false;

  constructor(role: Role, opponent: (() => Brain) | string, program: string) {
    const steering = new Steering();
    const ours = inProcess('our team', {
      name: OWN_TEAM_NAME,
      brains: onlyAs(role, () => steering),
      holds: (steer) => this.hold(steering.take(), steer),
    });
    const label = 'the opposing team';
    const theirs =
      typeof opponent === 'string'
        ? { label, command: opponent }
        : inProcess(label, {
            name: 'Opponent',
            brains: onlyAs(otherRole(role), () => this.watched(opponent)),
          });
    this.over = playShootout({
      teams: { l: ours, r: theirs },
      rounds: ROUNDS_A_SERVER,
      program,
      signal: this.stop.signal,
      onKick: ({ taker, ending }) => {
        if ((taker === 'l') !== (role === 'kicker')) return;
        this.kicksLeft--;
        this.tell({ ending });
      },
    })
      .then(
        () => new TouchlineError('server', 'the shoot-out ended before a kick was taken'),
        (error: unknown) => error,
      )
      .then((failure) => this.fail(failure));
  }

  async next(): Promise<News> {
    const { value } = (await this.news.next()) as IteratorYieldResult<[News]>;
    return value[0];
  }

  async close(): Promise<void> {
    this.stop.abort();
    await this.over;
  }

  /** An error in the caller's own opponent goes back to the caller, who would otherwise hear only of a lost player. */
  private watched(opponent: () => Brain): Brain {
    const brain = lazy(opponent);
    return {
      act: (scene) => {
        try {
          return brain().act(scene);
        } catch (error) {
          this.fail(error);
          return undefined;
        }
      },
    };
  }

  private hold(observation: Scene | undefined, steer: Steer): boolean {
    if (!observation) return false;
    const answer: Steer = (body) => {
      this.held = false;
      if (this.inStep) steer(body);
    };
    this.tell({ observation, steer: answer });
    return (this.held = this.inStep);
  }

  private tell(news: News): void {
    if (this.held) this.fail(new TouchlineError('server', 'the server did not wait for a slow step'));
    if (this.inStep) this.events.emit('news', news);
  }

  private fail(cause: unknown): void {
    if (!this.inStep) return;
    this.inStep = false;
    this.stop.abort();
    this.events.emit('error', cause);
  }
}

/** Duels on rcssserver, under its own referee. */
export class RealGame implements Game<Scene, BodyCommand | undefined, Ending> {
  private shootout: SteeredShootout | undefined;
  private random!: Random;
  /** Set while a kick is on. */
  private steer: Steer | undefined;

  constructor(
    private readonly role: Role,
    private readonly opponent: Opponent,
    private readonly rcssserver?: string,
  ) {}

  async begin(random: Random): Promise<Scene> {
    const { role, opponent } = this;
    this.random = random;
    // The referee cannot be made to give a kick up.
    if (this.steer || !this.shootout?.inStep || this.shootout.kicksLeft === 0) await this.close();
    const shootout = (this.shootout ??= new SteeredShootout(
      role,
      typeof opponent === 'string' ? opponent : () => opponent(this.random),
      findServer(this.rcssserver),
    ));
    // A kick that is never taken gives the goalie no turn.
    for (;;) {
      const progress = await this.nextTurn(shootout);
      if ('observation' in progress) return progress.observation;
    }
  }

  play(action: BodyCommand | undefined): Promise<Progress<Scene, Ending>> {
    this.steer?.(action);
    return this.nextTurn(this.shootout as SteeredShootout);
  }

  async close(): Promise<void> {
    const { shootout } = this;
    this.shootout = this.steer = undefined;
    await shootout?.close();
  }

  private async nextTurn(shootout: SteeredShootout): Promise<Progress<Scene, Ending>> {
    const news = await shootout.next();
    this.steer = 'steer' in news ? news.steer : undefined;
    return news;
  }
}
