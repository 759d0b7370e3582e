// docs/reference/events.md defines each event. Places are metres, to a centimetre, in the attack frame of the event's side.
// Write `type` first: an object literal that begins with a spread is ten times slower to build in Node 20.
import type { Point } from '../../soccer/geometry.ts';
import { inAttackFrame, type Side } from '../../soccer/side.ts';

/** The referee's words, without the side. */
export const RESTARTS = [
  'kick_off',
  'kick_in',
  'corner_kick',
  'goal_kick',
  'free_kick',
  'indirect_free_kick',
  'penalty_kick',
  'drop_ball',
] as const;
export const FOULS = [
  'foul_charge',
  'foul_push',
  'foul_multiple_attack',
  'foul_ballout',
  'back_pass',
  'free_kick_fault',
  'catch_fault',
  'illegal_defense',
] as const;
/** How a possession began. The referee calls `goalie_catch` a free kick; `open_play` is any other touch. */
export const ORIGINS = [...RESTARTS, 'goalie_catch', 'won', 'open_play'] as const;
export const DIRECTIONS = ['forward', 'back', 'left', 'right'] as const;
export const PASS_OUTCOMES = ['complete', 'intercepted', 'contested', 'out', 'offside', 'stopped'] as const;
export const SHOT_OUTCOMES = ['goal', 'saved', 'blocked', 'post', 'off-target', 'stopped'] as const;
export const POSSESSION_OUTCOMES = [
  'goal',
  'own-goal',
  'lost',
  'caught',
  'out',
  'offside',
  'foul',
  'fouled',
  'stopped',
] as const;

export type Origin = (typeof ORIGINS)[number];

/** When an event happened, and in what state of the match. */
export interface Moment {
  cycle: number;
  side: Side;
  /** 1 and 2, then 3 and 4 in extra time. */
  half: number;
  /** The side's goals less its opponents', before the event. */
  lead: number;
  /** The number of the possession that it belongs to, which may be the other side's. */
  possession: number;
}

/** `x` and `y` are the ball's. */
interface Common<Type extends string> extends Moment, Point {
  type: Type;
  unum: number | null;
}

interface Action<Type extends string> extends Common<Type> {
  unum: number;
}

interface Ending {
  endCycle: number;
  endX: number;
  endY: number;
}

export interface Pass extends Action<'pass'>, Ending {
  outcome: (typeof PASS_OUTCOMES)[number];
  receiver: number | null;
  direction: (typeof DIRECTIONS)[number];
  through: boolean;
  /** Whether it restarted play. Its possession's `origin` says how. */
  setPiece: boolean;
}

export interface Dribble extends Action<'dribble'>, Ending {
  outcome: 'kept' | 'lost';
  touches: number;
}

export interface Shot extends Action<'shot'>, Ending {
  outcome: (typeof SHOT_OUTCOMES)[number];
  onTarget: boolean;
  /** The y at which it was heading over the goal line. */
  aimY: number;
  setPiece: boolean;
}

/** `side` is the side that it counts for, `x` and `y` are the last touch's, and `endY` is where it went in. */
export interface Goal extends Common<'goal'> {
  /** Then `unum` is null, and an `own-goal` event names the player. */
  ownGoal: boolean;
  assist: number | null;
  endY: number;
  /** The score that it made. */
  goals: number;
  goalsAgainst: number;
}

export interface Tackle extends Action<'tackle'> {
  outcome: 'won' | 'missed' | 'foul';
}

export interface Restart extends Common<'restart'> {
  kind: (typeof RESTARTS)[number];
  /** Whether it is the free kick that follows a goalie's catch. */
  afterCatch: boolean;
}

/** One side's spell with the ball. `unum` touched it first. */
export interface Possession extends Common<'possession'>, Ending {
  origin: Origin;
  outcome: (typeof POSSESSION_OUTCOMES)[number];
  /** The cycles in which the ball was in play. */
  cycles: number;
  /** Completed passes. */
  passes: number;
  /** Whether the side touched the ball inside the opponents' penalty area. */
  enteredArea: boolean;
  /** The chance that a possession which gets as far as this one ends in a goal. */
  threat: number;
}

export type MatchEvent =
  | Pass
  | Dribble
  | Shot
  | Goal
  | Restart
  | Possession
  | Tackle
  | (Common<'foul'> & { kind: (typeof FOULS)[number] })
  | (Action<'card'> & { kind: 'yellow' | 'red' })
  | Action<'own-goal' | 'save' | 'interception' | 'substitution' | 'departure'>
  | Common<'offside'>;

export type EventType = MatchEvent['type'];

export const EVENT_TYPES: readonly EventType[] = [
  ...(['pass', 'dribble', 'shot', 'goal', 'own-goal', 'save', 'tackle', 'interception', 'restart'] as const),
  ...(['offside', 'foul', 'card', 'substitution', 'departure', 'possession'] as const),
];

/** The events of one type. */
export function eventsOfType<Type extends EventType>(
  events: readonly MatchEvent[],
  type: Type,
): (MatchEvent & { type: Type })[] {
  return events.filter((event): event is MatchEvent & { type: Type } => event.type === type);
}

/** Events are settled out of order. This sorts them by cycle, with each possession ahead of what belongs to it. */
export function inMatchOrder(events: readonly MatchEvent[]): MatchEvent[] {
  const rank = ({ type }: MatchEvent) => (type === 'possession' ? 0 : type === 'restart' ? 1 : 2);
  return events.toSorted((a, b) => a.cycle - b.cycle || a.possession - b.possession || rank(a) - rank(b));
}

export function centimetres(metres: number): number {
  return Math.round(100 * metres) / 100 + 0;
}

/** A place in the server's frame as an event of `side` gives it. */
export function placeFor(side: Side, place: Point): Point {
  const { x, y } = inAttackFrame(place, side);
  return { x: centimetres(x), y: centimetres(y) };
}

export function endingFor(side: Side, endCycle: number, place: Point): Ending {
  const { x, y } = placeFor(side, place);
  return { endCycle, endX: x, endY: y };
}
