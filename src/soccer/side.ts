import type { Point } from './geometry.ts';

export type Side = 'l' | 'r';

export const SIDES: readonly Side[] = ['l', 'r'];

export function otherSide(side: Side): Side {
  return side === 'l' ? 'r' : 'l';
}

/** The factor on x and y between the server's frame and the attack frame, where `side` attacks towards +x. */
export function attackSign(side: Side): 1 | -1 {
  return side === 'l' ? 1 : -1;
}

/** A place in the server's frame, as `side` sees it when it attacks towards +x. */
export function inAttackFrame({ x, y }: Point, side: Side): Point {
  // Adding 0 turns -0 into 0.
  return { x: attackSign(side) * x + 0, y: attackSign(side) * y + 0 };
}
