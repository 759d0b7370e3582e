import { CHANNELS, SHAPE_INDEX } from './channels.ts';
import { NODE, TERMS, WEIGHT, type Rows } from './rows.ts';
import { residuals } from './surface.ts';
import { USUAL_TEAM } from './usual-team.ts';

const SHAPES = CHANNELS[SHAPE_INDEX];
const { targets: TARGETS, freedom: FREEDOM } = SHAPES;

/** A signature has two entries for each shape target: how far its residuals lean one way, and how large they are. */
export const SIGNATURE_LENGTH = 2 * TARGETS;
/** Sums of signatures end in their weight, and the part of it that short-handed shapes make up. */
const [SAMPLES, GUESSED] = [SIGNATURE_LENGTH, SIGNATURE_LENGTH + 1];

/** With this many samples, chance moves a signature as much as the match itself does. Tuned on corpus and league. */
const CHANCE_SAMPLES = 40;
/** A sample counts half where the profile has seen the ball about this often. Tuned on corpus and league. */
const HALF_SUPPORT = 2;

/** A profile's shape surface, and how many of its samples each node rests on. */
export interface ShapeSurface {
  coefficients: Float64Array;
  support: Float64Array;
}

const corners = [0, 1, SHAPES.rows, SHAPES.rows + 1];
const scratch = new Float64Array(TARGETS);

export function supportOf({ data, stride, count }: Rows): Float64Array {
  const support = new Float64Array(SHAPES.layers * SHAPES.columns * SHAPES.rows).fill(0.3);
  for (let at = 0; at < count * stride; at += stride)
    for (let i = 0; i < 4; i++) support[data[at + NODE] + corners[i]] += data[at + TERMS + i];
  return support;
}

/**
 * Sums bounded functions of some rows' residuals, in which another team leans and spreads in ways of its own.
 * They are on the usual team's scale, so that a loose profile does not fit everybody.
 */
export function signatureSums(
  { coefficients, support }: ShapeSurface,
  rows: Rows,
  from: number,
  to: number,
  sums: Float64Array = new Float64Array(GUESSED + 1),
): Float64Array {
  const surface = { coefficients, inverseScales: USUAL_TEAM.inverseScales };
  const { data, stride } = rows;
  for (let row = from, at = from * stride; row < to; row++, at += stride) {
    let doubt = 0;
    for (let i = 0; i < 4; i++) doubt += data[at + TERMS + i] / support[data[at + NODE] + corners[i]];
    const weight = data[at + WEIGHT] ** 2 / (1 + HALF_SUPPORT * doubt);
    residuals(SHAPES, surface, rows, row, scratch);
    for (let t = 0; t < TARGETS; t++) {
      const growth = 1 + (scratch[t] * scratch[t]) / FREEDOM;
      sums[t] += (weight * scratch[t]) / Math.sqrt(growth);
      sums[TARGETS + t] += weight * Math.log(growth);
    }
    sums[SAMPLES] += weight;
    if (data[at + WEIGHT] < 1) sums[GUESSED] += weight;
  }
  return sums;
}

export const samplesIn = (sums: Float64Array): number => sums[SAMPLES];

export const guessedShare = (sums: Float64Array): number => sums[GUESSED] / Math.max(1e-9, sums[SAMPLES]);

/** How a stretch of play departs from a profile's own, scaled to what a long stretch would give. */
export function departures(
  seen: Float64Array,
  own: Float64Array,
  out: Float64Array = new Float64Array(SIGNATURE_LENGTH),
): Float64Array {
  const [samples, ownSamples] = [Math.max(1e-9, seen[SAMPLES]), Math.max(1e-9, own[SAMPLES])];
  const allowance = Math.sqrt(1 + CHANCE_SAMPLES / samples);
  const [seenScale, ownScale] = [1 / (samples * allowance), 1 / (ownSamples * allowance)];
  for (let entry = 0; entry < out.length; entry++)
    out[entry] = seen[entry] * seenScale - own[entry] * ownScale;
  return out;
}

const departureScratch = new Float64Array(SIGNATURE_LENGTH);

/**
 * The squared Mahalanobis length of the departures, for each entry: about 1 for the team of a one-match profile.
 * What an opponent does to any team, such as pushing all of it back, counts for little.
 */
export function misfit(seen: Float64Array, own: Float64Array): number {
  const { precision } = USUAL_TEAM;
  const departure = departures(seen, own, departureScratch);
  let sum = 0;
  // Two rows of the triangle at a time share their reads, and their sums do not wait for each other.
  for (let i = 0, at = 0; i < departure.length; at += 2 * i + 3, i += 2) {
    const next = at + i + 1;
    let first = 0;
    let second = 0;
    for (let j = 0; j < i; j++) {
      first += precision[at + j] * departure[j];
      second += precision[next + j] * departure[j];
    }
    second += precision[next + i] * departure[i];
    sum += departure[i] * (2 * first + precision[at + i] * departure[i]);
    sum += departure[i + 1] * (2 * second + precision[next + i + 1] * departure[i + 1]);
  }
  return sum / SIGNATURE_LENGTH;
}

/** How far the players stand from where the profile would put them: the mean of the size entries. */
export function shapeDistance(seen: Float64Array): number {
  const sizes = seen.subarray(TARGETS, SAMPLES).reduce((sum, size) => sum + size, 0);
  return sizes / TARGETS / Math.max(1e-9, seen[SAMPLES]);
}
