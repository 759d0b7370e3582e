import { angleOf, cos, RADIANS, sin } from '../soccer/angles.ts';
import { LANDMARK_X, LANDMARK_Y } from '../soccer/landmarks.ts';
import type { Sight } from '../soccer/senses.ts';

/** A place and the direction of the face. */
export interface Pose {
  x: number;
  y: number;
  face: number;
}

const COSINES = Float64Array.from({ length: 361 }, (_, i) => cos(i - 180));
const SINES = Float64Array.from({ length: 361 }, (_, i) => sin(i - 180));
/** One over the variance of an angle rounded to whole degrees, in radians. */
const LINE_WEIGHT = 12 / RADIANS ** 2;

/**
 * Replaces `pose`, a guess, by the rigid motion that best lays the seen landmarks over their known places
 * (weighted Procrustes, in closed form). With p a landmark as seen, q its place and w one over its variance,
 * both centred on their weighted means, the face is the angle of Σ w (p·q, p×q). That vector's length is the
 * information on the angle, so a seen line adds to it directly. The guess enters with so little weight that
 * it decides only what the sight leaves open. `sign` is −1 for a mirrored frame. Returns the number of landmarks seen.
 */
export function localise(pose: Pose, sight: Sight, sign: number): number {
  const { count, index, distance, direction } = sight.landmarks;
  let total = 1e-4;
  let seenX = 0;
  let seenY = 0;
  let knownX = total * pose.x;
  let knownY = total * pose.y;
  let dot = cos(pose.face);
  let cross = sin(pose.face);
  for (let i = 0; i < count; i++) {
    const range = distance[i];
    const weight = 1 / (4e-4 + 1.7e-5 * range * range);
    const px = weight * range * COSINES[direction[i] + 180];
    const py = weight * range * SINES[direction[i] + 180];
    const qx = sign * LANDMARK_X[index[i]];
    const qy = sign * LANDMARK_Y[index[i]];
    total += weight;
    seenX += px;
    seenY += py;
    knownX += weight * qx;
    knownY += weight * qy;
    dot += px * qx + py * qy;
    cross += px * qy - py * qx;
  }
  dot -= (seenX * knownX + seenY * knownY) / total;
  cross -= (seenX * knownY - seenY * knownX) / total;

  const { line } = sight;
  if (line) {
    const face = line.outward - line.direction + (line.direction < 0 ? -90 : 90);
    // At a grazing angle the line's side is lost in the rounding.
    const weight = line.direction === 0 ? 0 : sign * LINE_WEIGHT;
    dot += weight * cos(face);
    cross += weight * sin(face);
  }
  const length = Math.sqrt(dot * dot + cross * cross);
  pose.face = angleOf(dot, cross);
  pose.x = (knownX - (dot * seenX - cross * seenY) / length) / total;
  pose.y = (knownY - (cross * seenX + dot * seenY) / length) / total;
  return count;
}
