// The goalie's further inputs: how well he would stop each shot that the kicker has, step by step of the ball.
import { Foot } from '../../../player/foot.ts';
import type { Runner } from '../../../player/runner.ts';
import { clamp } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { distance, norm, type Point } from '../../../soccer/geometry.ts';
import { GOAL, goalieReach, KICK_REACH, rollOut, span } from './ball-play.ts';
import { CLEAR, CommittedGoalie } from './committed-goalie.ts';
import { blankFeatures, soft } from './features.ts';
import { exertion } from './footwork.ts';
import type { GoalieOutlook } from './goalie-outlook.ts';
import type { Scene } from './scene.ts';

/** They follow the basic inputs, in this order. "Now" is a shot in this cycle, and "next" one from the next touch. */
enum CoverInput {
  shotNow,
  worstShotNow,
  leastStopNow,
  meanStopNow,
  worstShotNext,
  leastStopNext,
  meanStopNext,
  shootingRange,
  ballAhead,
  ballAside,
  touchGap,
  pathClearance,
  kickerGap,
  kickerSpeedAlong,
  kickerSpeedAcross,
  kickerToBall,
  inArea,
  effort,
  sureOfNextTouch,
}

export const COVER_FEATURES = CoverInput.sureOfNextTouch + 1;

const TARGETS = [-6, -2.5, 2.5, 6];
/** First steps of a shot. Nine in ten goals of three competition teams began with one between these. */
const SPEEDS = { weak: 2.2, strong: 2.9 };
/** From farther out a shot hardly reaches the goal. */
const RANGE = 38;

/** The steps of a shot that pass nearest the goalie, and the number of those before them. */
interface Passage {
  path: Point[];
  before: number;
}

const stopChance = (clearance: number) => clamp(0.5 - clearance / 0.7, 0, 1);

/** A goalie's reading of the shots that he faces in one scene. */
export class Cover {
  private readonly now: Passage[] = [];
  private readonly next: Passage[] = [];
  private readonly origin: Point;
  /** Cycles until the ball is at `origin`. */
  private readonly wait: number;

  constructor(
    private readonly scene: Scene,
    private readonly outlook: GoalieOutlook,
  ) {
    const { ball, rival, physics } = scene;
    const { path, atFoot, loose } = outlook;
    const ahead = path.at(1) ?? ball;
    const stays = distance(ahead, { x: rival.x + rival.vx, y: rival.y + rival.vy }) < KICK_REACH + 0.4;
    this.wait = loose || (atFoot && stays) ? 1 : Math.max(1, path.length - 1);
    this.origin = path.at(this.wait) ?? ball;
    if (loose || distance(this.origin, GOAL) > RANGE) return;
    const foot = new Foot({ ...scene, self: { ...rival, effort: 1 } });
    const flight = (from: Point, y: number, speed: number) => {
      const share = speed / span(from, { x: GOAL.x, y });
      const shot = { x: from.x, y: from.y, vx: share * (GOAL.x - from.x), vy: share * (y - from.y) };
      const abreast = Math.max(1, Math.round(distance(from, scene.self) / (0.93 * speed)));
      const before = Math.max(0, abreast - 2);
      return { path: rollOut(shot, physics.ball_decay, abreast + 1).slice(before), before };
    };
    for (const y of TARGETS) {
      this.next.push(flight(this.origin, y, SPEEDS.weak), flight(this.origin, y, SPEEDS.strong));
      if (!atFoot) continue;
      const { vx, vy } = foot.shot({ x: GOAL.x, y });
      const hardest = norm(vx, vy);
      if (hardest > SPEEDS.weak - 0.5) this.now.push(flight(ball, y, hardest));
      if (hardest > SPEEDS.weak + 0.2) this.now.push(flight(ball, y, SPEEDS.weak));
    }
  }

  features(after: Runner, command: BodyCommand): number[] {
    const { scene, outlook, origin, wait } = this;
    const { ball, rival } = scene;
    const goalie = new CommittedGoalie(after);
    const features = blankFeatures(COVER_FEATURES);
    /** Sets the three inputs from `first` on. */
    const weigh = (shots: Passage[], first: CoverInput, cover: CommittedGoalie, spare: number) => {
      if (shots.length === 0) return;
      let worst = -CLEAR;
      let stops = 0;
      for (const { path, before } of shots) {
        const clearance = cover.along(path, spare + before);
        worst = Math.max(worst, clearance);
        stops += stopChance(clearance);
      }
      features[first] = soft(worst, 0.7);
      features[first + 1] = stopChance(worst) - 1;
      features[first + 2] = 2 * (stops / shots.length - 1);
    };
    weigh(this.now, CoverInput.worstShotNow, goalie, 0);
    // His last command before that shot is made blind, so it counts for nothing.
    weigh(
      this.next,
      CoverInput.worstShotNext,
      new CommittedGoalie(after.after(undefined)),
      Math.min(wait - 1, 3),
    );

    const { figure, headingX, headingY } = after;
    const next = outlook.path.at(1) ?? ball;
    const [dx, dy] = [next.x - figure.x, next.y - figure.y];
    const range = span(origin, GOAL);
    const [ux, uy] = [(GOAL.x - origin.x) / range, -origin.y / range];
    const side = (figure.y - origin.y) * ux - (figure.x - origin.x) * uy < 0 ? -1 : 1;
    features[CoverInput.shotNow] = Number(this.now.length > 0);
    features[CoverInput.shootingRange] = clamp((36 - range) / 6, 0, 1.5);
    features[CoverInput.ballAhead] = soft(dx * headingX + dy * headingY, 2);
    features[CoverInput.ballAside] = soft(Math.abs(dy * headingX - dx * headingY), 1.5);
    features[CoverInput.touchGap] = soft(distance(after.driftAfter(wait - 1), origin) - 3, 1.5);
    features[CoverInput.pathClearance] = soft(goalie.along(outlook.path), 0.7);
    features[CoverInput.kickerGap] = soft(distance(figure, rival) - 3, 2);
    features[CoverInput.kickerSpeedAlong] = 2.5 * (rival.vx * ux + rival.vy * uy);
    features[CoverInput.kickerSpeedAcross] = 2.5 * side * (rival.vy * ux - rival.vx * uy);
    features[CoverInput.kickerToBall] = soft(distance(ball, rival) - KICK_REACH, 0.4);
    features[CoverInput.inArea] = Number(goalieReach(figure) > KICK_REACH);
    features[CoverInput.effort] = exertion(command);
    features[CoverInput.sureOfNextTouch] = outlook.atFoot
      ? 0
      : stopChance(goalie.clearance(next.x, next.y, 0));
    return features;
  }
}
