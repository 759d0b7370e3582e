import type { Motion } from './observation.ts';
import type { Side } from './side.ts';
import type { Command, ViewWidth } from './command.ts';
import { LANDMARKS } from './landmarks.ts';
import type { Physics, PlayerType } from './server-param.ts';

export const VIEWS = {
  narrow: { angle: 60, period: 1 },
  normal: { angle: 120, period: 2 },
  wide: { angle: 180, period: 3 },
} as const;

/** A `sense_body` message. */
export interface BodySense {
  view: ViewWidth;
  stamina: number;
  effort: number;
  speed: number;
  /** Of the velocity, from the face, cut to whole degrees. */
  speedDirection: number;
  /** From the body, cut to whole degrees. */
  neck: number;
  /** Kicks that reached the ball so far. */
  kicks: number;
  /** Cycles until a tackler can act again. */
  frozenFor: number;
  collided: boolean;
}

/** A moving object in a `see` message. Directions are whole degrees from the face. */
export interface Sighting {
  distance: number;
  direction: number;
  /** Metres and degrees a cycle, relative to the observer; null when far away, or only felt behind the back. */
  change: { distance: number; direction: number } | null;
}

export interface PlayerSighting extends Sighting {
  side: Side | null;
  /** 0 when the number cannot be read. */
  unum: number;
  goalie: boolean;
  /** From the observer's face. */
  body: number | null;
  action: 'kick' | 'tackle' | null;
}

/** The flags and goals in view. The arrays are reused, since a sight is made every cycle. */
export class SeenLandmarks {
  count = 0;
  /** Places in `LANDMARKS`. */
  readonly index = new Uint8Array(LANDMARKS.length);
  readonly distance = new Float64Array(LANDMARKS.length);
  readonly direction = new Int16Array(LANDMARKS.length);

  add(index: number, distance: number, direction: number): void {
    this.index[this.count] = index;
    this.distance[this.count] = distance;
    this.direction[this.count++] = direction;
  }
}

/** A `see` message. */
export interface Sight {
  readonly landmarks: SeenLandmarks;
  /** The line by which the gaze leaves the pitch: the direction that points out of it, and its angle as sent. */
  readonly line: { outward: number; direction: number } | null;
  readonly ball: Sighting | null;
  readonly players: readonly PlayerSighting[];
}

export interface PlayerState extends Motion {
  side: Side;
  unum: number;
  goalie: boolean;
  body: number;
  neck: number;
}

/** A `fullstate` message: the truth, in the server's frame. */
export interface FullState {
  readonly ball: Motion;
  readonly players: readonly PlayerState[];
}

/**
 * What reached a player in one cycle, alike from the simulator and from the real server.
 * Parts are worked out when read, and hold only until `act` returns.
 */
export interface Senses {
  readonly side: Side;
  readonly unum: number;
  readonly physics: Physics;
  readonly type: PlayerType;
  /** Whether the server takes a `stride`. */
  readonly strides?: boolean;
  readonly time: number;
  /** The referee's words since the last cycle, oldest first. */
  readonly calls: readonly string[];
  /** The trainer's last words since the last cycle. */
  readonly trainerSaid: string | null;
  readonly body: BodySense;
  /** Null in the cycles that a wider view skips. */
  readonly sight: Sight | null;
  readonly fullstate: FullState | null;
}

/** Senses in, commands out, once a cycle. */
export interface Player<Given extends Senses = Senses> {
  act(senses: Given): Command;
}
