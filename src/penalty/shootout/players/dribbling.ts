import { distance, type Point } from '../../../soccer/geometry.ts';
import { cos, sin, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { kickableArea } from '../../../soccer/mechanics.ts';
import { intercept, rollOut } from './ball-play.ts';
import { Runner } from '../../../player/runner.ts';
import type { Scene } from './scene.ts';

/** The distance at which the ball is best received: clear of the body, and well within reach. */
const AT_FOOT = 0.65;

/** Where to put the ball so as to meet it after `cycles`, the first spent on the kick and the rest running in `direction`. */
export function meetingPoint(runner: Runner, direction: number, cycles: number): Point {
  const { x, y } = runner.driftAfter(cycles);
  const angle = Math.abs(wrap(direction - runner.figure.body));
  const length = 0.95 * runner.after(undefined).range(angle, cycles - 1) + AT_FOOT;
  return { x: x + length * cos(direction), y: y + length * sin(direction) };
}

/** Whether the ball will still be within reach in the next cycle if it is left alone. */
export function staysAtFoot({ ball, self, physics, type }: Scene): boolean {
  const gap = distance(
    { x: ball.x + ball.vx, y: ball.y + ball.vy },
    { x: self.x + self.vx, y: self.y + self.vy },
  );
  return gap < kickableArea(physics, type) - 0.15;
}

/** The run that meets the ball in just `cycles`, if it can still be made. */
export function runOn(scene: Scene, cycles: number): BodyCommand | undefined {
  const point = rollOut(scene.ball, scene.physics.ball_decay, cycles).at(cycles);
  const runner = Runner.self(scene);
  if (cycles < 1 || !point) return undefined;
  if (runner.shortfall(point, cycles) > kickableArea(scene.physics, scene.type) - 0.15) return undefined;
  return runner.runTo(point, cycles, AT_FOOT) ?? runner.face(point);
}

/** Follows the ball to the meeting planned `cycles` from now, or else to the earliest one. */
export function chase(scene: Scene, cycles: number): BodyCommand {
  const { ball, physics, type } = scene;
  return (
    runOn(scene, cycles) ??
    intercept(Runner.self(scene), rollOut(ball, physics.ball_decay), kickableArea(physics, type) - 0.2)
  );
}
