import { distance, norm, type Point } from '../soccer/geometry.ts';
import type { Frame, SeenPlayer } from '../soccer/observation.ts';
import { attackSign } from '../soccer/side.ts';

const OUTFIELD = 10;
/** Neighbouring frames say almost the same, so one in ten is kept. */
export const SAMPLE_CYCLES = 10;
export const CENTIMETRES = 100;

/**
 * The columns of a shape sample, in the attack frame and in centimetres. Outfield players' x and y are each
 * sorted, so shirt numbers do not matter. `trail` is the ball's recent mean place, less its place now.
 * `spacing` is the mean and the least distance to the nearest team-mate; `pace` the mean and spread of speeds,
 * a hundred cycles' worth.
 */
export const SHAPE = {
  tick: 0,
  flags: 1,
  ball: 2,
  trail: 4,
  x: 6,
  y: 16,
  goalie: 26,
  spacing: 28,
  pace: 30,
} as const;
export const SHAPE_WIDTH = 32;
export const [HAS_BALL, HAS_STAND_INS] = [1, 2];

/** One row of a full team's shape. */
export function shapeSample(
  frame: Frame,
  team: readonly SeenPlayer[],
  flags: number,
  recentBall: Point,
): Int16Array {
  const sign = attackSign(team[0].side);
  const goalie =
    team.find((player) => player.goalie) ?? team.reduce((a, b) => (sign * a.x <= sign * b.x ? a : b));
  const outfield = team.filter((player) => player !== goalie);
  const row = new Int16Array(SHAPE_WIDTH);
  const put = (column: number, metres: number) => (row[column] = Math.round(metres * CENTIMETRES));
  const putPoint = (column: number, x: number, y: number) => [
    put(column, sign * x),
    put(column + 1, sign * y),
  ];

  row[SHAPE.tick] = Math.min(2 ** 15 - 1, frame.time / SAMPLE_CYCLES);
  row[SHAPE.flags] = flags;
  putPoint(SHAPE.ball, frame.ball.x, frame.ball.y);
  putPoint(SHAPE.trail, recentBall.x - frame.ball.x, recentBall.y - frame.ball.y);
  putPoint(SHAPE.goalie, goalie.x, goalie.y);
  let [gapSum, leastGap, speedSum, speedSquares] = [0, Infinity, 0, 0];
  outfield.forEach((player, index) => {
    put(SHAPE.x + index, sign * player.x);
    put(SHAPE.y + index, sign * player.y);
    let gap = Infinity;
    for (const mate of outfield) if (mate !== player) gap = Math.min(gap, distance(player, mate));
    const speed = norm(player.vx, player.vy);
    gapSum += gap;
    leastGap = Math.min(leastGap, gap);
    speedSum += speed;
    speedSquares += speed * speed;
  });
  row.subarray(SHAPE.x, SHAPE.x + OUTFIELD).sort();
  row.subarray(SHAPE.y, SHAPE.y + OUTFIELD).sort();
  put(SHAPE.spacing, gapSum / OUTFIELD);
  put(SHAPE.spacing + 1, leastGap);
  const meanSpeed = speedSum / OUTFIELD;
  put(SHAPE.pace, 100 * meanSpeed);
  put(SHAPE.pace + 1, 100 * Math.sqrt(Math.max(0, speedSquares / OUTFIELD - meanSpeed ** 2)));
  return row;
}

/** The rows of a packed table of shape samples, as views. */
export function shapeRows(shapes: Int16Array): Int16Array[] {
  return Array.from({ length: shapes.length / SHAPE_WIDTH }, (_, row) =>
    shapes.subarray(row * SHAPE_WIDTH, (row + 1) * SHAPE_WIDTH),
  );
}
