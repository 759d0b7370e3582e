import type { Figure } from '../../player/runner.ts';
import { inAttackedArea, PITCH } from '../../soccer/geometry.ts';
import type { Motion } from '../../soccer/observation.ts';
import type { Random } from '../../support/random.ts';
import type { BodyCommand, Command } from '../../soccer/command.ts';
import { judgeBall } from '../../soccer/goal-line.ts';
import { type PlayerType, playerTypeFrom, serverParamFrom } from '../../soccer/server-param.ts';
import type { Player, Senses } from '../../soccer/senses.ts';
import type { SimulatedPlayer } from '../../simulator/bodies.ts';
import { Simulator } from '../../simulator/simulator.ts';
import { WorldModel } from '../../player/world-model.ts';
import { Duellist } from './players/duellist.ts';
import type { Brain } from './players/scene.ts';
import type { Ending, Role } from '../../soccer/shootout-rules.ts';

/** Cycles in which both stand and look before the kick. */
const READY_CYCLES = 2;

/** A type as the server draws them, within its bounds on top speed. */
function drawType(random: Random): PlayerType {
  const [decay, rate] = [random.between(0.3, 0.5), random.between(0.0048, 0.0068)];
  const [margin, effort] = [random.between(0.6, 0.8), random.between(0.8, 1)];
  const topSpeed = (100 * rate * effort) / (1 - decay);
  if (topSpeed < 0.8 || topSpeed > 1.05) return drawType(random);
  return playerTypeFrom({
    player_decay: decay,
    inertia_moment: 25 * decay - 5,
    dash_power_rate: rate,
    kickable_margin: margin,
    kick_rand: margin - 0.6,
    effort_max: effort,
    effort_min: effort - 0.4,
  });
}

const cyclesLeftAt = (time: number) => serverParamFrom().pen_taken_wait + READY_CYCLES - time;

/** Our own player, on ordinary senses. */
class SeeingPlayer implements Player {
  private readonly world = new WorldModel();
  readonly duellist: Duellist;

  constructor(
    private readonly brain: Brain,
    role: Role,
  ) {
    this.duellist = new Duellist(this.world, role, role === 'kicker' ? 'l' : 'r');
  }

  act(senses: Senses): Command {
    this.world.update(senses);
    const { time } = senses;
    return time < READY_CYCLES
      ? this.duellist.watching(undefined)
      : this.duellist.play(this.brain, cyclesLeftAt(time));
  }
}

/** An opponent, who sees the truth every `period` cycles and reckons in between. That is cheap, and errs on the strong side. */
class FullstatePlayer implements Player {
  self!: SimulatedPlayer;
  rival!: SimulatedPlayer;
  private ball: Motion = { x: 0, y: 0, vx: 0, vy: 0 };
  private seenRival: Figure = { x: 0, y: 0, vx: 0, vy: 0, body: 0 };

  constructor(
    private readonly brain: Brain,
    private readonly trueBall: Motion,
    private readonly period: number,
  ) {}

  act({ time, physics, type }: Senses): Command {
    const { self, rival, trueBall } = this;
    const sees = time % this.period === 0;
    const { x, y, vx, vy } = this.ball;
    const felt = self.touch !== null || (trueBall.x - self.x) ** 2 + (trueBall.y - self.y) ** 2 < 4;
    this.ball =
      sees || felt
        ? { x: trueBall.x, y: trueBall.y, vx: trueBall.vx, vy: trueBall.vy }
        : { x: x + vx, y: y + vy, vx: vx * physics.ball_decay, vy: vy * physics.ball_decay };
    if (sees) this.seenRival = { x: rival.x, y: rival.y, vx: rival.vx, vy: rival.vy, body: rival.body };
    if (time < READY_CYCLES) return {};
    const scene = {
      physics,
      type,
      self,
      ball: this.ball,
      rival: this.seenRival,
      rivalDown: rival.frozenFor > 0,
      cyclesLeft: cyclesLeftAt(time),
    };
    return { body: this.brain.act(scene) };
  }
}

/** One duel in the simulator, under the shoot-out's rules. `ours` plays `role`. A cycle is `think`, then `move`. */
export class EmbeddedDuel {
  private readonly simulator: Simulator;
  private readonly ours: SeeingPlayer;
  private readonly goalie: SimulatedPlayer;

  constructor(role: Role, ours: Brain, theirs: Brain, random: Random) {
    const simulator = (this.simulator = new Simulator(random));
    const { ball } = simulator;
    this.ours = new SeeingPlayer(ours, role);
    const opponent = new FullstatePlayer(theirs, ball, random.pick([1, 1, 2]));
    const player = (seat: Role) => (seat === role ? this.ours : opponent);
    const type = (usual: number) => (random.chance(usual) ? playerTypeFrom() : drawType(random));
    const kicker = simulator.add(player('kicker'), { side: 'l', unum: 2, type: type(0.5) });
    const goalie = simulator.add(player('goalie'), { side: 'r', unum: 1, goalie: true, type: type(0.8) });
    this.goalie = goalie;
    [opponent.self, opponent.rival] = role === 'kicker' ? [goalie, kicker] : [kicker, goalie];

    simulator.playOn = false;
    ball.place(PITCH.halfLength - serverParamFrom().pen_dist_x, 0);
    kicker.reset(ball.x - random.between(0.5, 0.8), random.between(-0.2, 0.2), random.between(-5, 5));
    const depth =
      serverParamFrom().pen_max_goalie_dist_x -
      random.between(0.1, role === 'kicker' && random.chance(0.2) ? 10 : 1);
    goalie.reset(PITCH.halfLength - depth, random.between(-0.4, 0.4), 180);
    for (const body of [kicker, goalie]) body.stamina *= random.between(0.75, 1);
  }

  think(): void {
    this.simulator.think();
  }

  /** Replaces what our player has just decided. */
  steer(body: BodyCommand | undefined): void {
    this.simulator.replaceCommand(this.ours, this.ours.duellist.watching(body));
  }

  /** The ending, if this cycle brings one. */
  move(): Ending | undefined {
    const { simulator, goalie } = this;
    const { ball, physics } = simulator;
    const from = { x: ball.x, y: ball.y };
    simulator.move();
    if (goalie.touch === 'kick') return 'kicked-away';
    if (goalie.touch === 'tackle') return 'tackled';
    if (goalie.touch) return inAttackedArea(from) ? 'caught' : 'goalie-foul';
    const verdict = judgeBall(physics, from, ball);
    if (verdict) return verdict === 'goal' ? 'goal' : 'wide';
    return cyclesLeftAt(simulator.time) > 0 ? undefined : 'out-of-time';
  }
}

export function playDuel(role: Role, ours: Brain, theirs: Brain, random: Random): Ending {
  const duel = new EmbeddedDuel(role, ours, theirs, random);
  for (;;) {
    duel.think();
    const ending = duel.move();
    if (ending) return ending;
  }
}
