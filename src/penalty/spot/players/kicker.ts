import { distance, PITCH } from '../../../soccer/geometry.ts';
import { attackSign } from '../../../soccer/side.ts';
import { angleOf, cos, sin } from '../../../soccer/angles.ts';
import type { BodyCommand, Command } from '../../../soccer/command.ts';
import type { Player, Senses } from '../../../soccer/senses.ts';
import { directionToGoal, QUEUE_DISTANCE } from '../trainer/layout.ts';
import { readOrders, type Orders } from '../trainer/orders.ts';
import { WorldModel } from '../../../player/world-model.ts';
import { accelerate, canKick, kickTowards, runAt } from '../../../player/moves.ts';

const ARRIVED = 0.2;
/** This far to the side, a kicker clears those ahead of him in the queue. */
const LANE = 0.75;

/** One kick: to the starting point, a stop there, a run at the ball, and one shot as soon as it is in reach. */
class Attempt {
  private readonly world = new WorldModel(false);
  private phase: 'walking' | 'running' | 'shot' = 'walking';
  private kicksBefore = 0;

  constructor(
    private readonly orders: Orders,
    sign: 1 | -1,
  ) {
    this.world.reset(sign);
  }

  /** Null once the ball has been struck. */
  act(senses: Senses): Command | null {
    if (this.phase === 'shot' && senses.body.kicks > this.kicksBefore) return null;
    this.world.update(senses);
    return this.world.remember(this.world.located ? { body: this.move(senses) } : {});
  }

  private move(senses: Senses): BodyCommand {
    const { world, orders } = this;
    const { self, ball } = world;
    if (this.phase === 'walking') {
      if (world.distanceTo(orders.start) > ARRIVED) return this.walk();
      this.phase = 'running';
      return accelerate(world, -self.vx, -self.vy);
    }
    if (!canKick(world)) return runAt(world, ball, 10);
    this.phase = 'shot';
    this.kicksBefore = senses.body.kicks;
    return kickTowards(world, angleOf(PITCH.halfLength - ball.x, orders.targetY - ball.y));
  }

  private walk(): BodyCommand {
    const { self } = this.world;
    const { ball, start } = this.orders;
    if (distance(self, ball) > QUEUE_DISTANCE + 0.5) {
      const ahead = directionToGoal(ball);
      const aside = (self.y - ball.y) * cos(ahead) - (self.x - ball.x) * sin(ahead);
      const heading = ahead - (aside > -LANE ? 60 : 0);
      return accelerate(this.world, cos(heading), sin(heading));
    }
    return accelerate(this.world, start.x - self.x - self.vx, start.y - self.y - self.vy);
  }
}

/** Waits for the trainer to call its number, then carries out the two choices in the call. */
export class Kicker implements Player {
  private attempt: Attempt | null = null;

  act(senses: Senses): Command {
    const said = senses.trainerSaid;
    if (said !== null) {
      const orders = said.startsWith(`turn ${senses.unum} `) ? readOrders(said) : null;
      this.attempt = orders && new Attempt(orders, attackSign(senses.side));
      if (!orders) return { view: 'narrow' };
    }
    const command = this.attempt?.act(senses);
    if (!command) this.attempt = null;
    return command ?? {};
  }
}
