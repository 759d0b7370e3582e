import type { Motion, Observation, PenaltyCount } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';

/** The bits of a logged player's state. */
export const STATE = {
  standing: 0x1,
  kick: 0x2,
  kickFault: 0x4,
  goalie: 0x8,
  catch: 0x10,
  catchFault: 0x20,
  tackle: 0x1000,
  tackleFault: 0x2000,
  fouled: 0x20000,
  yellowCard: 0x40000,
  redCard: 0x80000,
} as const;

/** The player type in logs that have neither types nor velocities: versions 1 and 2, and their conversions. */
export const NO_TYPE = -1;

export interface LoggedPlayer extends Motion {
  side: Side;
  unum: number;
  type: number;
  state: number;
  body: number;
  pointing: boolean;
}

/** A frame with what only the log knows: fault bits and player types. It serves as ground truth. */
export interface LoggedFrame {
  time: number;
  ball: Motion;
  players: LoggedPlayer[];
  coarse?: boolean;
}

/** A player's place among the 22. */
export function slotOf({ side, unum }: LoggedPlayer): number {
  return (side === 'l' ? 0 : 11) + unum - 1;
}

/** What every format's reader hands on. */
export interface LogSink {
  /** The frame's players may be overwritten by the next frame's. */
  show(frame: LoggedFrame): void;
  playMode(name: string): void;
  teams(left: LoggedTeam, right: LoggedTeam): void;
  /** The text of a `msg` record, or of as much of it as holds the server's closing `(result ...)`. */
  message(text: string): void;
  /** Something that a coach is told just as the file has it. */
  observe(observation: Observation): void;
}

export interface LoggedTeam {
  /** Empty or `null` before the team connects. */
  name: string;
  score: number;
  /** Absent before a shoot-out, and in binary logs. */
  penalties?: PenaltyCount;
}

/** Takes a file's bytes in pieces of any size. */
export interface ChunkReader {
  push(chunk: Buffer): void;
  /** Says how the file was cut, if it was. */
  end(): string | undefined;
}
