import { distance, type Point } from '../../../soccer/geometry.ts';
import type { Role } from '../../../soccer/shootout-rules.ts';
import { otherSide, type Side } from '../../../soccer/side.ts';
import { clamp, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand, Command } from '../../../soccer/command.ts';
import type { WorldModel } from '../../../player/world-model.ts';
import { directionTo, GOAL, towards } from './ball-play.ts';
import { Runner, type Figure } from '../../../player/runner.ts';
import type { Brain, Scene } from './scene.ts';

/** Half the narrow view, less a margin for the noise of a turn. */
const HALF_VIEW = 24;

/** Within this distance the ball is felt without being seen: the server's 3 m, less a step's noise. */
const FELT = 2.6;

/** Cycles without a sight of the ball. Set on simulated duels against the scripted pool. */
const LOST_AFTER = 6;

/** Joins a brain to a player's beliefs, and keeps the eyes where the brain needs them. */
export class Duellist {
  constructor(
    private readonly world: WorldModel,
    private readonly role: Role,
    private readonly side: Side,
  ) {}

  play(brain: Brain, cyclesLeft: number): Command {
    const scene = this.scene(cyclesLeft);
    const { age } = this.world.ball;
    if (age > LOST_AFTER) return this.search(age);
    return this.watching(brain.act(scene), scene);
  }

  /** `body`, with the neck turned for the next cycle. The view is narrow, since only that sees every cycle. */
  watching(body: BodyCommand | undefined, scene = this.scene(0)): Command {
    const { world } = this;
    const { ball, rival } = scene;
    const next = Runner.self(scene).after(body).figure;
    const rolled = { x: ball.x + ball.vx, y: ball.y + ball.vy };
    const toBall = wrap(directionTo(next, rolled) - next.body);
    const toRival = wrap(directionTo(next, { x: rival.x + rival.vx, y: rival.y + rival.vy }) - next.body);
    const limit = world.physics.maxneckang;
    // A kicker knows how he sent the ball, so the goalie is the more urgent sight.
    const rivalFirst =
      this.role === 'kicker' &&
      Math.abs(toRival) < limit + HALF_VIEW &&
      (world.ball.age === 0 ? distance(next, rolled) < FELT || this.rival()?.age !== 0 : false);
    const [first, second] = rivalFirst ? [toRival, toBall] : [toBall, toRival];
    const slack = this.role === 'goalie' ? HALF_VIEW / 2 : HALF_VIEW;
    const neck = clamp(first + clamp(wrap(second - first) / 2, -slack, slack), -limit, limit);
    return world.remember({ body, turnNeck: neck - world.self.neck, view: 'narrow' });
  }

  /** Turns to where the ball should be, and then sweeps round. */
  private search(age: number): Command {
    const { world } = this;
    const body =
      age <= LOST_AFTER + 2 ? Runner.self(world).face(world.ball) : ({ kind: 'turn', moment: 55 } as const);
    return world.remember({ body, turnNeck: -world.self.neck, view: 'narrow' });
  }

  private scene(cyclesLeft: number): Scene {
    const { physics, type, self, ball, strides } = this.world;
    const seen = this.rival();
    // An unseen kicker is taken to be behind the ball, and an unseen goalie in front of it.
    const guess: Point = towards(ball, GOAL, this.role === 'goalie' ? -1 : distance(ball, GOAL) / 2);
    const { x, y, vx, vy } = seen ?? { ...guess, vx: 0, vy: 0 };
    const rival: Figure = { x, y, vx, vy, body: seen?.body ?? directionTo({ x, y }, ball) };
    return { physics, type, self, ball, rival, rivalDown: seen?.action === 'tackle', strides, cyclesLeft };
  }

  /** The opponent nearest the ball who can be the other duellist. Everyone else waits in the centre circle. */
  private rival() {
    const { others, ball } = this.world;
    let best: (typeof others)[number] | undefined;
    let bestCost = Infinity;
    for (const other of others) {
      if (other.side !== otherSide(this.side) && other.side !== null) continue;
      if (this.role === 'kicker' && !other.goalie && (other.x < 11 || Math.abs(other.y) > 18)) continue;
      const cost = distance(other, ball) + other.age;
      if (cost < bestCost) [best, bestCost] = [other, cost];
    }
    return best;
  }
}
