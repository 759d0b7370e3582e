import { range } from 'd3-array';
import { inAttackedArea, PITCH } from '../../soccer/geometry.ts';
import {
  breakthroughOf,
  cameSoon,
  deliveryOf,
  endOf,
  entryOf,
  isLong,
  laneOf,
  LANES,
  LONG_BALL,
  passedHalfway,
  shotOf,
  SOON,
  type Move,
  type Play,
} from './moves.ts';
import type { ScoutedMatch } from './scouted-match.ts';

/** What it says of a team that a share is higher or lower than other teams'. */
export interface Reading {
  kind: 'weakness' | 'strength' | 'habit';
  title: string;
}

/** A share of moves: of those that are `among` the `trials`, the ones that `did` the `deed`. */
interface Share {
  /** Findings of one topic and side would repeat each other. */
  topic: string;
  trials: string;
  deed: string;
  among: (move: Move, match: ScoutedMatch) => boolean;
  did: (move: Move) => boolean;
  /** The part of a move that a picture should show. */
  keyPlays: (move: Move) => Play[];
}

interface Readings {
  high?: Reading;
  low?: Reading;
}

/** A share of the team's own moves, or of its opponents'. */
export interface Measure extends Share, Readings {
  own: boolean;
}

const weakness = (title: string): Reading => ({ kind: 'weakness', title });
const strength = (title: string): Reading => ({ kind: 'strength', title });
const habit = (title: string): Reading => ({ kind: 'habit', title });

function measures(share: Share, own: Readings | null, opponents: Readings | null): Measure[] {
  return [own && { ...share, ...own, own: true }, opponents && { ...share, ...opponents, own: false }].filter(
    (measure) => measure !== null,
  );
}

const just = (find: (move: Move) => Play | undefined) => (move: Move) => [find(move) ?? []].flat();
const lastPlay = ({ plays }: Move) => plays.slice(-1);
const toShot = (move: Move) => {
  const shot = shotOf(move);
  return shot ? move.plays.slice(0, move.plays.indexOf(shot) + 1) : move.plays.slice(0, 1);
};
const shotSoon = {
  deed: `gave a shot within ${SOON} cycles`,
  did: (move: Move) => cameSoon(move, 'shot'),
  keyPlays: (move: Move) => (cameSoon(move, 'shot') ? toShot(move) : move.plays.slice(0, 1)),
};

const isThrough = (play?: Play) => play?.type === 'pass' && play.through;

const BREAKS = {
  topic: 'breaks',
  trials: 'moves into the final third',
  among: (move: Move) => !!breakthroughOf(move),
  keyPlays: just(breakthroughOf),
};
const ENTRIES = {
  topic: 'entries',
  trials: 'entries into the area',
  among: (move: Move) => !!entryOf(move),
  keyPlays: just(entryOf),
};
const SHOOTING = {
  trials: 'moves with a shot',
  among: (move: Move) => !!shotOf(move),
  keyPlays: just(shotOf),
};
const WON = { trials: 'moves from a won ball', among: ({ origin }: Move) => origin === 'won' };
const CORNERS = {
  trials: 'corners',
  among: (move: Move) => move.origin === 'corner_kick' && !!deliveryOf(move),
};
const FROM_GOALIE = {
  trials: 'goal kicks and goalie’s restarts',
  among: (move: Move) =>
    (move.origin === 'goal_kick' || move.origin === 'goalie_catch') && !!deliveryOf(move),
};
const EVERY_MOVE = { trials: 'moves', among: () => true, keyPlays: lastPlay };

const WING = { left: 'down its left', centre: 'through the centre', right: 'down its right' };

/** Every share in which teams are compared. The list is fixed, so that its length bounds the chance of a fluke. */
export const MEASURES: readonly Measure[] = [
  ...LANES.flatMap((lane, at) =>
    measures(
      {
        ...BREAKS,
        topic: 'lane',
        deed: lane === 'centre' ? 'came through the centre' : `came down the attackers’ ${lane}`,
        did: (move) => laneOf(breakthroughOf(move)!.endY) === lane,
      },
      { high: habit(`Attacks ${WING[lane]}`) },
      { high: weakness(`Is broken open ${WING[LANES[2 - at]]}`) },
    ),
  ),
  ...measures(
    { ...BREAKS, deed: 'got there by a through pass', did: (move) => isThrough(breakthroughOf(move)) },
    { high: habit('Breaks the line by through passes'), low: habit('Seldom plays behind the line') },
    { high: weakness('Leaves room behind its line'), low: strength('Leaves little room behind its line') },
  ),
  ...measures(
    { ...BREAKS, deed: 'got there by a dribble', did: (move) => breakthroughOf(move)!.type === 'dribble' },
    { high: habit('Dribbles into the final third') },
    { high: weakness('Lets attackers run at its line') },
  ),
  ...range(2, 12).flatMap((unum) =>
    measures(
      {
        ...SHOOTING,
        topic: 'shooter',
        deed: `had no.\u00a0${unum} shoot first`,
        did: (move) => shotOf(move)!.unum === unum,
      },
      { high: habit(`Looks for no.\u00a0${unum} to shoot`) },
      null,
    ),
  ),
  ...measures(
    {
      topic: 'reach',
      trials: 'moves from behind the halfway line',
      deed: 'reached the area',
      among: ({ x }) => x <= 0,
      did: ({ enteredArea }) => enteredArea,
      keyPlays: (move) => (move.enteredArea ? just(entryOf) : lastPlay)(move),
    },
    { high: strength('Reaches the area from deep'), low: weakness('Seldom reaches the area') },
    {
      high: weakness('Lets opponents through to its area'),
      low: strength('Keeps opponents out of its area'),
    },
  ),
  ...measures(
    { ...ENTRIES, topic: 'chances', deed: 'gave a shot', did: (move) => !!shotOf(move) },
    { high: strength('Finds a shot once in the area'), low: weakness('Finds few shots in the area') },
    { high: weakness('Allows shots in its area'), low: strength('Shuts down attackers in its area') },
  ),
  ...measures(
    { ...SHOOTING, topic: 'finishing', deed: 'ended in a goal', did: ({ outcome }) => outcome === 'goal' },
    { high: strength('Scores with its shots'), low: weakness('Wastes its shots') },
    { high: weakness('Stops fewer shots than others'), low: strength('Stops more shots than others') },
  ),
  ...measures(
    {
      ...SHOOTING,
      topic: 'range',
      deed: 'first shot from outside the area',
      did: (move) => !inAttackedArea(shotOf(move)!),
    },
    { high: habit('Shoots from far out'), low: habit('Seldom shoots from outside the area') },
    { high: habit('Faces shots from far out') },
  ),
  ...measures(
    { ...ENTRIES, deed: 'were through passes', did: (move) => isThrough(entryOf(move)) },
    { high: habit('Enters the area by through passes') },
    { high: weakness('Is beaten by through passes') },
  ),
  ...measures(
    { ...ENTRIES, deed: 'were dribbles', did: (move) => entryOf(move)!.type === 'dribble' },
    { high: habit('Dribbles into the area') },
    { high: weakness('Lets attackers dribble into its area') },
  ),
  ...measures(
    {
      ...ENTRIES,
      deed: 'were passes from the wing',
      did: (move) => {
        const entry = entryOf(move)!;
        return entry.type === 'pass' && Math.abs(entry.y) > PITCH.penaltyAreaHalfWidth;
      },
    },
    { high: habit('Enters the area by passes from the wing') },
    { high: weakness('Is beaten by passes from the wing') },
  ),
  ...measures(
    { ...WON, ...shotSoon, topic: 'counter' },
    { high: strength('Counters quickly'), low: habit('Seldom counters') },
    { high: weakness('Is open just after losing the ball'), low: strength('Allows few counters') },
  ),
  ...measures(
    {
      ...WON,
      topic: 'press',
      deed: 'began beyond the halfway line',
      did: ({ x }) => x > 0,
      keyPlays: () => [],
    },
    { high: strength('Wins the ball high up'), low: habit('Seldom wins the ball high up') },
    {
      high: weakness('Loses the ball in its own half'),
      low: strength('Seldom loses the ball in its own half'),
    },
  ),
  ...(['left', 'right'] as const).flatMap((lane, at) => {
    // Lost by the team on its left is won by the opponents on their right.
    const other = at === 0 ? 'right' : 'left';
    return measures(
      {
        ...WON,
        topic: 'turnover lane',
        deed: `began on the attackers’ ${lane}`,
        did: ({ y }) => laneOf(y) === lane,
        keyPlays: () => [],
      },
      { high: habit(`Wins the ball on its ${lane}`) },
      { high: habit(`Loses the ball on its ${other}`) },
    );
  }),
  ...measures(
    {
      ...CORNERS,
      topic: 'corners',
      deed: 'were sent straight into the area',
      did: (move) => inAttackedArea(endOf(deliveryOf(move)!)),
      keyPlays: just(deliveryOf),
    },
    { high: habit('Sends corners into the area'), low: habit('Plays corners short') },
    null,
  ),
  ...measures(
    { ...CORNERS, ...shotSoon, topic: 'corners' },
    { high: strength('Is dangerous from corners'), low: weakness('Makes little of corners') },
    { high: weakness('Defends corners badly'), low: strength('Defends corners well') },
  ),
  ...measures(
    {
      ...shotSoon,
      topic: 'restarts',
      trials: 'free kicks and kick-ins beyond the halfway line',
      among: ({ origin, x }) => x > 0 && ['free_kick', 'indirect_free_kick', 'kick_in'].includes(origin),
    },
    { high: strength('Is dangerous from free kicks and kick-ins') },
    { high: weakness('Defends free kicks and kick-ins badly') },
  ),
  ...measures(
    {
      ...FROM_GOALIE,
      topic: 'goal kicks',
      deed: `went ${LONG_BALL} m or more`,
      did: (move) => isLong(deliveryOf(move)!),
      keyPlays: just(deliveryOf),
    },
    { high: habit('Kicks long from its goal'), low: habit('Plays out short from its goal') },
    null,
  ),
  ...measures(
    {
      ...FROM_GOALIE,
      topic: 'goal kicks',
      deed: 'never got past the halfway line',
      did: (move) => !passedHalfway(move),
      keyPlays: ({ plays }) => plays.slice(0, 4),
    },
    {
      high: weakness('Struggles to play out from its goal'),
      low: strength('Plays out safely from its goal'),
    },
    { high: strength('Traps opponents at their goal kicks') },
  ),
  ...measures(
    { ...EVERY_MOVE, topic: 'offside', deed: 'ended offside', did: ({ outcome }) => outcome === 'offside' },
    { high: weakness('Is often caught offside') },
    { high: strength('Catches attackers offside') },
  ),
  ...measures(
    {
      ...EVERY_MOVE,
      topic: 'fouls',
      deed: 'were stopped by a foul',
      did: ({ outcome }) => outcome === 'fouled',
    },
    null,
    { high: habit('Stops moves by fouls') },
  ),
  ...measures(
    {
      ...EVERY_MOVE,
      topic: 'interceptions',
      deed: 'ended in an intercepted pass',
      did: ({ plays }) => plays.at(-1)?.outcome === 'intercepted',
    },
    { high: weakness('Has its passes intercepted') },
    { high: strength('Intercepts passes'), low: weakness('Intercepts few passes') },
  ),
  ...measures(
    { ...EVERY_MOVE, topic: 'patience', deed: 'had five passes or more', did: ({ passes }) => passes >= 5 },
    { high: habit('Keeps the ball for long moves'), low: habit('Seldom strings passes together') },
    { high: habit('Lets opponents pass the ball around'), low: strength('Breaks up passing moves early') },
  ),
  ...measures(
    {
      ...ENTRIES,
      topic: 'halves',
      deed: 'came in the second half',
      among: (move, { whole }) => whole && move.half <= 2 && !!entryOf(move),
      did: ({ half }) => half === 2,
    },
    { high: habit('Attacks more after the break'), low: weakness('Fades after the break') },
    { high: weakness('Opens up after the break'), low: weakness('Is open before the break') },
  ),
];
