import { angleOf, clamp, wrap } from '../soccer/angles.ts';
import type { BodyCommand } from '../soccer/command.ts';
import { distance, norm, type Point } from '../soccer/geometry.ts';
import { kickableArea, kickRate } from '../soccer/mechanics.ts';
import type { Motion } from '../soccer/observation.ts';
import { carry, type OwnBody } from './runner.ts';

type BallAtFoot = OwnBody & { ball: Motion };

/** The world model's usual error, on simulated senses, in the distance of a ball at the feet. */
const REACH_MARGIN = 0.06;

/** The kicks open to a player who has the ball within reach. */
export class Foot {
  private readonly rate: number;
  private readonly strongest: number;

  constructor(private readonly situation: BallAtFoot) {
    const { physics, type, self, ball } = situation;
    const bearing = wrap(angleOf(ball.x - self.x, ball.y - self.y) - self.body);
    this.rate = kickRate(physics, type, distance(self, ball), bearing);
    this.strongest = Math.min(physics.ball_accel_max, this.rate * physics.maxpower);
  }

  static reaches({ physics, type, self, ball }: BallAtFoot): boolean {
    return distance(self, ball) < kickableArea(physics, type) - REACH_MARGIN;
  }

  /** The fastest ball that one kick can send at `target`. */
  shot(target: Point): Motion {
    const { ball, physics } = this.situation;
    const length = distance(ball, target) + 1e-9;
    const [ux, uy] = [(target.x - ball.x) / length, (target.y - ball.y) / length];
    const across = ball.vx * uy - ball.vy * ux;
    const gain = Math.sqrt(Math.max(0, this.strongest ** 2 - across ** 2));
    const speed = clamp(ball.vx * ux + ball.vy * uy + gain, 0, physics.ball_speed_max);
    return { x: ball.x, y: ball.y, vx: speed * ux, vy: speed * uy };
  }

  /** The ball that is at `target` after `cycles`, if one kick can send it. */
  pass(target: Point, cycles: number): Motion | undefined {
    const { ball, physics } = this.situation;
    const share = carry(physics.ball_decay, cycles);
    const [vx, vy] = [(target.x - ball.x) / share, (target.y - ball.y) / share];
    return norm(vx - ball.vx, vy - ball.vy) <= this.strongest ? { x: ball.x, y: ball.y, vx, vy } : undefined;
  }

  kick({ vx, vy }: Motion): BodyCommand {
    const { ball, self, physics } = this.situation;
    const [ax, ay] = [vx - ball.vx, vy - ball.vy];
    const power = Math.min(physics.maxpower, norm(ax, ay) / this.rate);
    return { kind: 'kick', power, direction: wrap(angleOf(ax, ay) - self.body) };
  }

  /** Full power towards `angle`, with no allowance for the ball's own motion. */
  fullKick(angle: number): BodyCommand {
    const { self, physics } = this.situation;
    return { kind: 'kick', power: physics.maxpower, direction: wrap(angle - self.body) };
  }
}
