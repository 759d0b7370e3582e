// What a command sends to the thread that serves its live page.
import type { CoachEvent } from '../coach/events.ts';
import type { Point } from '../soccer/geometry.ts';
import type { Frame, Observation } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';

export type MatchNews =
  /** `side` is the coach's. */
  | { kind: 'start'; side: Side }
  | { kind: 'observation'; observation: Observation }
  | { kind: 'event'; event: CoachEvent }
  | { kind: 'kicks'; kicks: (Point & { cycle: number })[] }
  /** A profile's packed kicks, sent when it is first the likeliest. */
  | { kind: 'profile'; name: string; kicks: Int32Array[] }
  | { kind: 'finish' };

/** `match` counts the coaches that have started, from 1. */
export type MatchDispatch = MatchNews & { match: number };

export type PenaltyDispatch =
  /** `own` is the side that is drawn in blue, and `teams` name it and the other. */
  | { kind: 'frame'; frame: Frame; own: Side; teams: [string, string] }
  /** The kick that is about to be taken, with its line to the target. */
  | { kind: 'call'; choice: string; aim: Point[] }
  /** Each `series` has a running rate of its own. */
  | { kind: 'kick'; series: string; choice: string; outcome: string; scored: boolean };

export interface Dispatches {
  match: MatchDispatch;
  penalties: PenaltyDispatch;
}

export interface WorkerSetup {
  subject: keyof Dispatches;
  port: number;
  /** Counts the dispatches that the thread has yet to take. */
  backlog: Int32Array;
}
