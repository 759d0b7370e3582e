import { norm, type Point } from '../soccer/geometry.ts';
import { angleOf, clamp, wrap } from '../soccer/angles.ts';
import type { BodyCommand } from '../soccer/command.ts';
import { dashRate, kickableArea, turnRate } from '../soccer/mechanics.ts';
import type { WorldModel } from './world-model.ts';

/** The usual error in the distance of a ball at the feet. */
const REACH_MARGIN = 0.06;

export function canKick(world: WorldModel): boolean {
  return world.distanceTo(world.ball) < kickableArea(world.physics, world.type) - REACH_MARGIN;
}

export function turnBy({ self, type }: WorldModel, angle: number): BodyCommand {
  return { kind: 'turn', moment: clamp(angle / turnRate(type, norm(self.vx, self.vy)), -180, 180) };
}

/** The dash that comes nearest to this acceleration, without turning. */
export function accelerate({ self, physics, type }: WorldModel, x: number, y: number): BodyCommand {
  const direction = wrap(angleOf(x, y) - self.body);
  const power = norm(x, y) / (self.effort * dashRate(physics, type, direction));
  return { kind: 'dash', power: Math.min(power, physics.max_dash_power), direction };
}

/** Turns to face a point if it is more than `tolerance` off, and otherwise runs at it. */
export function runAt(world: WorldModel, point: Point, tolerance: number): BodyCommand {
  const bearing = world.bearingTo(point);
  if (Math.abs(bearing) > tolerance) return turnBy(world, bearing);
  return { kind: 'dash', power: world.physics.max_dash_power, direction: 0 };
}

export function kickTowards({ self, physics }: WorldModel, angle: number): BodyCommand {
  return { kind: 'kick', power: physics.maxpower, direction: wrap(angle - self.body) };
}
