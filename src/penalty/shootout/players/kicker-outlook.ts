import { norm, PITCH, type Point } from '../../../soccer/geometry.ts';
import { GOAL, goalieReach, guardPoint, opening, span } from './ball-play.ts';
import type { Runner } from '../../../player/runner.ts';
import { blankFeatures, soft, timePressure, tiredness } from './features.ts';
import type { Scene } from './scene.ts';

/** The least distance by which a ball stays out of the goalie's reach. Below zero, he gets it. */
export interface Clearance {
  /** If he moves with the kick, a cycle after it, or two cycles after it. */
  early: number;
  prompt: number;
  late: number;
  /** If he moves a cycle after it, and tackles. */
  tackling: number;
}

/** Metres beyond which more clearance tells nothing. */
const CLEAR = 4;

/** The inputs of the kicker's network, in their stored order. A shot sets only the first seven. */
enum KickerInput {
  isShot,
  earlyClearance,
  promptClearance,
  lateClearance,
  tacklingClearance,
  shotAccuracy,
  shotCycles,
  cyclesToTouch,
  distanceToGoal,
  straightness,
  wing,
  goalieAhead,
  goalieAside,
  farPostOpening,
  nearPostOpening,
  farPostOpeningIfGoalieRuns,
  goalieShortOfGuard,
  headingAlong,
  headingAcross,
  goalieHeadingAlong,
  goalieHeadingAcross,
  goalieSpeedAlong,
  goalieSpeedAcross,
  timePressure,
  tiredness,
  topSpeed,
}

export const KICKER_FEATURES = KickerInput.topSpeed + 1;

export function clearanceOf(path: Point[], goalie: Runner): Clearance {
  const least = { early: CLEAR, prompt: CLEAR, late: CLEAR, tackling: CLEAR };
  for (let cycle = 1; cycle < path.length; cycle++) {
    const from = goalie.driftAfter(cycle);
    const dx = path[cycle].x - from.x;
    const dy = path[cycle].y - from.y;
    const gap = norm(dx, dy);
    const beyondReach = gap - goalieReach(path[cycle]);
    // Nobody runs more than about a metre a cycle.
    if (beyondReach - cycle > least.late) continue;
    const angle = goalie.angleTo(dx, dy, gap);
    least.early = Math.min(least.early, beyondReach - goalie.range(angle, cycle));
    least.prompt = Math.min(least.prompt, beyondReach - goalie.range(angle, cycle - 1));
    least.late = Math.min(least.late, beyondReach - goalie.range(angle, cycle - 2));
    least.tackling = Math.min(least.tackling, gap - goalie.tackleRange(angle, cycle - 1));
  }
  least.tackling = Math.min(least.tackling, least.prompt);
  return least;
}

/** How many spreads of the ball's noise lie between a shot and the post. The spread grows by 3.5 cm a metre. */
function accuracyOf(ball: Point, target: Point): number {
  const length = span(ball, target);
  const inside = ((PITCH.goalHalfWidth - Math.abs(target.y)) * (target.x - ball.x)) / length;
  return inside / (0.035 * length + 0.03);
}

function clearanceFeatures({ early, prompt, late, tackling }: Clearance): number[] {
  const features = blankFeatures(KICKER_FEATURES);
  features[KickerInput.earlyClearance] = soft(early, 1.5);
  features[KickerInput.promptClearance] = soft(prompt, 1);
  features[KickerInput.lateClearance] = soft(late, 1.5);
  features[KickerInput.tacklingClearance] = soft(tackling, 1);
  return features;
}

export function shotFeatures(scene: Scene, clearance: Clearance, target: Point, cycles: number): number[] {
  const features = clearanceFeatures(clearance);
  features[KickerInput.isShot] = 1;
  features[KickerInput.shotAccuracy] = Math.min(accuracyOf(scene.ball, target), 4) / 2 - 1;
  features[KickerInput.shotCycles] = cycles / 10 - 1;
  return features;
}

export interface Reception {
  point: Point;
  cycles: number;
  clearance: Clearance;
}

/** Describes the moment of the next touch. Left and right are measured from the goalie's side, so mirror images agree. */
export function receptionFeatures(
  scene: Scene,
  self: Runner,
  goalie: Runner,
  reception: Reception,
): number[] {
  const { point, cycles, clearance } = reception;
  const range = span(point, GOAL);
  const [ux, uy] = [(GOAL.x - point.x) / range, -point.y / range];
  const keeper = goalie.driftAfter(cycles);
  const [gx, gy] = [keeper.x - point.x, keeper.y - point.y];
  const side = gy * ux - gx * uy < 0 ? -1 : 1;
  const along = (x: number, y: number) => x * ux + y * uy;
  const across = (x: number, y: number) => side * (y * ux - x * uy);
  const from = self.driftAfter(cycles);
  const run = span(from, point);
  const [headingX, headingY] =
    cycles > 2 ? [(point.x - from.x) / run, (point.y - from.y) / run] : [self.headingX, self.headingY];
  const { vx, vy } = goalie.figure;
  const features = clearanceFeatures(clearance);
  features[KickerInput.cyclesToTouch] = cycles / 5 - 1;
  features[KickerInput.distanceToGoal] = range / 15 - 1.5;
  features[KickerInput.straightness] = ux - 0.5;
  features[KickerInput.wing] = (side * point.y) / 10;
  features[KickerInput.goalieAhead] = soft(along(gx, gy), 4);
  features[KickerInput.goalieAside] = soft(across(gx, gy), 2);
  features[KickerInput.farPostOpening] = soft(opening(point, -side, goalie), 2);
  features[KickerInput.nearPostOpening] = soft(opening(point, side, goalie), 2);
  features[KickerInput.farPostOpeningIfGoalieRuns] = soft(opening(point, -side, goalie, cycles - 1), 2);
  features[KickerInput.goalieShortOfGuard] = soft(
    goalie.shortfall(guardPoint(point, 3), cycles, cycles - 1),
    3,
  );
  features[KickerInput.headingAlong] = along(headingX, headingY);
  features[KickerInput.headingAcross] = across(headingX, headingY);
  features[KickerInput.goalieHeadingAlong] = along(goalie.headingX, goalie.headingY);
  features[KickerInput.goalieHeadingAcross] = across(goalie.headingX, goalie.headingY);
  features[KickerInput.goalieSpeedAlong] = 2.5 * along(vx, vy);
  features[KickerInput.goalieSpeedAcross] = 2.5 * across(vx, vy);
  features[KickerInput.timePressure] = timePressure(cycles + range, scene);
  features[KickerInput.tiredness] = tiredness(scene);
  features[KickerInput.topSpeed] = 5 * (self.topSpeed - 0.95);
  return features;
}
