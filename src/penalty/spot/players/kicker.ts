import { distance, PITCH } from '../../../soccer/geometry.ts';
import { attackSign } from '../../../soccer/side.ts';
import { angleOf, cos, sin } from '../../../soccer/angles.ts';
import type { BodyCommand, Command } from '../../../soccer/command.ts';
import type { Player, Senses } from '../../../soccer/senses.ts';
import { directionToGoal, QUEUE_DISTANCE } from '../trainer/layout.ts';
import { readOrders, type Orders } from '../trainer/orders.ts';
import { WorldModel } from '../../../player/world-model.ts';
import { Foot } from '../../../player/foot.ts';
import { Runner } from '../../../player/runner.ts';

/** Under half the spacing of the study's starting points. */
const ARRIVED = 0.2;
/** This far to the side, a kicker clears those ahead of him in the queue. */
const LANE = 0.75;

/** One kick: to the starting point, a stop there, a run at the ball, and one shot as soon as it is in reach. */
class KickerEpisode {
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
    const runner = Runner.self(world);
    if (this.phase === 'walking') {
      if (world.distanceTo(orders.start) > ARRIVED) return this.walk(runner);
      this.phase = 'running';
      return runner.accelerate(-self.vx, -self.vy);
    }
    if (!Foot.reaches(world)) return runner.runAt(ball, 10);
    this.phase = 'shot';
    this.kicksBefore = senses.body.kicks;
    return new Foot(world).fullKick(angleOf(PITCH.halfLength - ball.x, orders.targetY - ball.y));
  }

  private walk(runner: Runner): BodyCommand {
    const { self } = this.world;
    const { ball, start } = this.orders;
    if (distance(self, ball) > QUEUE_DISTANCE + 0.5) {
      const ahead = directionToGoal(ball);
      const aside = (self.y - ball.y) * cos(ahead) - (self.x - ball.x) * sin(ahead);
      const heading = ahead - (aside > -LANE ? 60 : 0);
      return runner.accelerate(cos(heading), sin(heading));
    }
    return runner.accelerate(start.x - self.x - self.vx, start.y - self.y - self.vy);
  }
}

/** Waits for the trainer to call its number, then carries out the two choices in the call. */
export class SpotKicker implements Player {
  private episode: KickerEpisode | null = null;

  act(senses: Senses): Command {
    const said = senses.trainerSaid;
    if (said !== null) {
      const orders = said.startsWith(`turn ${senses.unum} `) ? readOrders(said) : null;
      this.episode = orders && new KickerEpisode(orders, attackSign(senses.side));
      if (!orders) return { view: 'narrow' };
    }
    const command = this.episode?.act(senses);
    if (!command) this.episode = null;
    return command ?? {};
  }
}
