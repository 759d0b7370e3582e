import { PITCH } from '../soccer/geometry.ts';
import type { Kick } from './evidence.ts';
import { CENTIMETRES, HAS_BALL, SHAPE } from './shape-sample.ts';
import { percent } from '../support/percent.ts';

export interface PlayerCount {
  unum: number;
  passes: number;
}

/** How a team plays. A figure is null where nothing has been seen to measure it by. */
export interface Style {
  kicks: number;
  /** Shares of its kicks by third of the pitch's width, as the team itself faces. */
  lanes: { left: number; centre: number; right: number } | null;
  wing: 'left' | 'right' | 'both' | 'centre' | null;
  /** Metres gained towards the goal for each metre the ball travels. */
  directness: number | null;
  /** The mean length in metres of kicks that reached a team-mate. */
  passLength: number | null;
  /** Of the kicks that kept the ball, the share that the kicker took on himself. */
  dribbleShare: number | null;
  /** The deepest outfield player's median distance from his own goal line, without the ball. */
  defensiveLine: number | null;
  passers: PlayerCount[];
  receivers: PlayerCount[];
}

const LANE_EDGE = PITCH.halfWidth / 3;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const ratio = (part: number, whole: number) => (whole > 0 ? Number((part / whole).toFixed(3)) : null);

function busiest(unums: number[]): PlayerCount[] {
  const counts = [...new Set(unums)].map((unum) => ({
    unum,
    passes: unums.filter((each) => each === unum).length,
  }));
  return counts.sort((a, b) => b.passes - a.passes || a.unum - b.unum).slice(0, 3);
}

function favouredWing({ left, centre, right }: NonNullable<Style['lanes']>): Style['wing'] {
  if (centre >= 0.5) return 'centre';
  if (left > 2 * right) return 'left';
  return right > 2 * left ? 'right' : 'both';
}

export function measureStyle(kicks: readonly Kick[], shapes: readonly Int16Array[]): Style {
  const share = (within: (y: number) => boolean) =>
    ratio(kicks.filter(({ y }) => within(y)).length, kicks.length)!;
  const lanes =
    kicks.length === 0
      ? null
      : {
          left: share((y) => y < -LANE_EDGE),
          centre: share((y) => Math.abs(y) <= LANE_EDGE),
          right: share((y) => y > LANE_EDGE),
        };
  const kept = kicks.filter(({ receiver }) => receiver !== null);
  const passes = kept.filter(({ unum, receiver }) => receiver !== unum);
  const deepest = Int16Array.from(
    shapes.filter((row) => !(row[SHAPE.flags] & HAS_BALL)),
    (row) => row[SHAPE.x],
  ).sort();
  return {
    kicks: kicks.length,
    lanes,
    wing: lanes && favouredWing(lanes),
    directness: ratio(sum(kicks.map(({ x, end }) => end.x - x)), sum(kicks.map(({ length }) => length))),
    passLength: ratio(sum(passes.map(({ length }) => length)), passes.length),
    dribbleShare: ratio(kept.length - passes.length, kept.length),
    defensiveLine:
      deepest.length > 0
        ? ratio(deepest[deepest.length >> 1] + PITCH.halfLength * CENTIMETRES, CENTIMETRES)
        : null,
    passers: busiest(passes.map(({ unum }) => unum)),
    receivers: busiest(passes.map(({ receiver }) => receiver!)),
  };
}

const WING_WORDS = {
  left: 'Favours its left wing',
  right: 'Favours its right wing',
  both: 'Uses both wings',
  centre: 'Plays through the centre',
};

const grade = (value: number, [low, high]: number[], words: string[]) =>
  words[Number(value >= low) + Number(value >= high)];
const shirts = (players: PlayerCount[]) =>
  players.map(({ unum, passes }) => `no. ${unum} (${passes})`).join(', ');

/** The style in plain sentences. */
export function describeStyle(style: Style): string[] {
  const { lanes, wing, directness, passLength, dribbleShare, defensiveLine, passers, receivers } = style;
  const sentences = [
    lanes && wing
      ? `${WING_WORDS[wing]}: ${percent(lanes.left)} of ${style.kicks} kicks on the left, ${percent(lanes.centre)} in the centre, ${percent(lanes.right)} on the right.`
      : 'Has not had the ball yet.',
    directness !== null &&
      `${grade(directness, [0.35, 0.55], ['Patient', 'Fairly direct', 'Very direct'])}: gains ${directness.toFixed(2)} m for each metre the ball travels.`,
    passLength !== null &&
      `${grade(passLength, [11, 16], ['Short', 'Medium', 'Long'])} passes: ${passLength.toFixed(1)} m on average.`,
    dribbleShare !== null &&
      `${grade(dribbleShare, [0.6, 0.8], ['Dribbles little', 'Mixes dribbling and passing', 'Dribbles a lot'])}: ${percent(dribbleShare)} of the kicks that keep the ball stay with the kicker.`,
    defensiveLine !== null &&
      `${grade(defensiveLine, [28, 40], ['Deep', 'Mid-height', 'High'])} defensive line: ${defensiveLine.toFixed(0)} m from its goal line without the ball.`,
    passers.length > 0 && `Main passers: ${shirts(passers)}. Main receivers: ${shirts(receivers)}.`,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
