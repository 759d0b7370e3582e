import type { Observation } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import type { MatchEvent } from './events/event.ts';
import { EventTracker } from './events/event-tracker.ts';
import type { ThreatModel } from './events/threat.ts';
import { KickTracker, type Touch } from './kick-tracker.ts';
import type { MatchResult } from './score.ts';
import { Steps } from './steps.ts';

export interface MatchListeners {
  /** Gets each touch once its length is known. */
  onTouch?: (touch: Touch) => void;
  /** Gets each event once it is settled: a goal one frame after the call, a pass when it arrives. */
  onEvent?: (event: MatchEvent) => void;
  /** Stands in for the shipped measure of threat. */
  threat?: ThreatModel;
}

/** Turns a coach's observations into touches, events and the score. It works out only what is listened to. */
export class MatchTracker {
  private readonly steps = new Steps((step) => {
    this.kicks.take(step);
    this.events?.take(step);
  });
  private readonly kicks: KickTracker;
  private readonly events: EventTracker | undefined;

  constructor({ onTouch = () => {}, onEvent, threat }: MatchListeners) {
    this.kicks = new KickTracker(onTouch);
    this.events = onEvent && new EventTracker(this.steps.physics, onEvent, threat);
  }

  /** The side that touched the ball last, or is to restart play. */
  get possession(): Side | undefined {
    return this.kicks.possession;
  }

  get result(): MatchResult {
    return this.steps.scoreboard.result;
  }

  observe(observation: Observation): void {
    this.steps.observe(observation);
  }

  /** Hands on all that is still open, at the end of the match. */
  finish(): void {
    const last = this.steps.finish();
    if (!last) return;
    this.kicks.finish(last.ball);
    this.events?.finish(last);
  }
}
