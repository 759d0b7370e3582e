// The goalie's single steps, for play within a few metres of the ball.
import type { Runner } from '../../../player/runner.ts';
import { clamp, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { distance, type Point } from '../../../soccer/geometry.ts';
import { directionTo, guardPoint } from './ball-play.ts';
import { grabsAt } from './grabs.ts';
import type { Scene } from './scene.ts';

/** Farther than this from the kicker's next touch, running serves better than single steps. */
const CLOSE = 8;

// Untuned grids, from which the learner picks. A stride is [the leg that pushes more forwards, the other].
const DASHES = [0, 40, 90, 140, 180];
const STRIDES = [
  [0, 45],
  [0, 90],
  [0, 180],
  [90, 180],
];

/** Keeps pace with a dribbler. */
const JOG = 60;

/** The steps to one side: 1 for the right, −1 for the left. */
function stepsTo(side: number, { physics, strides }: Scene): BodyCommand[] {
  const power = physics.max_dash_power;
  const steps: BodyCommand[] = DASHES.map((angle) => ({ kind: 'dash', power, direction: side * angle }));
  if (!strides) return steps;
  for (const [fore, hind] of STRIDES)
    steps.push(
      { kind: 'stride', left: side * fore, right: side * hind },
      { kind: 'stride', left: side * hind, right: side * fore },
    );
  return steps;
}

/** Steps to the side on which the goal is open. */
export function footwork(scene: Scene, self: Runner, touch: Point): BodyCommand[] {
  const rest = self.driftAfter(2);
  const gap = distance(rest, touch);
  if (gap > CLOSE) return [];
  const place = guardPoint(touch, Math.min(gap, 3));
  const side = wrap(directionTo(rest, place) - self.figure.body) < 0 ? -1 : 1;
  return [...stepsTo(side, scene), { kind: 'dash', power: JOG, direction: 0 }];
}

/** The share of a full dash's stamina that a command takes. */
export function exertion(command: BodyCommand): number {
  return command.kind === 'dash' ? command.power / 100 : Number(command.kind === 'stride');
}

/**
 * The price of a full dash when he is fresh, and when he nears the level below which his recovery falls for good.
 * Set on simulated duels, so that one of 150 cycles seldom takes him there.
 */
const DASH_PRICE = { fresh: 0.002, spent: 0.035 };

/** One duel cannot teach this, since the price is paid in the next ones. */
export function staminaCost({ self, physics }: Scene, command: BodyCommand): number {
  const floor = physics.recover_dec_thr * physics.stamina_max;
  const used = clamp((physics.stamina_max - self.stamina) / (physics.stamina_max - floor), 0, 2);
  return exertion(command) * (DASH_PRICE.fresh + (DASH_PRICE.spent - DASH_PRICE.fresh) * used ** 3);
}

/** A step and a tackle together reach no farther. */
const POUNCE_REACH = 2.6;

/** The step or turn after which a ball at `next` is surest to be had, if any gives a chance. */
export function pounce(scene: Scene, self: Runner, next: Point): BodyCommand | undefined {
  const from = self.driftAfter(1);
  if (distance(from, next) > POUNCE_REACH) return undefined;
  const side = wrap(directionTo(from, next) - self.figure.body) < 0 ? -1 : 1;
  const commands = [self.dashTo(next, 1, 0), self.face(next), ...stepsTo(side, scene)];
  const chances = commands.map(
    (command) => grabsAt(scene, self.after(command).figure, next).at(0)?.chance ?? 0,
  );
  const best = Math.max(...chances);
  return best > 0 ? commands[chances.indexOf(best)] : undefined;
}
