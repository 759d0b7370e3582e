// The kicker's further inputs, for play within a tackle's reach of the goalie.
import type { Runner } from '../../../player/runner.ts';
import { cos, sin } from '../../../soccer/angles.ts';
import { distance, norm, type Point } from '../../../soccer/geometry.ts';
import { GOAL, span } from './ball-play.ts';
import { CLEAR, CommittedGoalie, TACKLE_BOX } from './committed-goalie.ts';
import { soft } from './features.ts';
import type { Scene } from './scene.ts';

/** They follow the basic inputs, in this order. A shot sets only the first ten. */
enum CloseInput {
  firstStepIfCoasting,
  firstStepIfCharging,
  firstStepGap,
  clearanceIfCoasting,
  clearanceIfCharging,
  clearanceIfTurning,
  goalieDown,
  goalieGap,
  goalieDepth,
  goalieFacingBall,
  isRun,
  isTurn,
  atFoot,
  gapAtTouch,
  ballSpeedAlong,
  ballAheadOfKicker,
  goalieOffHeading,
  bestNextShot,
  secondNextShot,
}

export const CLOSE_FEATURES = CloseInput.secondNextShot + 1;

/** The shots looked at from the next touch: their targets, and where they are in their first three cycles. */
const NEXT_TARGETS = [-5.6, 0, 5.6];
const NEXT_STEPS = [2.8, 5.4, 7.9];

/** A kicker's reading of what the goalie can do to each ball that he might play in one scene. */
export class ClosePlay {
  private readonly coasting: CommittedGoalie;
  private readonly charging: CommittedGoalie;
  private readonly turning: CommittedGoalie;

  constructor(
    private readonly scene: Scene,
    private readonly goalie: Runner,
  ) {
    const dash = { kind: 'dash', power: scene.physics.max_dash_power, direction: 0 } as const;
    this.coasting = new CommittedGoalie(goalie.after(undefined));
    this.charging = new CommittedGoalie(goalie.after(dash));
    this.turning = new CommittedGoalie(goalie.after(goalie.face(scene.ball)));
  }

  shot(path: Point[]): number[] {
    const { ball, rival, rivalDown } = this.scene;
    const next = path.at(1) ?? ball;
    const gap = span(rival, ball);
    const features = new Array<number>(CLOSE_FEATURES).fill(0);
    const scaled = (metres: number) => soft(Math.min(metres, CLEAR), 0.6);
    features[CloseInput.firstStepIfCoasting] = scaled(this.coasting.clearance(next.x, next.y, 0));
    features[CloseInput.firstStepIfCharging] = scaled(this.charging.clearance(next.x, next.y, 0));
    features[CloseInput.firstStepGap] = scaled(distance(next, this.goalie.driftAfter(1)) - TACKLE_BOX.ahead);
    features[CloseInput.clearanceIfCoasting] = scaled(this.coasting.along(path));
    features[CloseInput.clearanceIfCharging] = scaled(this.charging.along(path));
    features[CloseInput.clearanceIfTurning] = scaled(this.turning.along(path));
    features[CloseInput.goalieDown] = Number(rivalDown === true);
    features[CloseInput.goalieGap] = soft(gap - 4, 3);
    features[CloseInput.goalieDepth] = distance(rival, GOAL) / 12 - 1.5;
    features[CloseInput.goalieFacingBall] =
      ((ball.x - rival.x) * cos(rival.body) + (ball.y - rival.y) * sin(rival.body)) / gap;
    return features;
  }

  /** For a ball that the kicker plays again at the end of `path`. */
  touch(path: Point[], self: Runner, skill: string): number[] {
    const features = this.shot(path);
    const cycles = path.length - 1;
    const [before, point] = [path[cycles - 1], path[cycles]];
    const range = span(point, GOAL);
    const [ux, uy] = [(GOAL.x - point.x) / range, -point.y / range];
    const keeper = this.goalie.driftAfter(cycles);
    const gap = span(point, keeper);
    const from = self.driftAfter(cycles);
    const run = span(from, point);
    const [headingX, headingY] =
      cycles > 2 ? [(point.x - from.x) / run, (point.y - from.y) / run] : [self.headingX, self.headingY];
    features[CloseInput.isRun] = Number(skill === 'run');
    features[CloseInput.isTurn] = Number(skill === 'turn');
    features[CloseInput.atFoot] = Number(cycles === 1);
    features[CloseInput.gapAtTouch] = soft(gap - 3, 2);
    features[CloseInput.ballSpeedAlong] = (point.x - before.x) * ux + (point.y - before.y) * uy;
    features[CloseInput.ballAheadOfKicker] =
      ((point.x - from.x) * headingX + (point.y - from.y) * headingY) / run;
    features[CloseInput.goalieOffHeading] =
      ((keeper.x - point.x) * headingX + (keeper.y - point.y) * headingY) / gap;
    if (cycles <= 2) {
      const shots = NEXT_TARGETS.map((y) => this.nextShot(point, y)).sort((a, b) => b - a);
      features[CloseInput.bestNextShot] = soft(shots[0], 0.6);
      features[CloseInput.secondNextShot] = soft(shots[1], 0.6);
    }
    return features;
  }

  /** The clearance of a shot's first steps, past a goalie who has stayed as he is. */
  private nextShot(from: Point, y: number): number {
    const length = norm(GOAL.x - from.x, y - from.y);
    const [ux, uy] = [(GOAL.x - from.x) / length, (y - from.y) / length];
    return NEXT_STEPS.reduce(
      (least, step, commands) =>
        Math.min(least, this.coasting.clearance(from.x + step * ux, from.y + step * uy, commands)),
      CLEAR,
    );
  }
}
