import type { TacticChange } from './events.ts';
import type { Kick } from './evidence.ts';

export interface Opinion {
  /** By profile, in the library's order, supposing that the team is one of them. */
  chances: Float64Array;
  /** The probability that it is none of them. */
  unknown: number;
  /** Whether enough has been seen to say anything. */
  ready: boolean;
}

/** A method of identification. */
export interface Judge {
  addShape(sample: Int16Array): void;
  addKick(kick: Kick): void;
  /** Called every hundred cycles. Once it reports a change, only the play since then counts. */
  review(cycle: number): { since: number; change?: TacticChange } | undefined;
  /** `js` holds each profile's divergence from the `kicks` that count, once there are enough. */
  opinion(js: readonly number[] | undefined, kicks: number): Opinion;
}
