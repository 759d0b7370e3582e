// Where everyone stands. Distances follow the study's, turned about the ball when it is not on the spot.
import { distance, PITCH, type Point } from '../../../soccer/geometry.ts';
import { angleOf } from '../../../soccer/angles.ts';

export const SPOT: Readonly<Point> = { x: 41.5, y: 0 };
export const KICKER_UNUMS: readonly number[] = [2, 3, 4];
/** The kickers' own goalie has no part to play. */
export const BYSTANDER: Readonly<Point> = { x: 50.5, y: 25 };
/** The first kicker of the queue waits this far behind the ball, and each of the others a metre further. */
export const QUEUE_DISTANCE = 9.5;

/** Out of a goalie's reach before the kick. */
const BALL_CLEARANCE = 2;

/** How far a goalie stands off his line towards the ball, and how far aside towards +y. */
export interface Stance {
  depth: number;
  offset: number;
}

function towards(from: Point, to: Point, ahead: number, aside: number): Point {
  const length = distance(from, to);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  return { x: from.x + ahead * x - aside * y, y: from.y + ahead * y + aside * x };
}

const GOAL: Readonly<Point> = { x: PITCH.halfLength, y: 0 };

export function directionToGoal(ball: Point): number {
  return angleOf(GOAL.x - ball.x, GOAL.y - ball.y);
}

/** The place that lies to `ball` and the goal as `start` lies to the penalty spot and the goal. */
export function startFor(ball: Point, start: Point): Point {
  return towards(ball, GOAL, start.x - SPOT.x, start.y);
}

/** `place` 0 is the head of the queue. */
export function waitingPlace(ball: Point, place: number): Point {
  return towards(ball, GOAL, -QUEUE_DISTANCE - place, 0);
}

/**
 * On the line that halves the angle from the ball to the posts. The depth counts from the nearer post,
 * so that no shot is in before it reaches him, but he keeps clear of the ball.
 */
export function goaliePlace(ball: Point, { depth, offset }: Stance): Point {
  const toTop = distance(ball, { x: GOAL.x, y: -PITCH.goalHalfWidth });
  const toBottom = distance(ball, { x: GOAL.x, y: PITCH.goalHalfWidth });
  const foot = { x: GOAL.x, y: (PITCH.goalHalfWidth * (toTop - toBottom)) / (toTop + toBottom) };
  const range = distance(foot, ball);
  const nearPost = ((Math.sign(ball.y) * PITCH.goalHalfWidth - foot.y) * (ball.y - foot.y)) / range;
  return towards(foot, ball, Math.min(nearPost + depth, range - BALL_CLEARANCE), -offset);
}
