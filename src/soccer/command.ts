export type ViewWidth = 'narrow' | 'normal' | 'wide';

/** Directions are from the body. The server clamps them to ±180 and does not wrap them. */
export type BodyCommand =
  | { kind: 'dash' | 'kick'; power: number; direction: number }
  /** A full dash with each leg in its own direction, which also turns the body. It needs server 19. */
  | { kind: 'stride'; left: number; right: number }
  | { kind: 'turn'; moment: number }
  | { kind: 'catch' | 'tackle'; direction: number }
  /** In the team's own attack frame. The real server allows it only before a kick-off. */
  | { kind: 'move'; x: number; y: number };

/** All that a player does in one cycle. An empty command stands still. */
export interface Command {
  body?: BodyCommand;
  turnNeck?: number;
  view?: ViewWidth;
}
