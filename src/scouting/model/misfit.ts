import { CHANNELS, SHAPE_INDEX } from './channels.ts';
import { WEIGHT, type Rows } from './rows.ts';
import { residuals, type Surface } from './surface.ts';

const { targets: TARGETS, freedom: FREEDOM } = CHANNELS[SHAPE_INDEX];

/** A signature has two entries for each shape target: how far its residuals lean one way, and how large they are. */
const SIGNATURE_LENGTH = 2 * TARGETS;

/** How much an entry varies between long stretches of one team's play, before the user's matches adjust it. */
export const TYPICAL_VARIANCES = Float64Array.from({ length: SIGNATURE_LENGTH }, (_, entry) =>
  entry < TARGETS ? 0.028 : 0.018,
);

/** The mean of bounded functions of shape residuals. Another team leans and spreads in ways of its own. */
export class Signature {
  private readonly sums = new Float64Array(SIGNATURE_LENGTH);
  private readonly scratch = new Float64Array(TARGETS);
  count = 0;
  /** The rows' weights in all: less than their count where shapes were partly guessed. */
  weight = 0;

  constructor(private readonly surface: Surface) {}

  add(rows: Rows, from: number, to: number, step = 1): this {
    const { sums, scratch } = this;
    for (let row = from; row < to; row += step, this.count++) {
      this.weight += rows.data[row * rows.stride + WEIGHT];
      residuals(CHANNELS[SHAPE_INDEX], this.surface, rows, row, scratch);
      for (let t = 0; t < TARGETS; t++) {
        const growth = 1 + (scratch[t] * scratch[t]) / FREEDOM;
        sums[t] += scratch[t] / Math.sqrt(growth);
        sums[TARGETS + t] += Math.log(growth);
      }
    }
    return this;
  }

  means(): Float64Array {
    return this.sums.map((sum) => sum / Math.max(1, this.count));
  }
}

/** What a profile's own matches look like. */
export interface OwnSignature {
  signature: Float64Array;
  /** The evidence behind it, in whole matches. */
  matches: number;
}

/** With this many samples, chance moves a signature as much as the match itself does. */
const CHANCE_SAMPLES = 40;

/** Squared departures from a profile's own signature, scaled to what a long stretch and a rich profile would give. */
export function departures(seen: Signature, own: OwnSignature): Float64Array {
  const guesswork = seen.count > 0 ? (seen.count / seen.weight) ** 2 : 1;
  const allowance = guesswork * (1 + CHANCE_SAMPLES / seen.count) * (1 + 2 / own.matches);
  return seen.means().map((mean, entry) => (mean - own.signature[entry]) ** 2 / allowance);
}

/** About 1 for the profile's own team. */
export function misfit(seen: Signature, own: OwnSignature, variances: Float64Array): number {
  return (
    departures(seen, own).reduce((sum, square, entry) => sum + square / variances[entry], 0) /
    SIGNATURE_LENGTH
  );
}

const PRIOR_LOG_ODDS = Math.log(1 / 9);
/** The misfit at which a stranger is as likely as not, and how fast the odds turn around it. */
const [EVEN_MISFIT, STEEPNESS] = [2.7, 6];
/** With this many samples, the misfit counts as much as the prior. */
const PRIOR_SAMPLES = 25;

/** The probability that a team with this misfit to its likeliest profile is some other team. */
export function strangerProbability(misfit: number, samples: number): number {
  const seen = samples / (samples + PRIOR_SAMPLES);
  const logOdds =
    (1 - seen) * PRIOR_LOG_ODDS + seen * STEEPNESS * Math.log(Math.max(misfit, 0.1) / EVEN_MISFIT);
  return 1 / (1 + Math.exp(-logOdds));
}
