import { norm, type Point } from '../soccer/geometry.ts';
import type { Motion } from '../soccer/observation.ts';
import { angleOf, clamp, cos, sin, wrap } from '../soccer/angles.ts';
import type { Command } from '../soccer/command.ts';
import { kickRate, strideEffect, turnRate } from '../soccer/mechanics.ts';
import { playerTypeFrom, serverParamFrom, type Physics } from '../soccer/server-param.ts';
import type { BodySense, FullState, Senses } from '../soccer/senses.ts';
import { localise, type Pose } from './localise.ts';
import { OtherPlayers, type TrackedPlayer } from './other-players.ts';
import { Track } from './track.ts';

/** A correction of the own position beyond this is a real move, by a collision or the referee. */
const JITTER = 0.5;

class Self implements Motion, Pose {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  body = 0;
  neck = 0;
  face = 0;
  stamina = 0;
  effort = 1;
  frozenFor = 0;
  /** Cycles until a catch is allowed again. */
  catchBan = 0;
}

/**
 * What a player believes, from its senses and its own commands. Call `update` at the start of every cycle
 * and `remember` with the command sent. Commands are relative to the body, so they suit either frame.
 */
export class WorldModel {
  readonly self = new Self();
  readonly ball = new Track();
  physics: Physics = serverParamFrom();
  type = playerTypeFrom();
  strides = false;
  /** False until the first sight. */
  located = false;
  /** In the last sight. Facing away from the pitch shows none, and the own place is then a guess. */
  landmarksSeen = 0;
  private sign: 1 | -1 = 1;
  private readonly tracked = new OtherPlayers();
  private last: Command = {};
  private kicks = 0;

  /** Following the other players is about half the work, so a player who has no use for them can leave it out. */
  constructor(private readonly watchPlayers = true) {}

  get others(): readonly TrackedPlayer[] {
    return this.tracked.all;
  }

  /** Forgets where everything is. With `sign` −1 the world is turned half round, so that the left goal lies at +x. */
  reset(sign: 1 | -1 = this.sign): void {
    const { self } = this;
    self.x = self.y = self.vx = self.vy = self.body = self.face = self.catchBan = 0;
    this.sign = sign;
    this.located = false;
    this.landmarksSeen = 0;
    this.last = { turnNeck: this.last.turnNeck };
    this.ball.forget();
    this.tracked.all = [];
  }

  update(senses: Senses): void {
    this.physics = senses.physics;
    this.type = senses.type;
    this.strides = senses.strides ?? false;
    const { body, fullstate } = senses;
    this.predictBall(body);
    this.tracked.predict();
    this.feel(body);
    if (fullstate) this.know(fullstate, senses);
    else this.look(senses, body);
    this.last = {};
  }

  /** Returns `command`, for `return world.remember(...)`. */
  remember(command: Command): Command {
    this.last = command;
    return command;
  }

  distanceTo({ x, y }: Point): number {
    return norm(x - this.self.x, y - this.self.y);
  }

  /** The direction of a point from the body. */
  bearingTo({ x, y }: Point): number {
    return wrap(angleOf(x - this.self.x, y - this.self.y) - this.self.body);
  }

  private predictBall(sense: BodySense): void {
    const { ball, physics, self } = this;
    const command = this.last.body;
    let push = (physics.ball_rand ** 2 * (ball.vx ** 2 + ball.vy ** 2)) / 6 + 1e-5;
    if (command?.kind === 'kick' && sense.kicks > this.kicks) {
      const rate = kickRate(physics, this.type, this.distanceTo(ball), this.bearingTo(ball));
      const gain = rate * clamp(command.power, -physics.maxpower, physics.maxpower);
      ball.vx += gain * cos(self.body + command.direction);
      ball.vy += gain * sin(self.body + command.direction);
      const capped = Math.min(1, physics.ball_speed_max / norm(ball.vx, ball.vy));
      ball.vx *= capped;
      ball.vy *= capped;
      push += 1.5e-3 * gain ** 2;
    }
    this.kicks = sense.kicks;
    ball.predict(physics.ball_decay, push);
  }

  /** Carries the body's own state through the last command. */
  private feel(sense: BodySense): void {
    const { self, physics } = this;
    const { body: command, turnNeck = 0 } = this.last;
    if (self.frozenFor === 0) {
      if (command?.kind === 'turn') {
        self.body += clamp(command.moment, -180, 180) * turnRate(this.type, norm(self.vx, self.vy));
      }
      if (command?.kind === 'stride')
        self.body += strideEffect(physics, this.type, command, self.effort * physics.max_dash_power).turn;
      if (command?.kind === 'catch' && self.catchBan === 0) self.catchBan = physics.catch_ban_cycle;
    }
    if (self.catchBan > 0) self.catchBan--;
    // The sensed angle is cut to whole degrees, while the commanded one is exact.
    const neck = clamp(self.neck + turnNeck, -physics.maxneckang, physics.maxneckang);
    self.neck = Math.abs(neck - sense.neck) < 1.05 ? neck : sense.neck;
    self.face = wrap(self.body + self.neck);
    self.stamina = sense.stamina;
    self.effort = sense.effort;
    self.frozenFor = sense.frozenFor;
  }

  private look({ sight }: Senses, sense: BodySense): void {
    const { self, ball } = this;
    const [fromX, fromY] = [self.x, self.y];
    if (sight) this.landmarksSeen = localise(self, sight, this.sign);
    self.body = wrap(self.face - self.neck);
    const heading = self.face + sense.speedDirection + Math.sign(sense.speedDirection) / 2;
    self.vx = sense.speed === 0 ? 0 : sense.speed * cos(heading);
    self.vy = sense.speed === 0 ? 0 : sense.speed * sin(heading);
    // The velocity after decay gives away the step just made; a collision has also multiplied it by −0.1.
    const stride = (sense.collided ? -5 : 1) / this.type.player_decay;
    const [reckonedX, reckonedY] = [fromX + self.vx * stride, fromY + self.vy * stride];
    if (!sight) {
      self.x = reckonedX;
      self.y = reckonedY;
      return;
    }
    // Everything is seen from here, so the jitter of the own position must not pass for the others' motion.
    const [dx, dy] = [self.x - reckonedX, self.y - reckonedY];
    if (!sense.collided && norm(dx, dy) < JITTER) {
      ball.x += dx;
      ball.y += dy;
      for (const player of this.others) {
        player.x += dx;
        player.y += dy;
      }
    }
    this.located = true;
    const seenBall = sight.ball;
    if (seenBall) ball.observe(seenBall, self, self.face, this.physics.ball_decay);
    if (this.watchPlayers) this.tracked.observe(sight.players, self, self.face);
  }

  private know({ ball, players }: FullState, { side, unum }: Senses): void {
    const { self, sign } = this;
    this.landmarksSeen = Infinity;
    this.ball.know(ball, sign);
    for (const player of players) {
      if (player.side !== side || player.unum !== unum) {
        if (this.watchPlayers) this.tracked.know(player, sign);
        continue;
      }
      self.x = sign * player.x;
      self.y = sign * player.y;
      self.vx = sign * player.vx;
      self.vy = sign * player.vy;
      self.body = sign > 0 ? player.body : wrap(player.body + 180);
      self.neck = player.neck;
      self.face = wrap(self.body + self.neck);
      this.located = true;
    }
  }
}
