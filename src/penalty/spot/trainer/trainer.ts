import { distance, type Point } from '../../../soccer/geometry.ts';
import { angleOf } from '../../../soccer/angles.ts';
import { judgeBall } from '../../../soccer/goal-line.ts';
import type { Physics } from '../../../soccer/server-param.ts';
import { BYSTANDER, directionToGoal, waitingPlace } from './layout.ts';
import { ordersText, STOP, type Orders } from './orders.ts';

export const OUTCOMES = ['goal', 'caught', 'out', 'time'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Decides each episode, and learns how it ended. An episode that is cut off is never recorded. */
export interface EpisodeSource {
  /** Cycles from the trainer's call to the end of an undecided episode. */
  readonly timeLimit: number;
  next(kickers: readonly number[]): Orders;
  record(outcome: Outcome): void;
}

/** Somewhere to play episodes: the simulator or a real server. */
export interface Arena {
  /** Resolves when `count` more episodes have been recorded. */
  play(source: EpisodeSource, count: number): Promise<void> | void;
  close(): Promise<void> | void;
}

/** A trainer's powers, in the kickers' attack frame. */
export interface Stage {
  readonly physics: Physics;
  /** Shirt numbers, in the order of the queue. */
  readonly kickers: readonly number[];
  say(text: string): void;
  /** Restores stamina and places everyone at rest, with the ball last. */
  arrange(ball: Point, placeAll: (place: PlacePlayer) => void): void;
}

/** `who` is a kicker's shirt number, or one of the two goalies. */
export type PlacePlayer = (who: number | 'goalie' | 'bystander', at: Point, body: number) => void;

/** If the ball is not seen on its spot within this many cycles, the commands were lost and are sent again. */
const PLACING_LIMIT = 5;

/** Runs episodes in play_on. It has no socket or clock: `observe` is called once a cycle. */
export class Trainer {
  private phase: 'waiting' | 'placing' | 'playing' = 'waiting';
  private source: EpisodeSource | undefined;
  private readonly lastBall = { x: 0, y: 0 };
  private cycles = 0;
  private called: Outcome | null = null;
  /** Episodes still to be recorded. */
  remaining = 0;

  constructor(private readonly stage: Stage) {}

  begin(source: EpisodeSource, count: number): void {
    this.source = source;
    this.remaining = count;
  }

  /** An ending that the ball's path does not show: a catch, or a ball that a referee has already fetched. */
  hear(outcome: 'caught' | 'out'): void {
    if (this.phase === 'playing') this.called ??= outcome;
  }

  /** Drops the episode in play, unrecorded. */
  abandon(): void {
    this.phase = 'waiting';
    this.stage.say(STOP);
  }

  observe(ball: Point): void {
    const { source } = this;
    if (!source || this.remaining === 0) return;
    if (this.phase === 'waiting') return this.call(source.next(this.stage.kickers));
    this.cycles++;
    if (this.phase === 'placing') {
      if (distance(ball, this.lastBall) < 0.01) this.phase = 'playing';
      else if (this.cycles > PLACING_LIMIT) this.abandon();
      return;
    }
    const outcome =
      this.called ??
      judgeBall(this.stage.physics, this.lastBall, ball) ??
      (this.cycles >= source.timeLimit ? 'time' : null);
    this.lastBall.x = ball.x;
    this.lastBall.y = ball.y;
    if (!outcome) return;
    this.abandon();
    this.remaining--;
    source.record(outcome === 'goal' && ball.x < 0 ? 'out' : outcome);
  }

  private call(orders: Orders): void {
    const { ball, goalie } = orders;
    this.stage.arrange(ball, (place) => {
      place('goalie', goalie, angleOf(ball.x - goalie.x, ball.y - goalie.y));
      place('bystander', BYSTANDER, 180);
      this.stage.kickers.forEach((unum, index) =>
        place(unum, waitingPlace(ball, index), directionToGoal(ball)),
      );
    });
    this.stage.say(ordersText(orders));
    this.lastBall.x = ball.x;
    this.lastBall.y = ball.y;
    this.cycles = 0;
    this.called = null;
    this.phase = 'placing';
  }
}
