import fitted from './usual-team.json' with { type: 'json' };

/**
 * What teams have in common, fitted by scripts/fit-usual-team.ts. It fills in what a thin profile has not shown,
 * and gives every profile one yardstick.
 */
export const USUAL_TEAM = {
  /** For each channel, the surface of all teams together. */
  coefficients: fitted.coefficients.map((values) => Float64Array.from(values)),
  /** One over the usual size of each shape residual. */
  inverseScales: Float64Array.from(fitted.inverseScales),
  /** The inverse covariance of a team's signature from match to match: its lower triangle, by rows. */
  precision: Float64Array.from(fitted.precision),
};
