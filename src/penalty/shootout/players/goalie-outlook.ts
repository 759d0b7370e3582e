import { distance, norm, type Point } from '../../../soccer/geometry.ts';
import { clamp } from '../../../soccer/angles.ts';
import {
  GOAL,
  goalieReach,
  goalMiddleFrom,
  KICK_REACH,
  meeting,
  opening,
  rollOut,
  span,
} from './ball-play.ts';
import { type Grab, grabsAt } from './grabs.ts';
import { soft } from './kicker-outlook.ts';
import { HORIZON, Runner } from '../../../player/runner.ts';
import type { Scene } from './scene.ts';

export const GOALIE_FEATURES = 30;

/** A goalie's reading of one scene: where the ball goes, and when the kicker has it next. */
export class GoalieOutlook {
  /** The ball until the kicker's next touch, or until it leaves the pitch. */
  readonly path: Point[];
  /** The kicker can play the ball in this very cycle, so its path is a guess. */
  readonly atFoot: boolean;
  /** The ball will leave the pitch before the kicker reaches it. */
  readonly loose: boolean;
  readonly touch: Point;
  private readonly kicker: Runner;

  constructor(private readonly scene: Scene) {
    const { ball, rival, physics } = scene;
    const kicker = new Runner(rival, physics);
    const whole = rollOut(ball, physics.ball_decay);
    const { cycle, gap } = meeting(
      whole,
      (point, cycles) => kicker.shortfall(point, cycles) - KICK_REACH + 0.1,
    );
    this.kicker = kicker;
    this.atFoot = distance(ball, rival) < KICK_REACH + 0.1;
    this.loose = !this.atFoot && gap > 0 && whole.length <= HORIZON;
    this.path = gap > 0 ? whole : whole.slice(0, Math.max(cycle, this.atFoot ? 2 : 1) + 1);
    this.touch = this.path[this.path.length - 1];
  }

  /** The goalie's best meeting with the ball by hand or foot, `spent` cycles from now. */
  reach(goalie: Runner, spent = 0): ReturnType<typeof meeting> {
    return meeting(
      this.path,
      (point, cycle) => goalie.shortfall(point, cycle - spent) - goalieReach(point) + 0.25,
    );
  }

  lunge(goalie: Runner, spent = 0): ReturnType<typeof meeting> {
    return meeting(this.path, (point, cycle) => goalie.tackleShortfall(point, cycle - spent));
  }

  /** Describes the next cycle, with the goalie as `after`. Left and right are measured from his side of the goal's middle. */
  features(after: Runner, grab?: Grab): number[] {
    const { scene, path, kicker } = this;
    const { ball, rival, cyclesLeft } = scene;
    const cycles = path.length - 1;
    const next = path.at(1) ?? ball;
    const touch = this.loose ? next : this.touch;
    const middle = goalMiddleFrom(touch);
    const range = span(touch, middle);
    const [ux, uy] = [(middle.x - touch.x) / range, (middle.y - touch.y) / range];
    const rest = after.driftAfter(2);
    const [gx, gy] = [rest.x - touch.x, rest.y - touch.y];
    const side = gy * ux - gx * uy < 0 ? -1 : 1;
    const along = (x: number, y: number) => x * ux + y * uy;
    const across = (x: number, y: number) => side * (y * ux - x * uy);
    const { vx, vy } = after.figure;
    const reach = this.reach(after, 1);
    const gap = span(after.figure, next);
    const spare = this.loose ? 0 : cycles - 1;
    return [
      grab?.chance ?? 0,
      Number(grab?.skill === 'tackle'),
      grabsAt(scene, after.figure, next).at(0)?.chance ?? 0,
      soft(Math.min(reach.gap, 20), 1),
      soft(Math.min(this.lunge(after, 1).gap, 20), 1),
      reach.gap > 0 ? 0 : soft(cycles - reach.cycle + 1, 2),
      Number(this.loose),
      Number(this.atFoot),
      soft(spare, 3),
      distance(touch, GOAL) / 15 - 1.5,
      (side * touch.y) / 10,
      soft(along(gx, gy), 4),
      along(gx, gy) / 10 - 0.5,
      soft(across(gx, gy), 2),
      soft(opening(touch, -side, after, spare), 2),
      soft(opening(touch, side, after, spare), 2),
      along(after.headingX, after.headingY),
      across(after.headingX, after.headingY),
      2.5 * along(vx, vy),
      2.5 * across(vx, vy),
      along(kicker.headingX, kicker.headingY),
      across(kicker.headingX, kicker.headingY),
      across(ball.vx, ball.vy),
      norm(ball.vx, ball.vy) - 1,
      soft(gap - 2, 1.5),
      (after.headingX * (next.x - after.figure.x) + after.headingY * (next.y - after.figure.y)) / gap,
      this.atFoot ? along(ball.x - rival.x, ball.y - rival.y) : 0,
      this.atFoot ? across(ball.x - rival.x, ball.y - rival.y) : 0,
      clamp((range - cyclesLeft) / 30 + 2, 0, 3),
      clamp((5000 - scene.self.stamina) / 2000, 0, 2),
    ];
  }
}
