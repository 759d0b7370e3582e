import { distance, norm } from '../soccer/geometry.ts';
import type { Frame, Motion, SeenPlayer } from '../soccer/observation.ts';
import { numberIn, type Parameters } from '../soccer/parameters.ts';

/** A collision reverses the ball and leaves it a tenth of its speed. */
const BOUNCE = -0.1;
/** What rounding in a log can add to a speed or a distance. */
const FINE_SLACK = { speed: 0.0003, distance: 0.008 };
const COARSE_SLACK = { speed: 0.16, distance: 0.09 };

/** The server's rules for reaching and moving the ball, as far as a coach can apply them without player types. */
export class BallPhysics {
  private server: Parameters = {};
  private readonly typeReaches: number[] = [];
  private decay = 0.94;
  private noise = 0.05;
  /** Every player type can kick a ball this near, and none can kick one beyond `maxReach`. */
  private minReach = 0.985;
  private maxReach = 1.185;

  setServer(values: Parameters): void {
    this.server = values;
    this.decay = numberIn(values, 'ball_decay', 0.94);
    this.noise = numberIn(values, 'ball_rand', 0.05);
  }

  addPlayerType(values: Parameters): void {
    const body = numberIn(values, 'player_size', 0.3) + numberIn(this.server, 'ball_size', 0.085);
    this.typeReaches[numberIn(values, 'id', 0) & 0xff] = body + numberIn(values, 'kickable_margin', 0.7);
    this.minReach = Math.min(...this.typeReaches.flat());
    this.maxReach = Math.max(...this.typeReaches.flat());
  }

  slack({ coarse }: Frame): { speed: number; distance: number } {
    return coarse ? COARSE_SLACK : FINE_SLACK;
  }

  /** The change in the ball's velocity over a step, or undefined if rolling or bouncing alone explains it. */
  push(before: Frame, after: Frame): { strength: number; bounced: boolean } | undefined {
    const { ball } = before;
    const slack = this.slack(after).speed;
    const launchX = after.ball.vx / this.decay;
    const launchY = after.ball.vy / this.decay;
    // A free ball lands one launch velocity from where it was; a ball that hit something does not.
    const bounced = norm(ball.x + launchX - after.ball.x, ball.y + launchY - after.ball.y) > 2 * slack;
    const scale = bounced ? 1 / BOUNCE : 1;
    const strength = norm(launchX * scale - ball.vx, launchY * scale - ball.vy);
    const explained = this.noise * norm(ball.vx, ball.vy) + slack * Math.abs(scale);
    return strength > explained ? { strength, bounced } : undefined;
  }

  /** The share of the player types' range of reach that covers the ball. */
  kickChance(player: SeenPlayer, frame: Frame): number {
    const slack = this.slack(frame).distance;
    const spare = this.maxReach + slack - distance(player, frame.ball);
    return Math.max(0, Math.min(1, spare / (this.maxReach - this.minReach + 2 * slack)));
  }

  /** The chance that a tackle from where the player stands reaches the ball. */
  tackleChance(player: SeenPlayer, ball: Motion, foul: boolean): number {
    const angle = (player.body * Math.PI) / 180;
    const [dx, dy] = [ball.x - player.x, ball.y - player.y];
    const ahead = dx * Math.cos(angle) + dy * Math.sin(angle);
    const aside = dy * Math.cos(angle) - dx * Math.sin(angle);
    // The body angle is seen to a degree, so a ball square to the player may seem just behind.
    if (ahead < -0.02) return 0;
    const exponent = foul
      ? numberIn(this.server, 'foul_exponent', 10)
      : numberIn(this.server, 'tackle_exponent', 6);
    const miss =
      Math.abs(ahead / numberIn(this.server, 'tackle_dist', 2)) ** exponent +
      Math.abs(aside / numberIn(this.server, 'tackle_width', 1.25)) ** exponent;
    return Math.max(0, 1 - miss);
  }
}
