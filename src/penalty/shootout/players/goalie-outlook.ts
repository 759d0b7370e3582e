import { distance, norm, type Point } from '../../../soccer/geometry.ts';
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
import { blankFeatures, soft, timePressure, tiredness } from './features.ts';
import { HORIZON, Runner } from '../../../player/runner.ts';
import type { Scene } from './scene.ts';

/** The inputs of the goalie's network, in their stored order. "Along" runs from the kicker's next touch to the goal. */
enum GoalieInput {
  grabChance,
  isTackle,
  nextGrabChance,
  reachShortfall,
  tackleShortfall,
  cyclesAheadOfKicker,
  ballLoose,
  ballAtFoot,
  cyclesToTouch,
  touchDistanceToGoal,
  wing,
  nearStandOff,
  standOff,
  offLine,
  farPostOpening,
  nearPostOpening,
  headingAlong,
  headingAcross,
  speedAlong,
  speedAcross,
  kickerHeadingAlong,
  kickerHeadingAcross,
  ballSpeedAcross,
  ballSpeed,
  ballDistance,
  facingBall,
  ballAheadOfKicker,
  ballAsideOfKicker,
  timePressure,
  tiredness,
}

export const GOALIE_FEATURES = GoalieInput.tiredness + 1;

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
    const { ball, rival } = scene;
    const cycles = path.length - 1;
    const next = path.at(1) ?? ball;
    const touch = this.loose ? next : this.touch;
    const middle = goalMiddleFrom(touch);
    const range = span(touch, middle);
    const ux = (middle.x - touch.x) / range;
    const uy = (middle.y - touch.y) / range;
    const rest = after.driftAfter(2);
    const gx = rest.x - touch.x;
    const gy = rest.y - touch.y;
    const side = gy * ux - gx * uy < 0 ? -1 : 1;
    const along = (x: number, y: number) => x * ux + y * uy;
    const across = (x: number, y: number) => side * (y * ux - x * uy);
    const { vx, vy } = after.figure;
    const reach = this.reach(after, 1);
    const gap = span(after.figure, next);
    const spare = this.loose ? 0 : cycles - 1;
    const features = blankFeatures(GOALIE_FEATURES);
    features[GoalieInput.grabChance] = grab?.chance ?? 0;
    features[GoalieInput.isTackle] = Number(grab?.skill === 'tackle');
    features[GoalieInput.nextGrabChance] = grabsAt(scene, after.figure, next).at(0)?.chance ?? 0;
    features[GoalieInput.reachShortfall] = soft(Math.min(reach.gap, 20), 1);
    features[GoalieInput.tackleShortfall] = soft(Math.min(this.lunge(after, 1).gap, 20), 1);
    features[GoalieInput.cyclesAheadOfKicker] = reach.gap > 0 ? 0 : soft(cycles - reach.cycle + 1, 2);
    features[GoalieInput.ballLoose] = Number(this.loose);
    features[GoalieInput.ballAtFoot] = Number(this.atFoot);
    features[GoalieInput.cyclesToTouch] = soft(spare, 3);
    features[GoalieInput.touchDistanceToGoal] = distance(touch, GOAL) / 15 - 1.5;
    features[GoalieInput.wing] = (side * touch.y) / 10;
    features[GoalieInput.nearStandOff] = soft(along(gx, gy), 4);
    features[GoalieInput.standOff] = along(gx, gy) / 10 - 0.5;
    features[GoalieInput.offLine] = soft(across(gx, gy), 2);
    features[GoalieInput.farPostOpening] = soft(opening(touch, -side, after, spare), 2);
    features[GoalieInput.nearPostOpening] = soft(opening(touch, side, after, spare), 2);
    features[GoalieInput.headingAlong] = along(after.headingX, after.headingY);
    features[GoalieInput.headingAcross] = across(after.headingX, after.headingY);
    features[GoalieInput.speedAlong] = 2.5 * along(vx, vy);
    features[GoalieInput.speedAcross] = 2.5 * across(vx, vy);
    features[GoalieInput.kickerHeadingAlong] = along(kicker.headingX, kicker.headingY);
    features[GoalieInput.kickerHeadingAcross] = across(kicker.headingX, kicker.headingY);
    features[GoalieInput.ballSpeedAcross] = across(ball.vx, ball.vy);
    features[GoalieInput.ballSpeed] = norm(ball.vx, ball.vy) - 1;
    features[GoalieInput.ballDistance] = soft(gap - 2, 1.5);
    features[GoalieInput.facingBall] =
      (after.headingX * (next.x - after.figure.x) + after.headingY * (next.y - after.figure.y)) / gap;
    features[GoalieInput.ballAheadOfKicker] = this.atFoot ? along(ball.x - rival.x, ball.y - rival.y) : 0;
    features[GoalieInput.ballAsideOfKicker] = this.atFoot ? across(ball.x - rival.x, ball.y - rival.y) : 0;
    features[GoalieInput.timePressure] = timePressure(range, scene);
    features[GoalieInput.tiredness] = tiredness(scene);
    return features;
  }
}
