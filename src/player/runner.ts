import { norm, type Point } from '../soccer/geometry.ts';
import { angleOf, clamp, cos, RADIANS, sin, wrap } from '../soccer/angles.ts';
import type { BodyCommand } from '../soccer/command.ts';
import { dashRate, strideEffect, turnRate } from '../soccer/mechanics.ts';
import type { Motion } from '../soccer/observation.ts';
import { type Physics, type PlayerType, playerTypeFrom } from '../soccer/server-param.ts';

export interface Figure extends Motion {
  /** Degrees. */
  body: number;
}

/** What a player knows of his own body. A world model is one. */
export interface OwnBody {
  self: Figure & { effort: number };
  physics: Physics;
  type: PlayerType;
}

/** No plan looks further ahead than this many cycles. */
export const HORIZON = 30;

/** A rival's type is not known, so type 0 stands for all. */
const USUAL_TYPE = playerTypeFrom();

/** A tackle is likely to reach a ball this far away, within this angle of the body. Read off `tackleChance`. */
const TACKLE = { reach: 1.7, angle: 25 };

/** How far a velocity of 1 carries in so many cycles. */
export function carry(decay: number, cycles: number): number {
  let sum = 0;
  for (let left = cycles; left > 0; left--) sum = 1 + decay * sum;
  return sum;
}

/** Predicts where a player can be, and steers there. Angles are measured from the body, and are never negative. */
export class Runner {
  readonly headingX: number;
  readonly headingY: number;
  /** Degrees, at the present speed. */
  private readonly greatestTurn: number;

  constructor(
    readonly figure: Figure,
    private readonly physics: Physics,
    private readonly type: PlayerType = USUAL_TYPE,
    private readonly effort = 1,
  ) {
    this.headingX = cos(figure.body);
    this.headingY = sin(figure.body);
    this.greatestTurn = 180 * turnRate(type, norm(figure.vx, figure.vy));
  }

  static self({ self, physics, type }: OwnBody): Runner {
    return new Runner(self, physics, type, self.effort);
  }

  get topSpeed(): number {
    return this.push(0) / (1 - this.type.player_decay);
  }

  /** Where the player coasts to. */
  driftAfter(cycles: number): Point {
    const { x, y, vx, vy } = this.figure;
    const share = carry(this.type.player_decay, Math.min(cycles, 6));
    return { x: x + vx * share, y: y + vy * share };
  }

  angleTo(dx: number, dy: number, distance: number): number {
    return Math.acos(clamp((dx * this.headingX + dy * this.headingY) / (distance + 1e-9), -1, 1)) / RADIANS;
  }

  /** The ground that `cycles` commands gain at `angle`, beyond the drift, with or without turning first. */
  range(angle: number, cycles: number): number {
    return cycles <= 0 ? 0 : Math.max(this.sidling(angle, cycles), this.turning(angle, cycles));
  }

  /** How far away a ball at `angle` can be tackled after `cycles` commands. The body must face it by then. */
  tackleRange(angle: number, cycles: number): number {
    const turns = angle < TACKLE.angle ? 0 : angle < this.greatestTurn + TACKLE.angle ? 1 : 2;
    return turns > cycles ? 0 : TACKLE.reach + this.sidling(0, cycles - turns);
  }

  /** The distance still left to `point` after `cycles`, of which `commands` are spent on getting there. */
  shortfall(point: Point, cycles: number, commands = cycles): number {
    const from = this.driftAfter(cycles);
    const dx = point.x - from.x;
    const dy = point.y - from.y;
    const distance = norm(dx, dy);
    return distance - this.range(this.angleTo(dx, dy, distance), commands);
  }

  /** As `shortfall`, but to a tackle at `point`. */
  tackleShortfall(point: Point, cycles: number): number {
    const from = this.driftAfter(cycles);
    const dx = point.x - from.x;
    const dy = point.y - from.y;
    const distance = norm(dx, dy);
    return distance - this.tackleRange(this.angleTo(dx, dy, distance), cycles);
  }

  /** The first command of the best way to be `within` a distance of `point` in `cycles`; none if coasting does. */
  runTo(point: Point, cycles: number, within: number): BodyCommand | undefined {
    const { bearing, distance } = this.course(point, cycles);
    const needed = distance - within;
    if (needed <= 0) return undefined;
    const angle = Math.abs(bearing);
    const sidling = this.sidling(angle, cycles);
    return sidling < needed && sidling < this.turning(angle, cycles)
      ? this.turnBy(bearing)
      : this.dashTo(point, cycles, within);
  }

  /** The first command of the quickest way to `point`; none once there. */
  goTo(point: Point, within: number): BodyCommand | undefined {
    let cycles = 1;
    while (cycles < 10 && this.shortfall(point, cycles) > within) cycles++;
    return this.runTo(point, cycles, within);
  }

  /** Turns to a point that is more than `tolerance` degrees off, and otherwise dashes straight on at full power. */
  runAt({ x, y }: Point, tolerance: number): BodyCommand {
    const bearing = wrap(angleOf(x - this.figure.x, y - this.figure.y) - this.figure.body);
    return Math.abs(bearing) > tolerance ? this.turnBy(bearing) : this.dash(0, 1);
  }

  /** As `runTo`, without ever turning. */
  dashTo(point: Point, cycles: number, within: number): BodyCommand {
    const { bearing, distance } = this.course(point, cycles);
    const gain = this.push(bearing) * carry(this.type.player_decay, cycles);
    return this.dash(bearing, (distance - within) / gain);
  }

  /** The dash that comes nearest to this acceleration. */
  accelerate(x: number, y: number): BodyCommand {
    const bearing = wrap(angleOf(x, y) - this.figure.body);
    return this.dash(bearing, norm(x, y) / this.push(bearing));
  }

  /** The first command on the way to a tackle at `point`. */
  lungeAt(point: Point, cycles: number): BodyCommand {
    const { bearing } = this.course(point, cycles);
    return Math.abs(bearing) < TACKLE.angle ? this.dashTo(point, cycles, 0.7) : this.turnBy(bearing);
  }

  face(point: Point, offset = 0): BodyCommand {
    return this.turnBy(wrap(this.course(point, 1).bearing + offset));
  }

  turnBy(angle: number): BodyCommand {
    return { kind: 'turn', moment: clamp((180 * angle) / this.greatestTurn, -180, 180) };
  }

  /** The acceleration of a full dash at `angle`. */
  push(angle: number): number {
    return this.effort * this.physics.max_dash_power * dashRate(this.physics, this.type, angle);
  }

  /** The same player a cycle later, without noise. */
  after(command: BodyCommand | undefined): Runner {
    const { physics, type } = this;
    let { vx, vy, body } = this.figure;
    if (command?.kind === 'turn') body = wrap(body + (command.moment * this.greatestTurn) / 180);
    if (command?.kind === 'dash') {
      const gain = (this.push(command.direction) * command.power) / physics.max_dash_power;
      vx += gain * cos(body + command.direction);
      vy += gain * sin(body + command.direction);
    }
    if (command?.kind === 'stride') {
      const { ahead, aside, turn } = strideEffect(
        physics,
        type,
        command,
        this.effort * physics.max_dash_power,
      );
      vx += ahead * this.headingX - aside * this.headingY;
      vy += ahead * this.headingY + aside * this.headingX;
      body = wrap(body + turn);
    }
    const { x, y } = this.figure;
    const figure = { x: x + vx, y: y + vy, vx: vx * type.player_decay, vy: vy * type.player_decay, body };
    return new Runner(figure, physics, type, this.effort);
  }

  private course(point: Point, cycles: number): { bearing: number; distance: number } {
    const from = this.driftAfter(cycles);
    const dx = point.x - from.x;
    const dy = point.y - from.y;
    return { bearing: wrap(angleOf(dx, dy) - this.figure.body), distance: norm(dx, dy) };
  }

  private dash(direction: number, shareOfPower: number): BodyCommand {
    return { kind: 'dash', power: this.physics.max_dash_power * clamp(shareOfPower, 0, 1), direction };
  }

  /** n dashes cover a(n − d(1 − dⁿ)/(1 − d))/(1 − d) at decay d. Three terms of the lag are enough. */
  sidling(angle: number, dashes: number): number {
    if (dashes <= 0) return 0;
    const decay = this.type.player_decay;
    const lag =
      decay * (Math.min(dashes, 1) + decay * (clamp(dashes - 1, 0, 1) + decay * clamp(dashes - 2, 0, 1.5)));
    return (this.push(angle) * (dashes - lag)) / (1 - decay);
  }

  private turning(angle: number, cycles: number): number {
    const left = angle - this.greatestTurn;
    if (left <= 0) return this.sidling(0, cycles - 1);
    return Math.max(this.sidling(left, cycles - 1), this.sidling(0, cycles - 2));
  }
}
