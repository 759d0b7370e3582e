import { norm } from '../soccer/geometry.ts';
import { attackSign } from '../soccer/side.ts';
import type { Random } from '../support/random.ts';
import { angleOf, clamp, cos, RADIANS, sin, wrap } from '../soccer/angles.ts';
import type { BodyCommand } from '../soccer/command.ts';
import {
  catchLengths,
  dashRate,
  kickableArea,
  kickAwkwardness,
  kickRate,
  strideEffect,
  tackleChance,
  turnRate,
} from '../soccer/mechanics.ts';
import type { Physics } from '../soccer/server-param.ts';
import type { Disc, SimulatedPlayer } from './bodies.ts';

/** Carries out body commands, against the positions that the players were last shown. */
export class Actions {
  constructor(
    private readonly physics: Physics,
    private readonly ball: Disc,
    private readonly random: Random,
  ) {}

  perform(player: SimulatedPlayer, command: BodyCommand): void {
    switch (command.kind) {
      case 'dash':
        return this.dash(player, command.power, clamp(command.direction, -180, 180));
      case 'stride':
        return this.stride(player, {
          left: clamp(command.left, -180, 180),
          right: clamp(command.right, -180, 180),
        });
      case 'turn':
        return this.rotate(
          player,
          clamp(command.moment, -180, 180) * turnRate(player.type, norm(player.vx, player.vy)),
        );
      case 'kick':
        return this.kick(player, command.power, clamp(command.direction, -180, 180));
      case 'catch':
        return this.catch(player, command.direction);
      case 'tackle':
        return this.tackle(player, clamp(command.direction, -180, 180));
      case 'move':
        return player.place(command.x * attackSign(player.side), command.y * attackSign(player.side));
    }
  }

  private rotate(player: SimulatedPlayer, angle: number): void {
    player.body = wrap(player.body + angle * (1 + this.random.between(-player.noise, player.noise)));
  }

  private dash(player: SimulatedPlayer, askedPower: number, askedDirection: number): void {
    const { physics } = this;
    const power = clamp(askedPower, physics.min_dash_power, physics.max_dash_power);
    const step = physics.dash_angle_step;
    const direction = step > 0 ? step * Math.round(askedDirection / step) : askedDirection;
    const price = power < 0 ? -2 * power : power;
    if (price < 1e-5) return;

    // Short of stamina, the server gives the right leg the larger share, and the player veers.
    const paid = Math.min(price, player.stamina + player.type.extra_stamina);
    const left = (power * paid) / price;
    const right = clamp((2 * power * paid) / (paid + price), physics.min_dash_power, physics.max_dash_power);
    const rate = player.effort * dashRate(physics, player.type, direction);
    const acceleration = (rate * (left + right)) / 2;
    player.ax += acceleration * cos(player.body + direction);
    player.ay += acceleration * sin(player.body + direction);
    if (paid < price)
      this.rotate(player, (rate * (left - right) * cos(direction)) / (2 * player.radius) / RADIANS);
    player.stamina = Math.max(0, player.stamina - paid);
  }

  private stride(player: SimulatedPlayer, legs: { left: number; right: number }): void {
    const { physics } = this;
    const { type, effort, body } = player;
    const price = physics.max_dash_power;
    const paid = Math.min(price, player.stamina + type.extra_stamina);
    const right = (2 * price * paid) / (paid + price);
    const { ahead, aside, turn } = strideEffect(physics, type, legs, effort * paid, effort * right);
    player.ax += ahead * cos(body) - aside * sin(body);
    player.ay += ahead * sin(body) + aside * cos(body);
    this.rotate(player, turn);
    player.stamina = Math.max(0, player.stamina - paid);
  }

  private kick(player: SimulatedPlayer, askedPower: number, direction: number): void {
    const { physics, ball } = this;
    const { type } = player;
    player.swung = true;
    const distance = norm(ball.x - player.x, ball.y - player.y);
    if (distance > kickableArea(physics, type)) return;
    const power = clamp(askedPower, -physics.maxpower, physics.maxpower);
    const bearing = this.bearing(player);
    const placing = 0.5 + 0.25 * kickAwkwardness(physics, type, distance, bearing);
    const spread = (type.kick_rand * power) / physics.maxpower;
    this.strike(power * kickRate(physics, type, distance, bearing), player.body + direction, spread, placing);
    player.kicks++;
    player.touch = 'kick';
  }

  private tackle(player: SimulatedPlayer, direction: number): void {
    const { physics, ball } = this;
    player.frozenFor = physics.tackle_cycles;
    const distance = norm(ball.x - player.x, ball.y - player.y);
    const bearing = this.bearing(player);
    const chance = tackleChance(physics, distance * cos(bearing), distance * sin(bearing));
    if (!this.random.chance(chance)) return;
    const power = physics.max_tackle_power * (1 - Math.abs(direction) / 180) * (1 - Math.abs(bearing) / 360);
    const spread = player.type.kick_rand * physics.tackle_rand_factor;
    this.strike(power * physics.tackle_power_rate, player.body + direction, spread, 0.5 + 0.5 * chance);
    player.touch = 'tackle';
  }

  private strike(acceleration: number, angle: number, spread: number, placing: number): void {
    const { physics, ball, random } = this;
    const pace = 0.5 + (0.5 * norm(ball.vx, ball.vy)) / (physics.ball_speed_max * physics.ball_decay);
    const slip = random.next() * spread * (placing + pace);
    const slipAngle = random.between(-180, 180);
    ball.ax += acceleration * cos(angle) + slip * cos(slipAngle);
    ball.ay += acceleration * sin(angle) + slip * sin(slipAngle);
  }

  private catch(player: SimulatedPlayer, askedDirection: number): void {
    const { physics, ball } = this;
    if (!player.goalie || player.catchBan > 0) return;
    player.catchBan = physics.catch_ban_cycle;
    const direction = clamp(askedDirection, -physics.max_catch_angle, physics.max_catch_angle);
    const distance = norm(ball.x - player.x, ball.y - player.y);
    const bearing = this.bearing(player);
    const ahead = distance * cos(bearing - direction);
    const across = distance * sin(bearing - direction);
    const { certain, possible } = catchLengths(physics, player.type);
    if (ahead < 0 || ahead > possible || Math.abs(across) > physics.catchable_area_w / 2) return;

    const grip = ahead <= certain ? 1 : (possible - ahead) / (possible - certain);
    if (this.random.chance(physics.catch_probability * grip)) {
      const touching = player.radius + ball.radius + 1e-9;
      player.body = wrap(player.body + bearing);
      player.place(ball.x - touching * cos(player.body), ball.y - touching * sin(player.body));
      player.touch = 'catch';
    } else {
      const [x, y] = [cos(player.body + direction), sin(player.body + direction)];
      const along = ball.vx * x + ball.vy * y;
      ball.ax -= 2 * along * x;
      ball.ay -= 2 * along * y;
      player.touch = 'punch';
    }
  }

  private bearing(player: SimulatedPlayer): number {
    return wrap(angleOf(this.ball.x - player.x, this.ball.y - player.y) - player.body);
  }
}
