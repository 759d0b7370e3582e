import { inAttackedArea } from '../../soccer/geometry.ts';
import type { Frame } from '../../soccer/observation.ts';
import type { Side } from '../../soccer/side.ts';
import {
  endingFor,
  placeFor,
  type MatchEvent,
  type Moment,
  type Origin,
  type Possession,
  type Restart,
} from './event.ts';
import { featuresOf, type Features, type ThreatModel } from './threat.ts';

type Open = Omit<Possession, 'outcome' | 'threat' | 'endCycle' | 'endX' | 'endY'>;

/** Keeps the open possession, and the restart that began it until its taker is known. */
export class Possessions {
  /** The number of the latest possession, from 1. */
  count = 0;
  /** The number of each side's latest. */
  readonly latest = { l: 0, r: 0 };
  private open: Open | undefined;
  private restart: Restart | undefined;
  private touches: Features[] = [];

  constructor(
    private readonly emit: (event: MatchEvent) => void,
    private readonly threat: ThreatModel,
  ) {}

  get owner(): Side | undefined {
    return this.open?.side;
  }

  begin(at: Moment, frame: Frame, origin: Origin): void {
    const { side } = at;
    this.end('stopped', frame);
    const start = {
      unum: null,
      ...at,
      possession: (this.latest[side] = ++this.count),
      ...placeFor(side, frame.ball),
    };
    this.open = { type: 'possession', ...start, origin, cycles: 0, passes: 0, enteredArea: false };
    if (origin === 'won' || origin === 'open_play' || origin === 'drop_ball') return;
    const afterCatch = origin === 'goalie_catch';
    this.restart = { type: 'restart', ...start, kind: afterCatch ? 'free_kick' : origin, afterCatch };
  }

  /** The owner's player `unum` plays the ball that lies as in `frame`. */
  touch(unum: number, frame: Frame): void {
    const { open } = this;
    if (!open) return;
    const place = placeFor(open.side, frame.ball);
    // A goalie may carry the ball before he restarts play.
    if (open.unum === null) Object.assign(open, place);
    if (this.restart) this.emit(Object.assign(this.restart, { unum }, place));
    this.restart = undefined;
    open.unum ??= unum;
    open.enteredArea ||= inAttackedArea(place);
    const features = featuresOf(frame, open.side);
    if (features) this.touches.push(features);
  }

  /** Gives a restart to the side that takes it. Until its first kick-off, a mirrored log names the wrong one. */
  takenBy(at: Moment, frame: Frame): void {
    const { open, restart } = this;
    if (!open || !restart || restart.side === at.side) return;
    this.open = this.restart = undefined;
    this.count--;
    this.begin({ ...at, cycle: restart.cycle }, frame, open.origin);
  }

  countPass(): void {
    if (this.open) this.open.passes++;
  }

  countCycle(): void {
    if (this.open) this.open.cycles++;
  }

  end(outcome: Possession['outcome'], { time, ball }: Frame): void {
    const { open, restart, touches } = this;
    if (!open) return;
    if (restart) this.emit(restart);
    const threat = Math.round(1000 * this.threat(open.side, touches, outcome === 'goal')) / 1000;
    this.emit(Object.assign(open, endingFor(open.side, time, ball), { outcome, threat }));
    this.open = this.restart = undefined;
    this.touches = [];
  }
}
