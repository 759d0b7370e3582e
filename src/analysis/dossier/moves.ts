import type { Dribble, Pass, Possession, Shot } from '../../match/events/event.ts';
import { distance, inAttackedArea, PITCH, type Point } from '../../soccer/geometry.ts';

/** One player's turn with the ball. */
export type Play = Pass | Dribble | Shot;

/** A possession with what was done in it. Places are in the attack frame of the side that had the ball. */
export interface Move extends Possession {
  /** The file of its match. */
  match: string;
  /** Whether the scouted team had the ball. */
  own: boolean;
  plays: Play[];
}

export const LANES = ['left', 'centre', 'right'] as const;
export const THIRDS = ['own', 'middle', 'final'] as const;

export type Lane = (typeof LANES)[number];

/** A shot within this many cycles is put down to the way that the move began. */
export const SOON = 100;
/** A restart that sends the ball this many metres is a long one. */
export const LONG_BALL = 20;

const FINAL_THIRD = PITCH.halfLength / 3;

export function laneOf(y: number): Lane {
  return Math.abs(y) <= PITCH.halfWidth / 3 ? 'centre' : y < 0 ? 'left' : 'right';
}

export function thirdOf(x: number): (typeof THIRDS)[number] {
  return Math.abs(x) <= FINAL_THIRD ? 'middle' : x < 0 ? 'own' : 'final';
}

export function endOf({ endX, endY }: Play | Move): Point {
  return { x: endX, y: endY };
}

/** A place of either side as the scouted team sees it. */
export function forTeam({ x, y }: Point, own: boolean): Point {
  return own ? { x, y } : { x: -x, y: -y };
}

export function isLong(play: Play): boolean {
  return distance(play, endOf(play)) >= LONG_BALL;
}

function keptBall({ outcome }: Play): boolean {
  return outcome === 'complete' || outcome === 'kept';
}

/** The pass or dribble that first took the ball into the final third. */
export function breakthroughOf({ plays }: Move): Play | undefined {
  return plays.find((play) => keptBall(play) && play.x <= FINAL_THIRD && play.endX > FINAL_THIRD);
}

/** The pass or dribble that first took the ball into the penalty area. */
export function entryOf({ plays }: Move): Play | undefined {
  return plays.find((play) => keptBall(play) && !inAttackedArea(play) && inAttackedArea(endOf(play)));
}

export function shotOf({ plays }: Move): Shot | undefined {
  return plays.find((play) => play.type === 'shot');
}

/** The kick that restarted play. */
export function deliveryOf({ plays }: Move): Play | undefined {
  return plays.find((play) => play.type !== 'dribble' && play.setPiece);
}

/** Whether a move's first shot, or its goal, came soon after the ball was won or put back into play. */
export function cameSoon(move: Move, what: 'shot' | 'goal'): boolean {
  const start = (deliveryOf(move) ?? move).cycle;
  return move.plays.some(
    ({ type, outcome, cycle }) =>
      type === 'shot' && (what === 'shot' || outcome === 'goal') && cycle - start <= SOON,
  );
}

export function passedHalfway({ plays }: Move): boolean {
  return plays.some((play) => play.x > 0 || (keptBall(play) && play.endX > 0));
}

/** A move's players in turn, each with the cycle at which he first played the ball. */
export function chainOf({ plays }: Pick<Move, 'plays'>): { unum: number; cycle: number }[] {
  return plays
    .filter(({ unum }, at) => unum !== plays[at - 1]?.unum)
    .map(({ unum, cycle }) => ({ unum, cycle }));
}

export function lastHolderOf({ plays, unum }: Move): number | null {
  const last = plays.at(-1);
  return (last?.type === 'pass' ? last.receiver : null) ?? last?.unum ?? unum;
}
