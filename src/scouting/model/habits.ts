import { CHANNELS, DIRECTION_INDEX, LENGTH_INDEX, type Play } from './channels.ts';
import { acrossOf, WEIGHT } from './rows.ts';
import { residuals } from './surface.ts';
import { USUAL_TEAM } from './usual-team.ts';

/** A weighted mean of how a team's kicks differ from the usual team's from the same places. */
interface Habit {
  channel: number;
  /** The residual: forwards and to the right for a direction. */
  target: number;
  /** A kick's weight by its y; a negative one turns the residual round. */
  lane: (y: number) => number;
  /** Standard deviations: from kick to kick, between a team's matches, and between teams. */
  kick: number;
  match: number;
  team: number;
}

/** The deviations were measured on corpus and league. */
const HABITS: Habit[] = [
  // Towards one wing. Near a touchline there is no choice left.
  {
    ...{ channel: DIRECTION_INDEX, target: 1, lane: (y) => Math.max(0, 1 - (y / 24) ** 2) },
    ...{ kick: 0.63, match: 0.03, team: 0.4 },
  },
  // Outwards, forwards, and far.
  { channel: DIRECTION_INDEX, target: 1, lane: (y) => Math.tanh(y / 8), kick: 0.63, match: 0.05, team: 0.2 },
  { channel: DIRECTION_INDEX, target: 0, lane: () => 1, kick: 0.63, match: 0.07, team: 0.25 },
  { channel: LENGTH_INDEX, target: 0, lane: () => 1, kick: 1.3, match: 0.17, team: 0.4 },
];

/** Each habit keeps three sums: of weighted residuals, of weights, and of squared weights. */
const SUMS = 3;

/** Adds the kicks from row `from` on. */
export function habitSums(
  { channels }: Play,
  from = 0,
  sums: Float64Array = new Float64Array(SUMS * HABITS.length),
): Float64Array {
  const scratch = new Float64Array(2);
  const inverseScales = Float64Array.of(1, 1);
  HABITS.forEach(({ channel, target, lane }, habit) => {
    const [design, rows] = [CHANNELS[channel], channels[channel]];
    // Every habit weighs kicks as their directions are weighed, or one long scrum would pass for a style.
    const { data, stride } = channels[DIRECTION_INDEX];
    const surface = { coefficients: USUAL_TEAM.coefficients[channel], inverseScales };
    for (let row = from; row < rows.count; row++) {
      residuals(design, surface, rows, row, scratch);
      const weight = data[row * stride + WEIGHT] * lane(acrossOf(design, rows, row));
      sums[SUMS * habit] += weight * scratch[target];
      sums[SUMS * habit + 1] += Math.abs(weight);
      sums[SUMS * habit + 2] += weight * weight;
    }
  });
  return sums;
}

/**
 * Sums a term over the habits that both have shown. It gets their squared difference, and the variance of that
 * difference for one team and for two.
 */
function sumOverHabits(
  seen: Float64Array,
  own: Float64Array,
  ownMatches: number,
  term: (squared: number, variance: number, wider: number) => number,
): number {
  let sum = 0;
  for (let habit = 0, at = 0; habit < HABITS.length; habit++, at += SUMS) {
    if (seen[at + 1] < 1e-6 || own[at + 1] < 1e-6) continue;
    const { kick, match, team } = HABITS[habit];
    const chance = seen[at + 2] / seen[at + 1] ** 2 + own[at + 2] / own[at + 1] ** 2;
    const variance = kick ** 2 * chance + match ** 2 * (1 + 1 / Math.max(1, ownMatches));
    sum += term((seen[at] / seen[at + 1] - own[at] / own[at + 1]) ** 2, variance, variance + team ** 2);
  }
  return sum;
}

/** The Bayes factor for "some one habit is another team's" against "all are the profile's". */
export function otherHabitsFactor(seen: Float64Array, own: Float64Array, ownMatches: number): number {
  const excess = sumOverHabits(
    seen,
    own,
    ownMatches,
    (squared, variance, wider) =>
      Math.sqrt(variance / wider) * Math.exp(Math.min(50, (squared / 2) * (1 / variance - 1 / wider))) - 1,
  );
  return (HABITS.length + excess) / HABITS.length;
}

/** How unlike two teams kick, in squared differences between teams. */
export function habitDistance(seen: Float64Array, own: Float64Array, ownMatches: number): number {
  return sumOverHabits(seen, own, ownMatches, (squared, _, wider) => squared / wider);
}
