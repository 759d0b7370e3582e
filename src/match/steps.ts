import type { Frame, Observation } from '../soccer/observation.ts';
import { playModeOf, type PlayMode } from '../soccer/play-mode.ts';
import type { Side } from '../soccer/side.ts';
import { BallPhysics } from './ball-physics.ts';
import { Scoreboard, type Score } from './score.ts';
import { contactsIn, type Contact, type Step } from './touches.ts';

/** Over a longer gap in the frames, anyone may have touched the ball. */
const MOST_CYCLES_UNSEEN = 5;

/** No real step has more calls or substitutions. */
const MOST_NOTICES = 32;

const PLAY_ON: PlayMode = { name: 'play_on', phase: 'play' };
const BEFORE_KICK_OFF: PlayMode = { name: 'before_kick_off', phase: 'break' };
const NONE: readonly never[] = [];

/** A step with all that happened in it. */
export interface JudgedStep extends Step {
  /** The mode in force as the step began. */
  mode: PlayMode;
  /** Whether the ball could be played. */
  live: boolean;
  contacts: readonly Contact[];
  /** Whether the ball's story breaks off here, because frames are missing or a trainer moved it. */
  broken: boolean;
  /** The referee's words, in order. */
  calls: readonly string[];
  substitutes: readonly { side: Side; unum: number }[];
  /** The score as the step began. */
  goals: Score;
}

/** A frame, with the state of the match when it was seen and what was announced since the frame before. */
type Seen = { frame: Frame } & Pick<JudgedStep, 'mode' | 'calls' | 'substitutes' | 'goals'>;

/** Cuts observations into steps, and finds who moved the ball in each. */
export class Steps {
  readonly physics = new BallPhysics();
  readonly scoreboard = new Scoreboard();
  private mode: PlayMode | undefined;
  private calls: Seen['calls'] = NONE;
  private substitutes: Seen['substitutes'] = NONE;
  private before: Seen | undefined;
  private after: Seen | undefined;

  constructor(private readonly onStep: (step: JudgedStep) => void) {}

  observe(observation: Observation): void {
    if (observation.kind === 'frame') {
      // A coach is not told the play mode when it joins, but play never goes on at time 0.
      const mode = this.mode ?? (observation.frame.time === 0 ? BEFORE_KICK_OFF : PLAY_ON);
      const { calls, substitutes } = this;
      this.calls = this.substitutes = NONE;
      return this.advance({
        frame: observation.frame,
        mode,
        calls,
        substitutes,
        goals: this.scoreboard.goals,
      });
    }
    this.scoreboard.observe(observation);
    if (observation.kind === 'referee') {
      this.mode = playModeOf(observation.call) ?? this.mode;
      this.calls = [...this.calls.slice(-MOST_NOTICES), observation.call];
    } else if (observation.kind === 'substitution') {
      this.substitutes = [...this.substitutes.slice(-MOST_NOTICES), observation];
    } else if (observation.kind === 'server-param') this.physics.setServer(observation.values);
    else if (observation.kind === 'player-type') this.physics.addPlayerType(observation.values);
  }

  /** Hands on the last step, and returns the last frame. */
  finish(): Frame | undefined {
    const last = this.after;
    this.advance(undefined);
    return last?.frame;
  }

  /** Steps are judged one frame late, when the frame after them is known. */
  private advance(next: Seen | undefined): void {
    const { before, after, physics } = this;
    this.before = after;
    this.after = next;
    if (!before || !after) return;
    const { mode } = before;
    const call = mode.name === after.mode.name ? undefined : after.mode;
    const elapsed = after.frame.time - before.frame.time;
    const live =
      mode.phase !== 'stopped' &&
      mode.phase !== 'shoot-out' &&
      // Logs lack the frame that ends a half, so its step counts nowhere; nor does a step over lost frames.
      after.mode.name !== 'before_kick_off' &&
      // A foul stops the clock in the very step in which it happens.
      (elapsed === 1 || (elapsed === 0 && call?.phase === 'stopped'));
    const moved = mode.phase === 'play' && !call && physics.wasMoved(before.frame, after.frame);
    const step: JudgedStep = {
      before: before.frame,
      after: after.frame,
      next: next?.mode.phase === 'break' ? undefined : next?.frame,
      mode,
      call,
      moved,
      live,
      contacts: NONE,
      broken: moved || elapsed > MOST_CYCLES_UNSEEN,
      calls: after.calls,
      substitutes: after.substitutes,
      goals: before.goals,
    };
    if (live) step.contacts = contactsIn(step, physics);
    this.onStep(step);
  }
}
