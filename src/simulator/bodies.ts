import type { Motion } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import type { Physics, PlayerType } from '../soccer/server-param.ts';
import type { ViewWidth } from '../soccer/command.ts';
import type { PlayerState } from '../soccer/senses.ts';

/** The ball, or the moving part of a player. */
export class Disc implements Motion {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Gathered from this cycle's commands, and spent in the step. */
  ax = 0;
  ay = 0;
  /** Met another disc or a post in the last step. */
  collided = false;

  constructor(
    readonly radius: number,
    readonly decay: number,
    readonly noise: number,
    readonly maxSpeed: number,
    readonly maxAcceleration: number,
  ) {}

  place(x: number, y: number, vx = 0, vy = 0): void {
    this.x = x;
    this.y = y;
    this.vx = vx;
    this.vy = vy;
    this.ax = this.ay = 0;
  }
}

/** How a player's last command met the ball. A `punch` is a failed catch in the uncertain part of its reach. */
export type Touch = 'kick' | 'tackle' | 'catch' | 'punch';

export class SimulatedPlayer extends Disc implements PlayerState {
  body = 0;
  neck = 0;
  view: ViewWidth = 'normal';
  cyclesUnseeing = 0;
  stamina = 0;
  effort = 0;
  recovery = 0;
  capacity = 0;
  kicks = 0;
  catchBan = 0;
  frozenFor = 0;
  /** Sent a kick in the last cycle, whether or not it reached the ball. */
  swung = false;
  touch: Touch | null = null;

  constructor(
    readonly side: Side,
    readonly unum: number,
    readonly goalie: boolean,
    readonly type: PlayerType,
    private readonly physics: Physics,
  ) {
    super(
      type.player_size,
      type.player_decay,
      physics.player_rand,
      type.player_speed_max,
      physics.player_accel_max,
    );
    this.recover();
  }

  /** What the trainer's `(recover)` does. */
  recover(): void {
    this.stamina = this.physics.stamina_max;
    this.effort = this.type.effort_max;
    this.recovery = 1;
    this.capacity = this.physics.stamina_capacity < 0 ? Infinity : this.physics.stamina_capacity;
  }

  /** Puts the player down fresh and at rest, with no trace of earlier play, so that episodes are independent. */
  reset(x: number, y: number, body: number): void {
    this.place(x, y);
    this.recover();
    this.body = body;
    this.neck = this.cyclesUnseeing = this.catchBan = this.frozenFor = 0;
    this.swung = this.collided = false;
    this.touch = null;
  }

  /** The end of a step: timers run down, and stamina returns. */
  rest(): void {
    const { physics, type } = this;
    if (this.catchBan > 0) this.catchBan--;
    if (this.frozenFor > 0) this.frozenFor--;
    const share = this.stamina / physics.stamina_max;
    if (share <= physics.recover_dec_thr) {
      this.recovery = Math.max(physics.recover_min, this.recovery - physics.recover_dec);
    }
    if (share <= physics.effort_dec_thr)
      this.effort = Math.max(type.effort_min, this.effort - physics.effort_dec);
    if (share >= physics.effort_inc_thr)
      this.effort = Math.min(type.effort_max, this.effort + physics.effort_inc);
    const gain = Math.min(
      this.recovery * type.stamina_inc_max,
      physics.stamina_max - this.stamina,
      this.capacity,
    );
    this.stamina += gain;
    this.capacity -= gain;
  }
}
