import type { PlacesFit } from '../kick-off.ts';
import { otherHabitsFactor } from './habits.ts';
import { guessedShare, misfit, samplesIn, shapeDistance } from './signature.ts';
import { USUAL_UNSTEADINESS, type TeamModel } from './team-model.ts';

// The figures in this file were tuned on corpus and league, with profiles of one, two and more matches.

/** With this many samples, a misfit owes as much to the match as to chance. */
const SETTLING_SAMPLES = 60;
/** The log odds for each factor e of misfit, and the samples with which they are half as steep. */
const [STEEPNESS, HALF_STEEP] = [9, 8];
/** The most that a likeness of shape can count, in log odds. */
const MOST_CONFIRMATION = 7;
/** Stand-ins for missing players add this much to the log of a misfit, and leave this much of a confirmation. */
const SHORT_HANDED = { excess: 1, confirmation: 0.25 };

/** From 0 to 1: a profile of much less than a match can rule a team out, but cannot vouch for it. */
const trustIn = ({ matches }: TeamModel): number => Math.min(1, matches / 0.8) ** 2;

/** The log Bayes factor for "another team's shape" against "the profile's own". */
export function otherShapeLogFactor(seen: Float64Array, team: TeamModel): number {
  const samples = samplesIn(seen);
  const settled = samples / (samples + SETTLING_SAMPLES);
  // Chance explains a short stretch's misfit; a long one's comes from the two sides' choice of opponents.
  const expected =
    (team.unsteadiness / USUAL_UNSTEADINESS) ** 0.8 *
    (1 - settled + settled * (0.2 + 0.45 / Math.max(0.5, team.matches)));
  const excess = Math.log(Math.max(1e-9, misfit(seen, team.signature)) / expected);
  // The team's own excess is 0 ± 0.4. The nearest other team's is about 1 at first, and 2 after a half.
  const guessed = guessedShare(seen);
  const even = 0.45 + 0.7 * settled + SHORT_HANDED.excess * guessed;
  const most = MOST_CONFIRMATION * trustIn(team) * (1 - guessed * (1 - SHORT_HANDED.confirmation));
  const logFactor = ((STEEPNESS * samples) / (samples + HALF_STEEP)) * (excess - even);
  return Math.min(50, Math.max(-most, logFactor));
}

/**
 * The odds, before any play, that a team with such kick-off places has another shape than the profile. Relatives
 * may share their places, and a team may have new ones, so no odds are beyond what play can overturn.
 */
const OTHER_SHAPE_ODDS = { same: 0.012, expected: 0.03, open: 0.2, other: 3 };
/** Added for a profile that cannot vouch for a team. */
const THIN_PROFILE_ODDS = 0.04;
/** The odds that it has the profile's shape, and kicks in another way. */
const OTHER_HABITS_ODDS = 0.015;
/** The habits' variances err on the safe side. */
const HABITS_SHARPNESS = 1.25;

/** The probability that a team which is likelier this profile than any other is still some other team. */
export function strangerProbability(
  team: TeamModel,
  places: PlacesFit | 'expected',
  shapeLogFactor: number,
  habits?: Float64Array,
): number {
  const otherHabits = habits ? otherHabitsFactor(habits, team.habits, team.matches) ** HABITS_SHARPNESS : 1;
  const odds =
    (OTHER_SHAPE_ODDS[places] + THIN_PROFILE_ODDS * (1 - trustIn(team))) * Math.exp(shapeLogFactor) +
    OTHER_HABITS_ODDS * otherHabits;
  return odds / (1 + odds);
}

/** helios-base's variants mostly lie within this of it, and the competition teams from 0.9 on. */
const ALIKE = { distance: 0.85, samples: 20 };

/** The teams whose shape is much like the one seen, by index, the nearest first. */
export function alikeInShape(signatures: readonly Float64Array[]): number[] {
  const distances = signatures.map((seen) =>
    samplesIn(seen) < ALIKE.samples ? Infinity : shapeDistance(seen),
  );
  return [...distances.keys()]
    .filter((team) => distances[team] < ALIKE.distance)
    .sort((a, b) => distances[a] - distances[b]);
}
