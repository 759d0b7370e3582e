import { clamp, cos, sin } from '../soccer/angles.ts';
import { distance, norm, type Point } from '../soccer/geometry.ts';
import { kickableArea, tackleChance } from '../soccer/mechanics.ts';
import type { Frame, Motion, SeenPlayer } from '../soccer/observation.ts';
import { numberIn, type Parameters } from '../soccer/parameters.ts';
import { playerParamFrom, playerTypeFrom, serverParamFrom } from '../soccer/server-param.ts';

/** A collision reverses the ball and leaves it a tenth of its speed. */
const BOUNCE = -0.1;
/** The farthest that collisions with players carry the ball off its path in a step. */
const SHOVE = 1;
/** What rounding in a log can add to a speed or a distance. */
const FINE_SLACK = { speed: 0.0003, distance: 0.008 };
const COARSE_SLACK = { speed: 0.16, distance: 0.09 };

/** A change in the ball's velocity, and whether the ball then hit something. */
export interface Push extends Point {
  bounced: boolean;
}

/** The server's rules for reaching and moving the ball, as far as a coach can apply them without player types. */
export class BallPhysics {
  server = serverParamFrom();
  private readonly typeReaches: number[] = [];
  /** Every player type can kick a ball this near, and none can kick one beyond `maxReach`. */
  private minReach =
    kickableArea(this.server, playerTypeFrom()) + playerParamFrom().kickable_margin_delta_min;
  private maxReach =
    kickableArea(this.server, playerTypeFrom()) + playerParamFrom().kickable_margin_delta_max;

  setServer(values: Parameters): void {
    this.server = serverParamFrom(values);
  }

  addPlayerType(values: Parameters): void {
    this.typeReaches[numberIn(values, 'id', 0) & 0xff] = kickableArea(this.server, playerTypeFrom(values));
    this.minReach = Math.min(...this.typeReaches.flat());
    this.maxReach = Math.max(...this.typeReaches.flat());
  }

  slack({ coarse }: Frame): { speed: number; distance: number } {
    return coarse ? COARSE_SLACK : FINE_SLACK;
  }

  rests({ ball, coarse }: Frame): boolean {
    return !coarse && ball.vx === 0 && ball.vy === 0;
  }

  /** Whether the ball ends a step where neither its own speed, a kick nor a collision could have taken it. */
  wasMoved(before: Frame, after: Frame): boolean {
    const { ball_speed_max, ball_rand, ball_decay } = this.server;
    const steps = Math.max(1, after.time - before.time);
    const travelled = distance(before.ball, after.ball);
    if (travelled > steps * ball_speed_max * (1 + ball_rand) + SHOVE) return true;
    if (steps > 1 || after.coarse) return false;
    // The last step's length shows in the velocity, a tenth of it after a collision.
    return (
      travelled >
      norm(after.ball.vx, after.ball.vy) / ball_decay / -BOUNCE + norm(before.ball.vx, before.ball.vy) + SHOVE
    );
  }

  /** The change in the ball's velocity over a step, or undefined if rolling or bouncing alone explains it. */
  push(before: Frame, after: Frame): Push | undefined {
    const { ball } = before;
    const slack = this.slack(after).speed;
    const launchX = after.ball.vx / this.server.ball_decay;
    const launchY = after.ball.vy / this.server.ball_decay;
    // A free ball lands one launch velocity from where it was; a ball that hit something does not.
    const bounced = norm(ball.x + launchX - after.ball.x, ball.y + launchY - after.ball.y) > 2 * slack;
    const scale = bounced ? 1 / BOUNCE : 1;
    const [x, y] = [launchX * scale - ball.vx, launchY * scale - ball.vy];
    const explained = this.server.ball_rand * norm(ball.vx, ball.vy) + slack * Math.abs(scale);
    return norm(x, y) > explained ? { x, y, bounced } : undefined;
  }

  /** The share of the player types' range of reach that covers the ball. */
  kickChance(player: SeenPlayer, frame: Frame): number {
    const slack = this.slack(frame).distance;
    const spare = this.maxReach + slack - distance(player, frame.ball);
    return clamp(spare / (this.maxReach - this.minReach + 2 * slack), 0, 1);
  }

  /** The chance that a tackle from where the player stands reaches the ball. */
  tackleChance({ x, y, body }: SeenPlayer, ball: Motion, foul: boolean): number {
    const [dx, dy] = [ball.x - x, ball.y - y];
    // The body angle is seen to a degree, so a ball square to the player may seem just behind.
    const ahead = dx * cos(body) + dy * sin(body);
    if (ahead < -0.02) return 0;
    return tackleChance(
      this.server,
      Math.abs(ahead) || Number.MIN_VALUE,
      dy * cos(body) - dx * sin(body),
      foul,
    );
  }
}
