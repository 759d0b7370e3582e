import { distance, PITCH } from '../../../soccer/geometry.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { Foot } from '../../../player/foot.ts';
import { GOAL } from './ball-play.ts';
import { chase } from './dribbling.ts';
import type { Brain, Scene } from './scene.ts';

/** For servers that forbid a second kick: one full shot inside the post that the goalie is farther from. */
export class OneKick implements Brain {
  private kicked = false;

  act(scene: Scene): BodyCommand | undefined {
    if (this.kicked) return undefined;
    if (!Foot.reaches(scene)) return chase(scene, 0);
    this.kicked = true;
    const foot = new Foot(scene);
    const width = PITCH.goalHalfWidth - Math.min(3, 0.09 * distance(scene.ball, GOAL));
    return foot.kick(foot.shot({ x: GOAL.x, y: scene.rival.y > 0 ? -width : width }));
  }
}
