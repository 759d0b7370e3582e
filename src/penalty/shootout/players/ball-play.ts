// Geometry of the ball and the goal that both players, and their scripted opponents, plan with.
import { distance, inAttackedArea, norm, PITCH, type Point } from '../../../soccer/geometry.ts';
import type { Motion } from '../../../soccer/observation.ts';
import { angleOf, clamp } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { HORIZON, type Runner } from '../../../player/runner.ts';

export const GOAL: Point = { x: PITCH.halfLength, y: 0 };

/** Type 0's reach with the foot, and with the corner of the catch area. */
export const KICK_REACH = 1.085;
const CATCH_REACH = 1.3;

export function goalieReach(ball: Point): number {
  return inAttackedArea(ball) ? CATCH_REACH : KICK_REACH;
}

/** A distance that is safe to divide by. */
export function span(from: Point, to: Point): number {
  return distance(from, to) + 1e-9;
}

export function directionTo(from: Point, to: Point): number {
  return angleOf(to.x - from.x, to.y - from.y);
}

export function towards(from: Point, to: Point, length: number): Point {
  const share = length / span(from, to);
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

/** The ball's places from now (index 0) until `cycles` have passed or it would leave the pitch. */
export function rollOut({ x, y, vx, vy }: Motion, decay: number, cycles = HORIZON): Point[] {
  const path = [{ x, y }];
  for (let share = 1; path.length <= cycles; share = 1 + decay * share) {
    const point = { x: x + vx * share, y: y + vy * share };
    if (point.x > PITCH.halfLength + 0.08 || Math.abs(point.y) > PITCH.halfWidth) break;
    path.push(point);
  }
  return path;
}

/** The first cycle from `first` on in which `gap` is closed; failing that, the one that comes nearest. */
export function meeting(
  path: Point[],
  gap: (point: Point, cycle: number) => number,
  first = 1,
): { cycle: number; point: Point; gap: number } {
  let best = { cycle: path.length - 1, point: path[path.length - 1], gap: Infinity };
  for (let cycle = first; cycle < path.length && best.gap > 0; cycle++) {
    const left = gap(path[cycle], cycle);
    if (left < best.gap) best = { cycle, point: path[cycle], gap: left };
  }
  return best;
}

/** Runs to the earliest place where the ball comes within `reach`, and faces it with any cycle to spare. */
export function intercept(runner: Runner, path: Point[], reach: number): BodyCommand {
  const { cycle, point } = meeting(path, (place, cycles) => runner.shortfall(place, cycles) - reach);
  return runner.runTo(point, Math.max(cycle, 1), 0.6) ?? runner.face(point);
}

/** Where the line that halves the angle from `ball` to the two posts meets the goal line. */
export function goalMiddleFrom(ball: Point): Point {
  const near = norm(GOAL.x - ball.x, PITCH.goalHalfWidth - ball.y);
  const far = norm(GOAL.x - ball.x, -PITCH.goalHalfWidth - ball.y);
  return { x: GOAL.x, y: (PITCH.goalHalfWidth * (far - near)) / (far + near) };
}

/** The point `standOff` from the ball that covers both posts alike, and is not behind the goal line. */
export function guardPoint(ball: Point, standOff: number): Point {
  const middle = goalMiddleFrom(ball);
  return towards(ball, middle, clamp(distance(ball, middle) - 1, 0, standOff));
}

/** Cycles for a full shot to cover `length`. */
function flightTime(length: number): number {
  return Math.log(Math.max(0.05, 1 - length / 46)) / Math.log(0.94);
}

/** By how many metres a full shot from `ball`, just inside one post, would beat a goalie with `headStart` commands. */
export function opening(ball: Point, side: number, goalie: Runner, headStart = 0): number {
  const target = { x: GOAL.x, y: side * (PITCH.goalHalfWidth - 0.8) };
  const length = span(ball, target);
  const at = goalie.driftAfter(3);
  const abreast = ((at.x - ball.x) * (target.x - ball.x) + (at.y - ball.y) * (target.y - ball.y)) / length;
  const beats = (along: number) =>
    goalie.shortfall(towards(ball, target, along), 3, headStart + flightTime(along) - 1) - CATCH_REACH;
  return Math.min(beats(clamp(abreast + 1, Math.min(2.5, length), length)), beats(length));
}
