import type { Brain, Scene } from '../players/scene.ts';

/** A brain that only notes the scene, so that the decision can be made outside, after the player's turn. */
export class Steering implements Brain {
  private scene: Scene | undefined;

  act(scene: Scene): undefined {
    this.scene = scene;
  }

  /** The scene that waits for a decision, if any. It is a copy, since a player's beliefs change in place. */
  take(): Scene | undefined {
    const { scene } = this;
    this.scene = undefined;
    if (!scene) return undefined;
    const { x, y, vx, vy } = scene.ball;
    return { ...scene, self: { ...scene.self }, ball: { x, y, vx, vy } };
  }
}
