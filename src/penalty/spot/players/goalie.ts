import { distance, inAttackedArea, norm, PITCH } from '../../../soccer/geometry.ts';
import { attackSign, otherSide } from '../../../soccer/side.ts';
import { angleOf, clamp, cos, sin, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand, Command } from '../../../soccer/command.ts';
import { turnRate } from '../../../soccer/mechanics.ts';
import type { Player, Senses } from '../../../soccer/senses.ts';
import { readOrders, type Orders } from '../trainer/orders.ts';
import { WorldModel } from '../../../player/world-model.ts';
import { tryCatch } from '../../../player/catching.ts';
import { Foot } from '../../../player/foot.ts';
import { Runner } from '../../../player/runner.ts';
import { slide } from './slide.ts';

/** The study's goalie waits until the ball is faster than this. */
const SHOT_SPEED = 0.5;
/** An early start ends this far from his place, where his reach covers the post. */
const LONGEST_GUESS = 3.5;

/** One episode in goal, in a frame with that goal at +x. */
class GoalieEpisode {
  readonly world: WorldModel;
  /** His line runs across the line to the ball, and he faces along it. */
  private readonly heading: number;
  private phase: 'waiting' | 'guessing' | 'saving' = 'waiting';

  constructor(
    private readonly orders: Orders,
    sign: 1 | -1,
  ) {
    const { ball, goalie, facing, plan } = orders;
    this.heading = wrap(angleOf(ball.x - goalie.x, ball.y - goalie.y) - 90 * facing);
    this.world = new WorldModel(plan.way !== 0);
    this.world.reset(sign);
  }

  act(senses: Senses): Command {
    const { world } = this;
    world.update(senses);
    if (!world.located || world.ball.age === Infinity) return {};
    const body = this.move();
    return world.remember({ body, turnNeck: this.neckTurn(body) });
  }

  private move(): BodyCommand | undefined {
    const { world } = this;
    const { ball } = world;
    if (norm(ball.vx, ball.vy) > SHOT_SPEED) this.phase = 'saving';
    if (this.phase !== 'saving') return this.wait();
    if (Foot.reaches(world)) return tryCatch(world) ?? new Foot(world).fullKick(ball.y > 0 ? 160 : -160);
    return tryCatch(world) ?? slide(world) ?? this.chase();
  }

  private wait(): BodyCommand | undefined {
    const { world, heading } = this;
    const { ball, goalie, plan, facing } = this.orders;
    const error = wrap(heading - world.self.body);
    if (Math.abs(error) > 2) return Runner.self(world).turnBy(error);
    if (plan.way === 0) return undefined;
    if (world.others.some((player) => distance(player, ball) < plan.within)) this.phase = 'guessing';
    if (this.phase === 'waiting' || world.distanceTo(goalie) > LONGEST_GUESS) return undefined;
    return Runner.self(world).accelerate(plan.way * facing * cos(heading), plan.way * facing * sin(heading));
  }

  /** For a ball that will not cross his line. */
  private chase(): BodyCommand | undefined {
    const { ball } = this.world;
    const lead = Math.min(8, this.world.distanceTo(ball));
    const meeting = { x: ball.x + lead * ball.vx, y: ball.y + lead * ball.vy };
    return inAttackedArea(meeting) && meeting.x < PITCH.halfLength
      ? Runner.self(this.world).runAt(meeting, 15)
      : undefined;
  }

  /** Keeps the ball's next place in view. Whole degrees keep the neck's angle known exactly. */
  private neckTurn(command: BodyCommand | undefined): number {
    const { self, ball, physics, type } = this.world;
    const turned = command?.kind === 'turn' ? command.moment * turnRate(type, norm(self.vx, self.vy)) : 0;
    const toBall = angleOf(ball.x + ball.vx - self.x - self.vx, ball.y + ball.vy - self.y - self.vy);
    const wanted = clamp(wrap(toBall - self.body - turned), -physics.maxneckang, physics.maxneckang);
    return Math.abs(wanted - self.neck) < 3 ? 0 : Math.round(wanted - self.neck);
  }
}

/** The stock penalty goalie: catch, else clear, else slide along his line to the ball's path. */
export class SpotGoalie implements Player {
  private episode: GoalieEpisode | null = null;

  act(senses: Senses): Command {
    const said = senses.trainerSaid;
    if (said !== null) {
      const ended = this.episode?.world;
      const orders = readOrders(said);
      this.episode = orders && new GoalieEpisode(orders, attackSign(otherSide(senses.side)));
      if (!orders) {
        // The trainer cannot place a neck.
        ended?.update(senses);
        return { view: 'narrow', turnNeck: -(ended?.self.neck ?? 0) };
      }
    }
    return this.episode?.act(senses) ?? {};
  }
}
