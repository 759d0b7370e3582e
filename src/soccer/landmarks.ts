import { PITCH, type Point } from './geometry.ts';

interface Landmark extends Point {
  /** As in a `see` message, without the parentheses. */
  name: string;
}

const { halfLength, halfWidth, goalHalfWidth, penaltyAreaLength, penaltyAreaHalfWidth } = PITCH;
const OUTSIDE = 5;
const ENDS = [
  ['l', -1],
  ['r', 1],
] as const;
const EDGES = [
  ['t', -1],
  ['b', 1],
] as const;

const at = (name: string, x: number, y: number): Landmark => ({ name, x, y });

/** The server's 53 flags and two goals. */
export const LANDMARKS: readonly Landmark[] = [
  at('f c', 0, 0),
  ...EDGES.flatMap(([edge, y]) => [
    at(`f c ${edge}`, 0, y * halfWidth),
    at(`f ${edge} 0`, 0, y * (halfWidth + OUTSIDE)),
  ]),
  ...ENDS.flatMap(([end, x]) => [
    at(`g ${end}`, x * halfLength, 0),
    at(`f ${end} 0`, x * (halfLength + OUTSIDE), 0),
    at(`f p ${end} c`, x * (halfLength - penaltyAreaLength), 0),
    ...EDGES.flatMap(([edge, y]) => [
      at(`f ${end} ${edge}`, x * halfLength, y * halfWidth),
      at(`f g ${end} ${edge}`, x * halfLength, y * goalHalfWidth),
      at(`f p ${end} ${edge}`, x * (halfLength - penaltyAreaLength), y * penaltyAreaHalfWidth),
      ...[10, 20, 30].map((mark) => at(`f ${end} ${edge} ${mark}`, x * (halfLength + OUTSIDE), y * mark)),
      ...[10, 20, 30, 40, 50].map((mark) =>
        at(`f ${edge} ${end} ${mark}`, x * mark, y * (halfWidth + OUTSIDE)),
      ),
    ]),
  ]),
];

/** The same places, for the loops that run every cycle. */
export const LANDMARK_X = Float64Array.from(LANDMARKS, ({ x }) => x);
export const LANDMARK_Y = Float64Array.from(LANDMARKS, ({ y }) => y);
