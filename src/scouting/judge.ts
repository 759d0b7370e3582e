import type { Kick } from './evidence.ts';
import type { KickOff } from './kick-off.ts';

export interface Opinion {
  /** By profile, in the library's order, supposing that the team is one of them. */
  chances: Float64Array;
  /** The probability that it is none of them. */
  unknown: number;
  /** Whether enough has been seen to say anything. */
  ready: boolean;
  /** What takes the place of `chances` for a stranger: the more alike, the larger the share. */
  likeness?: () => Float64Array;
  /** The profiles whose shape the team has, or nearly, the nearest first. */
  alike?: () => number[];
}

export interface PlayBreak {
  since: number;
  /** The profile that the team played like until then, if it surely did. */
  from?: string;
}

/** A method of identification. */
export interface Judge {
  /** The largest factor by which JS can raise the doubt in a verdict, if it is bounded. */
  readonly jsLeverage?: number;
  addShape?(sample: Int16Array): void;
  addKick?(kick: Kick): void;
  setKickOffs?(kickOffs: readonly KickOff[]): void;
  /** From now on, what the user expected counts for nothing. */
  dropExpectation?(): void;
  /** The profiles that this one stands for, since they cannot be told from it. */
  twinsOf?(profile: number): number[];
  /** Called every hundred cycles. Once it reports a break in the play, only what came since then counts. */
  review?(cycle: number): PlayBreak | undefined;
  /** `js` holds each profile's divergence from the `kicks` that count, once there are enough. */
  opinion(js: readonly number[] | undefined, kicks: number): Opinion;
}
