import type { Point } from './geometry.ts';
import type { Parameters } from './parameters.ts';
import type { Side } from './side.ts';

/** Position and velocity in the server's frame. The velocity is the one after this step's decay. */
export interface Motion extends Point {
  vx: number;
  vy: number;
}

export interface SeenPlayer extends Motion {
  side: Side;
  unum: number;
  goalie: boolean;
  /** Degrees. */
  body: number;
  /** `kick` and `tackle` say that the command was sent, not that it reached the ball. */
  action: 'kick' | 'tackle' | 'fouled' | null;
}

/** One step of the match as a coach sees it. `time` repeats while the clock is stopped. */
export interface Frame {
  time: number;
  ball: Motion;
  /** Only the players on the pitch. */
  players: SeenPlayer[];
  /** Set for the oldest logs and their conversions, whose positions are sixteenths of a metre and whose velocities are derived. */
  coarse?: boolean;
}

export interface PenaltyCount {
  scored: number;
  missed: number;
}

/** All that a coach can learn of a match. The live link and every log format are reduced to these. */
export type Observation =
  | { kind: 'frame'; frame: Frame }
  /** A play mode, or another word of the referee's such as `goal_l_2` or `goalie_catch_ball_r`. */
  | { kind: 'referee'; time: number; call: string }
  /** A log's score line. A live coach has only the referee's calls to go by. */
  | { kind: 'score'; goals: Record<Side, number>; penalties?: Record<Side, PenaltyCount> }
  | { kind: 'teams'; names: Partial<Record<Side, string>> }
  | { kind: 'server-param' | 'player-param' | 'player-type'; values: Parameters }
  /** A coach is told `type` only for its own side. */
  | { kind: 'substitution'; side: Side; unum: number; type?: number };
