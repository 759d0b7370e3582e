import { clamp } from '../../soccer/angles.ts';
import { distance, norm, PITCH, type Point } from '../../soccer/geometry.ts';
import type { Frame } from '../../soccer/observation.ts';
import { serverParamFrom } from '../../soccer/server-param.ts';
import { inAttackFrame, type Side } from '../../soccer/side.ts';

export const FEATURES = ['constant', 'goalDistance', 'goalSide', 'crowding', 'opening'] as const;

/** How a touch stood, in numbers that `featuresOf` explains. */
export type Features = Record<(typeof FEATURES)[number], number>;

/** Rates each possession of a match in turn. `scored` may bear only on the later ones. */
export type ThreatModel = (side: Side, touches: readonly Features[], scored: boolean) => number;

/** Fitted by scripts/fit-threat.ts on corpus and league, which docs/figures.md describes. */
export const THREAT_WEIGHTS: Features = {
  constant: 5.08,
  goalDistance: -0.139,
  goalSide: -0.99,
  crowding: -1.29,
  opening: 1.63,
};
/** The prior variance of a side's edge in log-odds. Chosen by cross-validation on the same matches. */
const EDGE_VARIANCE = 0.5;

/** Even an open goal is sometimes missed. Read from the best chances in the same matches. */
const CEILING = 0.94;

const GOAL: Point = { x: PITCH.halfLength, y: 0 };
/** None of those matches' goals came from farther away. */
const RANGE = 35;
const TARGETS = [-6.5, -4.3, -2.2, 0, 2.2, 4.3, 6.5];
/** A defender reaches this far at once, and from the second cycle on this much farther each cycle. */
const [REACH, PACE] = [1.2, 0.7];

/** By how many metres a full shot at `target` would pass beyond the reach of every opponent. */
function marginOf(ball: Point, target: Point, opponents: readonly Point[]): number {
  const { ball_decay: decay, ball_accel_max: speed } = serverParamFrom();
  const length = distance(ball, target) || 1;
  const [ux, uy] = [(target.x - ball.x) / length, (target.y - ball.y) / length];
  let margin = Infinity;
  for (const opponent of opponents) {
    const [dx, dy] = [opponent.x - ball.x, opponent.y - ball.y];
    const along = clamp(dx * ux + dy * uy, 0, length);
    const cycles = Math.log(Math.max(0.05, 1 - (along * (1 - decay)) / speed)) / Math.log(decay);
    margin = Math.min(
      margin,
      norm(dx - along * ux, dy - along * uy) - REACH - PACE * Math.max(0, cycles - 1),
    );
  }
  return margin;
}

/** Undefined for a touch out of range. Nothing here depends on what the player did with the ball. */
export function featuresOf(frame: Frame, side: Side): Features | undefined {
  const ball = inAttackFrame(frame.ball, side);
  const goalDistance = distance(ball, GOAL);
  if (goalDistance > RANGE) return undefined;
  const opponents: Point[] = [];
  let [between, crowding] = [0, 0];
  for (const player of frame.players) {
    if (player.side === side) continue;
    const place = inAttackFrame(player, side);
    opponents.push(place);
    if (!player.goalie && distance(place, GOAL) < goalDistance) between++;
    crowding += Math.exp(-distance(place, ball) / 5);
  }
  const opening = Math.max(...TARGETS.map((y) => marginOf(ball, { x: GOAL.x, y }, opponents)));
  return {
    constant: 1,
    goalDistance,
    goalSide: Math.log1p(between),
    crowding,
    opening: clamp(opening, -3, 3),
  };
}

export function logOdds(touch: Features, weights: Features): number {
  return FEATURES.reduce((sum, name) => sum + weights[name] * touch[name], 0);
}

/** The chance of a goal at these log-odds, and the factor that the ceiling puts on a logistic model's gradient. */
export function chanceAt(odds: number): { chance: number; gain: number } {
  const share = 1 / (1 + Math.exp(-odds));
  return { chance: CEILING * share, gain: (1 - share) / (1 - CEILING * share) };
}

/**
 * The log-odds of a goal are those of the possession's best touch, plus the side's edge in this match: how much
 * better than the average it has finished against this defence so far, as a Kalman filter estimates it.
 */
export function threatModel(weights = THREAT_WEIGHTS): ThreatModel {
  const edges = { l: { mean: 0, variance: EDGE_VARIANCE }, r: { mean: 0, variance: EDGE_VARIANCE } };
  return (side, touches, scored) => {
    const edge = edges[side];
    const best = touches.reduce((most, touch) => Math.max(most, logOdds(touch, weights)), -Infinity);
    const { chance, gain } = chanceAt(best + edge.mean);
    if (touches.length > 0) {
      edge.variance /= 1 + edge.variance * chance * (1 - chance) * gain ** 2;
      edge.mean += edge.variance * (Number(scored) - chance) * gain;
    }
    return chance;
  };
}
