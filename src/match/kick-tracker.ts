import { distance, inAttackedArea, type Point } from '../soccer/geometry.ts';
import type { Frame, Observation } from '../soccer/observation.ts';
import { playModeOf, type PlayMode } from '../soccer/play-mode.ts';
import { attackSign, type Side } from '../soccer/side.ts';
import { BallPhysics } from './ball-physics.ts';
import { contactsIn, type Contact, type Step } from './touches.ts';

/** A kick or tackle that moved the ball. Places are in the toucher's attack frame. */
export interface Touch extends Contact {
  /** The time of the last frame before its effect. */
  cycle: number;
  x: number;
  y: number;
  /** Where the ball was at the next touch by anyone, or last in play. */
  end: Point;
  length: number;
  /** Null inside the opponents' area, for a touch by both sides, and for the second of two team-mates. */
  sequence: number | null;
  /** The team-mate, or the toucher himself, who alone touched the ball next. */
  receiver: number | null;
  /** Whether it restarted play. */
  setPiece: boolean;
}

/** Over a longer gap in the frames, anyone may have touched the ball. */
const MOST_CYCLES_UNSEEN = 5;

type OpenTouch = Omit<Touch, 'end' | 'length' | 'receiver'>;

/** A frame with the mode in force when it was seen. */
interface Seen {
  frame: Frame;
  mode: PlayMode;
}

function inAttackFrame({ x, y }: Point, side: Side): Point {
  // Adding 0 turns -0 into 0.
  return { x: attackSign(side) * x + 0, y: attackSign(side) * y + 0 };
}

/** Turns observations into touches and sequences. A touch is handed on once its length is known. */
export class KickTracker {
  private readonly physics = new BallPhysics();
  private mode: PlayMode = { name: 'play_on', phase: 'play' };
  private before: Seen | undefined;
  private after: Seen | undefined;
  private open: OpenTouch[] = [];
  private sequenceOwner: Side | undefined;
  private sequences = 0;
  /** The side that touched the ball last, or is to restart play. */
  possession: Side | undefined;

  constructor(private readonly onTouch: (touch: Touch) => void) {}

  observe(observation: Observation): void {
    if (observation.kind === 'frame') this.advance({ frame: observation.frame, mode: this.mode });
    else if (observation.kind === 'referee') this.mode = playModeOf(observation.call) ?? this.mode;
    else if (observation.kind === 'server-param') this.physics.setServer(observation.values);
    else if (observation.kind === 'player-type') this.physics.addPlayerType(observation.values);
  }

  /** Hands on the last touch, at the end of the match. */
  finish(): void {
    const last = this.after;
    this.advance(undefined);
    if (last) this.close(last.frame.ball, []);
  }

  /** Steps are judged one frame late, when the frame after them is known. */
  private advance(next: Seen | undefined): void {
    const { before, after } = this;
    this.before = after;
    this.after = next;
    if (!before || !after) return;
    const call = before.mode.name === after.mode.name ? undefined : after.mode;
    const step = {
      before: before.frame,
      after: after.frame,
      call,
      next: next?.mode.phase === 'break' ? undefined : next?.frame,
    };
    const { phase } = before.mode;
    // Logs lack the frame that ends a half, so its step counts nowhere; nor does a step over lost frames.
    const live = phase !== 'stopped' && phase !== 'shoot-out' && after.mode.name !== 'before_kick_off';
    const elapsed = after.frame.time - before.frame.time;
    // A foul stops the clock in the very step in which it happens.
    if (live && (elapsed === 1 || (elapsed === 0 && call?.phase === 'stopped')))
      this.judge(step, phase !== 'play');
    if (elapsed > MOST_CYCLES_UNSEEN) {
      this.close(before.frame.ball, []);
      this.sequenceOwner = undefined;
    } else if (call && call.phase !== 'play') {
      this.close(before.frame.ball, []);
      this.possession = call.restartBy;
      if (call.restartBy !== this.sequenceOwner) this.sequenceOwner = undefined;
    }
  }

  private judge(step: Step, setPiece: boolean): void {
    const contacts = contactsIn(step, this.physics);
    if (contacts.length === 0) return;
    const { ball, time } = step.before;
    const [first] = contacts;
    const oneSide = contacts.every(({ side }) => side === first.side);
    this.close(ball, oneSide ? contacts : []);
    if (oneSide) this.possession = first.side;
    const counts = oneSide && !inAttackedArea(inAttackFrame(ball, first.side));
    if (counts && this.sequenceOwner !== first.side) this.sequences++;
    this.sequenceOwner = counts ? first.side : undefined;
    this.open = contacts.map((contact) => {
      const { side, unum, kind } = contact;
      const sequence = counts && contact === first ? this.sequences : null;
      return { cycle: time, side, unum, kind, ...inAttackFrame(ball, side), sequence, setPiece };
    });
  }

  private close(ball: Point, receivers: Contact[]): void {
    for (const touch of this.open) {
      const end = inAttackFrame(ball, touch.side);
      const receiver = receivers[0]?.side === touch.side ? receivers[0].unum : null;
      this.onTouch({ ...touch, end, length: distance(touch, end), receiver });
    }
    this.open = [];
  }
}
