import type { Figure } from '../../../player/runner.ts';
import type { Motion } from '../../../soccer/observation.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import type { Physics, PlayerType } from '../../../soccer/server-param.ts';

/** What a player believes in one cycle of a duel. The goal in use is at +x, for kicker and goalie alike. */
export interface Scene {
  physics: Physics;
  type: PlayerType;
  self: Figure & { stamina: number; effort: number; catchBan: number; frozenFor: number };
  ball: Motion;
  rival: Figure;
  /** The rival is seen on the ground after a tackle. */
  rivalDown?: boolean;
  /** The server takes a dash for each leg. */
  strides?: boolean;
  cyclesLeft: number;
}

/** Plays one duel, from the first kick on. */
export interface Brain {
  act(scene: Scene): BodyCommand | undefined;
}
