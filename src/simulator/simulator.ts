import type { Side } from '../soccer/side.ts';
import type { Random } from '../support/random.ts';
import { clamp } from '../soccer/angles.ts';
import type { Command } from '../soccer/command.ts';
import { serverParamFrom, playerTypeFrom, type Physics, type PlayerType } from '../soccer/server-param.ts';
import { VIEWS, type Player, type Senses } from '../soccer/senses.ts';
import { Actions } from './actions.ts';
import { Disc, SimulatedPlayer } from './bodies.ts';
import { resolveCollisions } from './collisions.ts';
import { Eyes } from './eyes.ts';
import { advance } from './motion.ts';
import { SimulatedSenses } from './simulated-senses.ts';

export interface Entrant {
  side: Side;
  unum: number;
  goalie?: boolean;
  type?: PlayerType;
  fullstate?: boolean;
}

interface Seat {
  player: Player;
  body: SimulatedPlayer;
  senses: Senses;
  command: Command;
}

/**
 * rcssserver's physics and senses, in the server's frame, with no referee: whoever calls `step`
 * places the ball and players, reads each player's `touch`, and judges the play.
 */
export class Simulator {
  readonly ball: Disc;
  readonly players: SimulatedPlayer[] = [];
  time = 0;
  /** The referee's words, which the players hear in the next step. */
  calls: string[] = [];
  trainerSaid: string | null = null;
  /** Outside play_on, the shoot-out included, the ball keeps its place in a collision. */
  playOn = true;
  private readonly seats: Seat[] = [];
  private readonly discs: Disc[];
  private readonly actions: Actions;

  constructor(
    private readonly random: Random,
    readonly physics: Physics = serverParamFrom(),
  ) {
    const { ball_size, ball_decay, ball_rand, ball_speed_max, ball_accel_max } = physics;
    this.ball = new Disc(ball_size, ball_decay, ball_rand, ball_speed_max, ball_accel_max);
    this.discs = [this.ball];
    this.actions = new Actions(physics, this.ball, random);
  }

  /** Returns the player's body, to be placed with `reset`. */
  add(
    player: Player,
    { side, unum, goalie = false, type = playerTypeFrom(), fullstate = false }: Entrant,
  ): SimulatedPlayer {
    const body = new SimulatedPlayer(side, unum, goalie, type, this.physics);
    const eyes = new Eyes(body, this.ball, this.players, this.random);
    this.seats.push({ player, body, senses: new SimulatedSenses(body, eyes, this, fullstate), command: {} });
    this.players.push(body);
    this.discs.push(body);
    return body;
  }

  /** One cycle: every player senses the same state and acts, then everything moves. A caught ball stops. */
  step(): void {
    this.think();
    this.move();
  }

  /** The first half of a step, after which a command can still be replaced. */
  think(): void {
    for (const seat of this.seats) seat.command = seat.player.act(seat.senses);
    if (this.calls.length > 0) this.calls = [];
    this.trainerSaid = null;
  }

  replaceCommand(player: Player, command: Command): void {
    for (const seat of this.seats) if (seat.player === player) seat.command = command;
  }

  move(): void {
    let caught = false;
    for (const { body, command } of this.seats) {
      this.obey(body, command);
      caught ||= body.touch === 'catch';
    }
    if (caught) this.ball.place(this.ball.x, this.ball.y);
    for (const disc of this.discs) advance(disc, this.random);
    resolveCollisions(this.discs, this.playOn ? null : this.ball);

    for (const body of this.players) {
      body.rest();
      const period = body.view === 'narrow' ? 1 : VIEWS[body.view].period;
      if (++body.cyclesUnseeing >= period) body.cyclesUnseeing = 0;
    }
    this.time++;
  }

  private obey(body: SimulatedPlayer, command: Command): void {
    body.touch = null;
    body.swung = false;
    if (command.body && body.frozenFor === 0) this.actions.perform(body, command.body);
    if (command.view) body.view = command.view;
    if (command.turnNeck) {
      const limit = this.physics.maxneckang;
      body.neck = clamp(body.neck + clamp(command.turnNeck, -180, 180), -limit, limit);
    }
  }
}
