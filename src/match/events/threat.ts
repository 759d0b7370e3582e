import { distance, norm, PITCH } from '../../soccer/geometry.ts';
import type { Frame } from '../../soccer/observation.ts';
import { inAttackFrame, type Side } from '../../soccer/side.ts';

/** A possession's threat, from the features of each of its touches. */
export type ThreatModel = (touches: readonly (readonly number[])[]) => number;

const WEIGHTS = [2.5, -0.25, 0];

export function touchFeatures({ ball }: Frame, side: Side): number[] {
  const place = inAttackFrame(ball, side);
  return [1, distance(place, { x: PITCH.halfLength, y: 0 }), norm(0, place.y)];
}

export const shippedThreat: ThreatModel = (touches) => {
  const peak = Math.max(
    ...touches.map((features) => features.reduce((sum, value, at) => sum + value * WEIGHTS[at], 0)),
  );
  return 1 / (1 + Math.exp(-peak));
};
