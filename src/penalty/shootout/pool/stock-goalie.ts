import { distance, inAttackedArea, PITCH, type Point } from '../../../soccer/geometry.ts';
import { clamp, sin, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import {
  directionTo,
  GOAL,
  goalMiddleFrom,
  intercept,
  KICK_REACH,
  meeting,
  rollOut,
  towards,
} from '../players/ball-play.ts';
import { grabsAt } from '../players/grabs.ts';
import { Runner } from '../../../player/runner.ts';
import type { Brain, Scene } from '../players/scene.ts';

export interface StockGoalieStyle {
  /** His distance from the goal line when the ball is far and central. The league's base team has 15.7. */
  depth: number;
  /** The least chance at which he tackles. The base team never does. */
  tackleChance: number;
}

/** As in helios-base. */
const BACK_LIMIT = 51.4;

/** The goalie of the league's common base team: he guards the angle, and leaves it only for a ball in his area. */
export class StockGoalie implements Brain {
  constructor(private readonly style: StockGoalieStyle) {}

  act(scene: Scene): BodyCommand | undefined {
    const { ball, rival, self, physics } = scene;
    const grab = grabsAt(scene).find(
      ({ skill, chance }) => chance > (skill === 'tackle' ? this.style.tackleChance : 0.5),
    );
    if (grab) return grab.command;

    const runner = Runner.self(scene);
    const path = rollOut(ball, physics.ball_decay);
    const arrival = (player: Runner) =>
      meeting(path, (point, cycle) => player.shortfall(point, cycle) - KICK_REACH, 0);
    const [own, kickers] = [arrival(runner), arrival(new Runner(rival, physics))];
    const inArea = inAttackedArea({ x: own.point.x - 1, y: own.point.y });
    if (inArea && (own.cycle <= 4 || kickers.cycle < own.cycle || own.gap > 0 || kickers.gap > 0)) {
      return intercept(runner, path, KICK_REACH);
    }
    const threat =
      kickers.cycle === 0 ? { x: rival.x + rival.vx, y: rival.y + rival.vy } : (path.at(3) ?? ball);
    const sideOn = wrap(directionTo(self, ball) - self.body) < 0 ? 90 : -90;
    return runner.goTo(this.guard(threat, self), 0.5) ?? runner.face(ball, sideOn);
  }

  private guard(threat: Point, self: Point): Point {
    const { goalHalfWidth } = PITCH;
    if (threat.x > 49) return { x: BACK_LIMIT, y: clamp(threat.y, -goalHalfWidth, goalHalfWidth) };
    const middle = goalMiddleFrom(threat);
    const line = directionTo(threat, middle);
    const range = distance(threat, middle);
    const halfGap = range * Math.abs(sin(directionTo(threat, { x: GOAL.x, y: goalHalfWidth }) - line));
    const wanted = Math.min(
      Math.max((halfGap * this.style.depth) / goalHalfWidth, this.style.depth * 0.45),
      range + 1.5,
    );
    const offLine = Math.abs(wrap(directionTo(self, middle) - line));
    const { x, y } = towards(middle, threat, offLine > 21 ? (wanted * (180 - offLine)) / 318 : wanted);
    return { x: Math.min(x, BACK_LIMIT), y };
  }
}
