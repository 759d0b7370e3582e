export interface Point {
  x: number;
  y: number;
}

/** Metres. The origin is the centre spot, and +y points down the monitor, to an attacker's right. */
export const PITCH = {
  halfLength: 52.5,
  halfWidth: 34,
  goalHalfWidth: 7.01,
  penaltyAreaLength: 16.5,
  penaltyAreaHalfWidth: 20.16,
} as const;

/** Math.hypot guards against overflow, which makes it several times slower than this. */
export function norm(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(a: Point, b: Point): number {
  return norm(a.x - b.x, a.y - b.y);
}

/** Whether a point lies in the penalty area at the +x end. */
export function inAttackedArea({ x, y }: Point): boolean {
  return x >= PITCH.halfLength - PITCH.penaltyAreaLength && Math.abs(y) <= PITCH.penaltyAreaHalfWidth;
}
