export type Side = 'l' | 'r';

export const SIDES: readonly Side[] = ['l', 'r'];

export function otherSide(side: Side): Side {
  return side === 'l' ? 'r' : 'l';
}

/** The factor on x and y between the server's frame and the attack frame, where `side` attacks towards +x. */
export function attackSign(side: Side): 1 | -1 {
  return side === 'l' ? 1 : -1;
}
