import type { Runner } from '../../../player/runner.ts';
import { norm, type Point } from '../../../soccer/geometry.ts';
import { goalieReach } from './ball-play.ts';

/** Within this box before his body, a tackle succeeds at least every other time. Read off `tackleChance`. */
export const TACKLE_BOX = { ahead: 1.78, aside: 1.1 };
/** Metres beyond which more clearance tells nothing. */
export const CLEAR = 3;

/** A goalie after the command that he sends before he can see the kick. */
export class CommittedGoalie {
  /** By the number of commands since: where he drifts to, and the ground that dashes gain ahead, aside and back. */
  private readonly after: { x: number; y: number; ahead: number; aside: number; back: number }[] = [];

  constructor(private readonly runner: Runner) {}

  /** By how much a ball at (`x`, `y`) is beyond his hand, foot and tackle after `commands` more. */
  clearance(x: number, y: number, commands: number): number {
    const { headingX, headingY } = this.runner;
    const from = this.reachAfter(commands);
    const dx = x - from.x;
    const dy = y - from.y;
    const gap = norm(dx, dy);
    const ahead = dx * headingX + dy * headingY;
    const aside = Math.abs(dy * headingX - dx * headingY);
    const unturned = Math.max(
      ahead - TACKLE_BOX.ahead - from.ahead,
      aside - TACKLE_BOX.aside - from.aside,
      -ahead - from.back,
    );
    const turned = commands > 0 ? gap - TACKLE_BOX.ahead - this.reachAfter(commands - 1).ahead : CLEAR;
    return Math.min(unturned, turned, gap - goalieReach({ x, y }) - from.aside);
  }

  /** The least clearance of a ball on `path`, if he has `spare` commands before its first step. */
  along(path: Point[], spare = 0): number {
    let least = CLEAR;
    for (let cycle = 1; cycle < path.length; cycle++)
      least = Math.min(least, this.clearance(path[cycle].x, path[cycle].y, spare + cycle - 1));
    return least;
  }

  private reachAfter(commands: number) {
    const { runner, after } = this;
    while (after.length <= commands) {
      const { x, y } = runner.driftAfter(after.length);
      const gain = (angle: number) => runner.sidling(angle, after.length);
      after.push({ x, y, ahead: gain(0), aside: gain(90), back: gain(180) });
    }
    return after[commands];
  }
}
