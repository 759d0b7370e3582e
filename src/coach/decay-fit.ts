import type { Motion } from '../soccer/observation.ts';
import type { OfferedType } from './player-types.ts';

/** Two positions, each rounded to six digits or four decimals. */
const DISPLACEMENT_ERROR = 1.1e-4;

/** A shorter step fits nearly every type, and so proves nothing about whether the data are sound. */
const TELLING_STEP = 0.02;

const onGrid = (value: number, steps: number): boolean =>
  Math.abs(value * steps - Math.round(value * steps)) < 1e-6;

/** Binary logs count in 65,536ths; the wire gives six digits. */
const fineRounding = (value: number): number => (onGrid(value, 65_536) ? 1.6e-5 : 1e-6);

/** Text logs round velocities to four decimals. */
const velocityRounding = (value: number): number => (onGrid(value, 1e4) ? 5e-5 : fineRounding(value));

/** Whether one step could be that of a player with this decay, however coarsely the velocity was rounded. */
export function stepFits(from: Motion, to: Motion, decay: number): boolean {
  return (
    Math.abs(to.vx - decay * (to.x - from.x)) < 1.5e-4 && Math.abs(to.vy - decay * (to.y - from.y)) < 1.5e-4
  );
}

/**
 * The types that fit an unbroken run of one player's steps. The server moves a player by v and then shows
 * decay * v, so over a run the sum of the shown velocities is decay * (last position - first position).
 * The rounding of the positions between cancels, and every metre run makes the test sharper.
 */
export class DecayFit {
  tellingSteps = 0;
  /** Metres from where the run began. */
  reach = 0;
  private readonly sum = { x: 0, y: 0, squaredRounding: 0 };

  constructor(
    private readonly origin: Motion,
    public candidates: OfferedType[],
  ) {}

  /** Adds a step. No candidate is left after a collision, a move by the referee or a lost frame. */
  add(from: Motion, to: Motion): void {
    const step = Math.abs(to.x - from.x) + Math.abs(to.y - from.y);
    if (step === 0 && Math.abs(to.vx) + Math.abs(to.vy) < 1e-6) return;
    // Positions in whole centimetres come from a thinned log, and fit only by chance.
    if (step >= TELLING_STEP && !(onGrid(to.x, 100) && onGrid(to.y, 100))) this.tellingSteps++;
    const { sum } = this;
    sum.x += to.vx;
    sum.y += to.vy;
    sum.squaredRounding += Math.max(velocityRounding(to.vx), velocityRounding(to.vy)) ** 2;
    const dx = to.x - this.origin.x;
    const dy = to.y - this.origin.y;
    this.reach = Math.max(Math.abs(dx), Math.abs(dy));
    // 4.5 standard deviations of a sum of uniform rounding errors.
    const sumError = 2.6 * Math.sqrt(sum.squaredRounding);
    this.candidates = this.candidates.filter(({ player_decay: decay }) => {
      const tolerance = sumError + decay * DISPLACEMENT_ERROR + fineRounding(decay) * this.reach;
      return (
        stepFits(from, to, decay) &&
        Math.abs(sum.x - decay * dx) <= tolerance &&
        Math.abs(sum.y - decay * dy) <= tolerance
      );
    });
  }
}
