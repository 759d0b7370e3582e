/** Angles are degrees everywhere, as on the wire, and grow from +x towards +y. */
export const RADIANS = Math.PI / 180;

/** The same direction within ±180. */
export function wrap(angle: number): number {
  return angle > 180 || angle < -180 ? angle - 360 * Math.round(angle / 360) : angle;
}

export function angleOf(x: number, y: number): number {
  return Math.atan2(y, x) / RADIANS;
}

export function cos(angle: number): number {
  return Math.cos(angle * RADIANS);
}

export function sin(angle: number): number {
  return Math.sin(angle * RADIANS);
}

export function clamp(value: number, low: number, high: number): number {
  return value < low ? low : value > high ? high : value;
}
