import { PITCH } from '../soccer/geometry.ts';
import { kicksOf, type Kick, type MatchEvidence } from './evidence.ts';
import { CENTIMETRES, HAS_BALL, SAMPLE_CYCLES, SHAPE, shapeRows } from './shape-sample.ts';
import { indexOfMax } from './model/score-sums.ts';
import { percent } from '../support/percent.ts';

export interface PlayerCount {
  unum: number;
  passes: number;
}

/** Shares of a team's kicks by third of the pitch's width, as the team itself faces. */
export interface Lanes {
  left: number;
  centre: number;
  right: number;
}

/** How a team plays. A figure is null where too little has been seen to measure it by. */
export interface Style {
  kicks: number;
  /** Set if the team changed its play during the match: the figures are of the play after this cycle. */
  since?: number;
  /** Set for several matches that each lean one way, though not all the same way: how many lean to each wing. */
  wingByMatch?: { left: number; right: number };
  lanes: Lanes | null;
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
/** About ten spells with the ball, and 300 cycles without it. A half of a real match has more of both. */
const [LEAST_KICKS, LEAST_SHAPES] = [100, 30];
/** With this share of its kicks on one wing, a stretch of play is plainly one-sided. */
const ONE_SIDED = 0.6;

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const ratio = (part: number, whole: number) => (whole > 0 ? Number((part / whole).toFixed(3)) : null);

function busiest(unums: number[]): PlayerCount[] {
  const counts = [...new Set(unums)].map((unum) => ({
    unum,
    passes: unums.filter((each) => each === unum).length,
  }));
  return counts.sort((a, b) => b.passes - a.passes || a.unum - b.unum).slice(0, 3);
}

function favouredWing({ left, centre, right }: Lanes): Style['wing'] {
  if (centre >= 0.5) return 'centre';
  if (left > 2 * right) return 'left';
  return right > 2 * left ? 'right' : 'both';
}

function lanesOf(kicks: readonly Kick[]): Lanes {
  const share = (within: (y: number) => boolean) =>
    ratio(kicks.filter(({ y }) => within(y)).length, kicks.length)!;
  return {
    left: share((y) => y < -LANE_EDGE),
    centre: share((y) => Math.abs(y) <= LANE_EDGE),
    right: share((y) => y > LANE_EDGE),
  };
}

function plainWing(kicks: readonly Kick[]): 'left' | 'right' | undefined {
  if (kicks.length < LEAST_KICKS) return undefined;
  const { left, right } = lanesOf(kicks);
  return left >= ONE_SIDED ? 'left' : right >= ONE_SIDED ? 'right' : undefined;
}

/** The cycle after which a team left one wing for the other: where its running lean strays most from the mean. */
function wingSwitch(kicks: readonly Kick[]): number | undefined {
  const leans = kicks.map(({ y }) => Number(y > LANE_EDGE) - Number(y < -LANE_EDGE));
  const meanLean = sum(leans) / leans.length;
  let running = 0;
  const strays = leans.map((lean) => Math.abs((running += lean - meanLean)));
  const split = indexOfMax(strays) + 1;
  const parts = [kicks.slice(0, split), kicks.slice(split)];
  const [before, after] = parts.map(plainWing);
  // A few long spells on one wing are no tactic.
  const lasting = parts.every((part) => new Set(part.map(({ sequence }) => sequence)).size >= 10);
  return lasting && before && after && before !== after ? kicks[split - 1].cycle : undefined;
}

function measureStyle(all: readonly Kick[], shapes: readonly Int16Array[]): Style {
  const kicks = all.length >= LEAST_KICKS ? all : [];
  const lanes = kicks.length > 0 ? lanesOf(kicks) : null;
  const kept = kicks.filter(({ receiver }) => receiver !== null);
  const passes = kept.filter(({ unum, receiver }) => receiver !== unum);
  const deepest = Int16Array.from(
    shapes.filter((row) => !(row[SHAPE.flags] & HAS_BALL)),
    (row) => row[SHAPE.x],
  ).sort();
  return {
    kicks: all.length,
    lanes,
    wing: lanes && favouredWing(lanes),
    directness: ratio(sum(kicks.map(({ x, end }) => end.x - x)), sum(kicks.map(({ length }) => length))),
    passLength: ratio(sum(passes.map(({ length }) => length)), passes.length),
    dribbleShare: ratio(kept.length - passes.length, kept.length),
    defensiveLine:
      deepest.length >= LEAST_SHAPES
        ? ratio(deepest[deepest.length >> 1] + PITCH.halfLength * CENTIMETRES, CENTIMETRES)
        : null,
    passers: busiest(passes.map(({ unum }) => unum)),
    receivers: busiest(passes.map(({ receiver }) => receiver!)),
  };
}

/** The style in one match after a cycle, or after the team's own later change of wing. */
export function latestStyle(kicks: readonly Kick[], shapes: readonly Int16Array[], changedAt = 0): Style {
  const after = (start: number) => kicks.filter(({ cycle }) => start === 0 || cycle > start);
  const since = wingSwitch(after(changedAt)) ?? changedAt;
  const later = shapes.filter((row) => row[SHAPE.tick] * SAMPLE_CYCLES > since);
  return { ...measureStyle(after(since), later), ...(since > 0 && { since }) };
}

/** A profile's style. It never passes off the mean of two ways of playing as a third. */
export function styleOf(matches: readonly MatchEvidence[]): Style {
  const kicks = matches.map((match) => kicksOf([match]));
  const shapes = matches.flatMap((match) => shapeRows(match.shapes));
  if (matches.length === 1) return latestStyle(kicks[0], shapes);
  const style = measureStyle(kicks.flat(), shapes);
  const wings = kicks.map(plainWing);
  const [left, right] = ['left', 'right'].map((wing) => wings.filter((each) => each === wing).length);
  const varies = style.wing === 'both' && left > 0 && right > 0 && left + right > matches.length / 2;
  return varies ? { ...style, wingByMatch: { left, right } } : style;
}

const WING_WORDS = {
  left: 'Favours its left wing',
  right: 'Favours its right wing',
  both: 'Uses both wings',
  centre: 'Plays through the centre',
};

/** Graded as it is printed, so that one figure never has two labels. */
const grade = (value: number, decimals: number, [low, high]: number[], words: string[]) => {
  const printed = Number(value.toFixed(decimals));
  return words[Number(printed >= low) + Number(printed >= high)];
};

function lineHeight(metres: number): string {
  return grade(metres, 0, [28, 40], ['Deep', 'Mid-height', 'High']);
}

const shirts = (players: PlayerCount[]) =>
  players.map(({ unum, passes }) => `no. ${unum} (${passes})`).join(', ');

/** The style in plain sentences. */
export function describeStyle(style: Style): string[] {
  const { lanes, wing, directness, passLength, dribbleShare, defensiveLine, passers, receivers } = style;
  const { since, wingByMatch } = style;
  const lean = wingByMatch
    ? `Favours its left wing in ${wingByMatch.left} and its right in ${wingByMatch.right} of its matches`
    : wing && WING_WORDS[wing];
  const sentences = [
    since !== undefined &&
      `Changed its play at about cycle ${since}: what follows is how it has played since.`,
    lanes
      ? `${lean}: ${percent(lanes.left)} of ${style.kicks} kicks on the left, ${percent(lanes.centre)} in the centre, ${percent(lanes.right)} on the right.`
      : `Too few kicks to tell how it uses the ball: ${style.kicks}, where ${LEAST_KICKS} are needed.`,
    directness !== null &&
      `${grade(directness, 2, [0.35, 0.55], ['Patient', 'Fairly direct', 'Very direct'])}: gains ${directness.toFixed(2)} m for each metre the ball travels.`,
    passLength !== null &&
      `${grade(passLength, 1, [11, 16], ['Short', 'Medium', 'Long'])} passes: ${passLength.toFixed(1)} m on average.`,
    dribbleShare !== null &&
      `${grade(100 * dribbleShare, 0, [60, 80], ['Dribbles little', 'Mixes dribbling and passing', 'Dribbles a lot'])}: ${percent(dribbleShare)} of the kicks that keep the ball stay with the kicker.`,
    defensiveLine !== null &&
      `${lineHeight(defensiveLine)} defensive line: ${defensiveLine.toFixed(0)} m from its goal line without the ball.`,
    passers.length > 0 && `Main passers: ${shirts(passers)}. Main receivers: ${shirts(receivers)}.`,
  ];
  return sentences.filter((sentence) => typeof sentence === 'string');
}
