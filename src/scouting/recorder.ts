import type { Frame, Observation } from '../field/observation.ts';
import { playModeOf } from '../field/play-mode.ts';
import { attackSign, type Side } from '../field/side.ts';
import { KickTracker, type Touch } from '../kicks/kick-tracker.ts';
import { packKicks, type Kick, type MatchEvidence, type MeanPosition } from './evidence.ts';
import { SAMPLE_CYCLES, SHAPE_WIDTH, shapeSample } from './shape-sample.ts';

/** Players trail the ball; this is how many cycles of its past explain them best. */
const TRAIL_CYCLES = 20;
/** After a restart, players are still running back from their set-piece places. */
const SETTLING_CYCLES = 10;
/** Enough touches that no two matches share them, and few enough that a cut copy still has them. */
const FINGERPRINT_TOUCHES = 24;

/** FNV-1a in 64 bits. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}

/** Collects one team's evidence from a match as it goes on. */
export class Recorder {
  readonly kicks: Kick[] = [];
  readonly shapes: Int16Array[] = [];
  cycle = 0;
  private readonly tracker = new KickTracker((touch) => this.addTouch(touch));
  private readonly opening: Touch[] = [];
  private readonly recentBall = { x: 0, y: 0 };
  /** For each shirt, without and with the ball: count, sum of x, sum of y. */
  private readonly positionSums = new Float64Array(12 * 6);
  private inPlay = true;
  private lastStopped = -Infinity;

  constructor(private readonly side: Side) {}

  observe(observation: Observation): void {
    if (observation.kind === 'frame') this.cycle = observation.frame.time;
    this.tracker.observe(observation);
    if (observation.kind === 'frame') this.watch(observation.frame);
    if (observation.kind !== 'referee') return;
    const mode = playModeOf(observation.call);
    if (mode) this.inPlay = mode.phase === 'play';
  }

  finish(): void {
    this.tracker.finish();
  }

  evidence(source: string): MatchEvidence {
    const shapes = new Int16Array(this.shapes.length * SHAPE_WIDTH);
    this.shapes.forEach((row, index) => shapes.set(row, index * SHAPE_WIDTH));
    // Whole numbers only, since formats round places differently; a very short log needs its places to be told apart.
    const few = this.opening.length < FINGERPRINT_TOUCHES;
    const opening = this.opening.map(({ cycle, side, unum, length }) => [
      cycle,
      side,
      unum,
      few ? Math.round(length) : 0,
    ]);
    const id = `${fingerprint(opening.join())}-${this.side}`;
    return {
      id,
      source,
      cycles: this.cycle,
      kicks: packKicks(this.kicks),
      shapes,
      positions: this.meanPositions(),
    };
  }

  private addTouch(touch: Touch): void {
    if (this.opening.length < FINGERPRINT_TOUCHES && touch.kind === 'kick') this.opening.push(touch);
    const { side, sequence, ...kick } = touch;
    if (side === this.side && sequence !== null) this.kicks.push({ ...kick, sequence, knownAt: this.cycle });
  }

  private watch(frame: Frame): void {
    const { recentBall, side } = this;
    const follow = this.inPlay ? 1 / TRAIL_CYCLES : 1 / 4;
    recentBall.x += (frame.ball.x - recentBall.x) * follow;
    recentBall.y += (frame.ball.y - recentBall.y) * follow;
    // A coach is not told the play mode when it joins, but play never goes on at time 0.
    if (!this.inPlay || frame.time === 0) this.lastStopped = frame.time;
    if (frame.time % SAMPLE_CYCLES !== 0 || Math.abs(frame.time - this.lastStopped) <= SETTLING_CYCLES)
      return;
    const hasBall = this.tracker.possession === side;
    const sample = shapeSample(frame, side, hasBall, recentBall);
    if (sample) this.shapes.push(sample);
    for (const player of frame.players) {
      if (player.side !== side) continue;
      const at = player.unum * 6 + (hasBall ? 3 : 0);
      this.positionSums[at]++;
      this.positionSums[at + 1] += attackSign(side) * player.x;
      this.positionSums[at + 2] += attackSign(side) * player.y;
    }
  }

  private meanPositions(): MeanPosition[] {
    const sums = this.positionSums;
    const place = (at: number) => ({
      x: Math.round((100 * sums[at + 1]) / sums[at]) / 100,
      y: Math.round((100 * sums[at + 2]) / sums[at]) / 100,
    });
    return Array.from({ length: 11 }, (_, index) => index + 1)
      .filter((unum) => sums[unum * 6] > 0 && sums[unum * 6 + 3] > 0)
      .map((unum) => ({ unum, attacking: place(unum * 6 + 3), defending: place(unum * 6) }));
  }
}
