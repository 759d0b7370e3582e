import { norm, PITCH, type Point } from '../../../soccer/geometry.ts';
import { clamp } from '../../../soccer/angles.ts';
import { GOAL, goalieReach, guardPoint, opening, span } from './ball-play.ts';
import type { Runner } from '../../../player/runner.ts';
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

const CLEAR = 4;

export const KICKER_FEATURES = 26;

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

/** Scales a distance to about ±1, keeping most detail near zero, where duels are decided. */
export function soft(metres: number, scale: number): number {
  return (1.5 * metres) / (scale + Math.abs(metres));
}

/** How many spreads of the ball's noise lie between a shot and the post. */
function accuracyOf(ball: Point, target: Point): number {
  const length = span(ball, target);
  const inside = ((PITCH.goalHalfWidth - Math.abs(target.y)) * (target.x - ball.x)) / length;
  return inside / (0.035 * length + 0.03);
}

export function shotFeatures(scene: Scene, clearance: Clearance, target: Point, cycles: number): number[] {
  const features = new Array<number>(KICKER_FEATURES).fill(0);
  features[0] = 1;
  features[1] = soft(clearance.early, 1.5);
  features[2] = soft(clearance.prompt, 1);
  features[3] = soft(clearance.late, 1.5);
  features[4] = soft(clearance.tackling, 1);
  features[5] = Math.min(accuracyOf(scene.ball, target), 4) / 2 - 1;
  features[6] = cycles / 10 - 1;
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
  return [
    0,
    soft(clearance.early, 1.5),
    soft(clearance.prompt, 1),
    soft(clearance.late, 1.5),
    soft(clearance.tackling, 1),
    0,
    0,
    cycles / 5 - 1,
    range / 15 - 1.5,
    ux - 0.5,
    (side * point.y) / 10,
    soft(along(gx, gy), 4),
    soft(across(gx, gy), 2),
    soft(opening(point, -side, goalie), 2),
    soft(opening(point, side, goalie), 2),
    soft(opening(point, -side, goalie, cycles - 1), 2),
    soft(goalie.shortfall(guardPoint(point, 3), cycles, cycles - 1), 3),
    along(headingX, headingY),
    across(headingX, headingY),
    along(goalie.headingX, goalie.headingY),
    across(goalie.headingX, goalie.headingY),
    2.5 * along(vx, vy),
    2.5 * across(vx, vy),
    clamp((cycles + range - scene.cyclesLeft) / 30 + 2, 0, 3),
    clamp((5000 - scene.self.stamina) / 2000, 0, 2),
    5 * (self.topSpeed - 0.95),
  ];
}
