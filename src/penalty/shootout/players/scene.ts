import type { Motion } from '../../../field/observation.ts';
import type { BodyCommand } from '../../model/command.ts';
import type { Physics, PlayerType } from '../../model/physics.ts';

export interface Figure extends Motion {
  /** Degrees. */
  body: number;
}

/** What a player believes in one cycle of a duel. The goal in use is at +x, for kicker and goalie alike. */
export interface Scene {
  physics: Physics;
  type: PlayerType;
  self: Figure & { stamina: number; effort: number; catchBan: number; frozenFor: number };
  ball: Motion;
  rival: Figure;
  cyclesLeft: number;
}

/** Plays one duel, from the first kick on. */
export interface Brain {
  act(scene: Scene): BodyCommand | undefined;
}

export type Role = 'kicker' | 'goalie';

export const ROLES: readonly Role[] = ['kicker', 'goalie'];

export function otherRole(role: Role): Role {
  return role === 'kicker' ? 'goalie' : 'kicker';
}
