import type { Score } from '../match/score.ts';
import type { Side } from '../soccer/side.ts';
import type { Style } from './style.ts';

export interface RankedProfile {
  name: string;
  probability: number;
  /** The Jensen-Shannon divergence of the kick densities, in bits; null until there are enough kicks. */
  js: number | null;
  /** The profiles that cannot be told from this one. Their probability is counted here, and their own is 0. */
  twins?: string[];
}

export interface Verdict {
  event: 'verdict';
  cycle: number;
  /** `watching`: too early to say. `unknown`: like no stored profile. */
  state: 'watching' | 'identified' | 'unknown';
  opponent: string | null;
  /** Every profile, likeliest first. */
  ranking: RankedProfile[];
  /** The probability that it is none of them. With the ranking's, it sums to 1. */
  unknown: number;
  /** Other profiles whose shape it has, or nearly, the nearest first. Missing if there are none. */
  like?: string[];
  /** The kicks that it rests on: those since the last tactic change. */
  kicks: number;
  /** Set on the last verdict of the match. */
  final?: true;
}

export interface TacticChange {
  event: 'tactic-change';
  cycle: number;
  /** The estimated cycle of the change itself. */
  since: number;
  from: string;
  to: string;
}

export interface Description {
  event: 'description';
  cycle: number;
  moment: 'half-time' | 'end';
  style: Style;
  sentences: string[];
}

export interface GoalScored {
  event: 'goal';
  cycle: number;
  /** The side that it counts for. */
  by: Side;
  /** Null for an own goal, or if the shot was not seen. */
  unum: number | null;
  assist: number | null;
  ownGoal: boolean;
  /** The score that it made. */
  score: Score;
}

export type ScoutNews = Verdict | TacticChange | Description | GoalScored;

/** `side` is the side of the team being watched. */
export type ScoutEvent = ScoutNews & { side: Side };
