import { distance, inAttackedArea, type Point } from '../soccer/geometry.ts';
import { inAttackFrame, type Side } from '../soccer/side.ts';
import type { JudgedStep } from './steps.ts';
import type { Contact } from './touches.ts';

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

type OpenTouch = Omit<Touch, 'end' | 'length' | 'receiver'>;

/** Turns steps into touches and sequences. A touch is handed on once its length is known. */
export class KickTracker {
  private open: OpenTouch[] = [];
  private sequenceOwner: Side | undefined;
  private sequences = 0;
  /** The side that touched the ball last, or is to restart play. */
  possession: Side | undefined;

  constructor(private readonly onTouch: (touch: Touch) => void) {}

  take(step: JudgedStep): void {
    const { before, call } = step;
    if (step.contacts.length > 0) this.touch(step);
    if (step.broken) {
      this.close(before.ball, []);
      this.sequenceOwner = undefined;
    } else if (call && call.phase !== 'play') {
      this.close(before.ball, []);
      this.possession = call.restartBy;
      if (call.restartBy !== this.sequenceOwner) this.sequenceOwner = undefined;
    }
  }

  /** Hands on the last touch, with the ball where the match left it. */
  finish(ball: Point): void {
    this.close(ball, []);
  }

  private touch({ before: { ball, time }, contacts, mode }: JudgedStep): void {
    const [first] = contacts;
    const oneSide = contacts.every(({ side }) => side === first.side);
    this.close(ball, oneSide ? contacts : []);
    if (oneSide) this.possession = first.side;
    const counts = oneSide && !inAttackedArea(inAttackFrame(ball, first.side));
    if (counts && this.sequenceOwner !== first.side) this.sequences++;
    this.sequenceOwner = counts ? first.side : undefined;
    const setPiece = mode.phase !== 'play';
    this.open = contacts.map((contact) => {
      const { side, unum, kind } = contact;
      const sequence = counts && contact === first ? this.sequences : null;
      const { x, y } = inAttackFrame(ball, side);
      return { cycle: time, side, unum, kind, x, y, sequence, setPiece };
    });
  }

  private close(ball: Point, receivers: readonly Contact[]): void {
    for (const touch of this.open) {
      const end = inAttackFrame(ball, touch.side);
      const receiver = receivers[0]?.side === touch.side ? receivers[0].unum : null;
      this.onTouch(Object.assign(touch, { end, length: distance(touch, end), receiver }));
    }
    this.open = [];
  }
}
