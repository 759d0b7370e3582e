import { distance, norm, PITCH, type Point } from '../../../soccer/geometry.ts';
import type { Random } from '../../../support/random.ts';
import { cos, sin, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { Foot } from '../../../player/foot.ts';
import { directionTo, GOAL, rollOut } from '../players/ball-play.ts';
import { chase, meetingPoint, runOn, staysAtFoot } from '../players/dribbling.ts';
import { Runner } from '../../../player/runner.ts';
import type { Brain, Scene } from '../players/scene.ts';

export interface StockKickerStyle {
  /** The spread of the cycles between touches. */
  push: number;
  /** The chance that he turns with the ball at his foot, rather than knocking it on first. */
  closeControl: number;
  /** The side, ±1, to which he first veers. */
  wing: number;
  /** How near the goalie comes before he veers: 10 in the league's base team. */
  veerDistance: number;
  /** How far from the goalie he then heads, in degrees: 55 in the base team. */
  dodge: number;
  /** The reach that he credits the goalie with: 1.4 in the base team. */
  respect: number;
}

/** The kicker of the league's common base team: he dribbles at goal, veers round the goalie and shoots when it is safe. */
export class StockKicker implements Brain {
  private cyclesToTouch = 0;
  private heading = 0;

  constructor(
    private readonly style: StockKickerStyle,
    private readonly random: Random,
  ) {}

  act(scene: Scene): BodyCommand | undefined {
    this.cyclesToTouch--;
    if (!Foot.reaches(scene)) return chase(scene, 0);
    const foot = new Foot(scene);
    const target = this.shotTarget(scene);
    if (target) return foot.kick(foot.shot(target));

    const heading = this.course(scene);
    const onCourse =
      Math.abs(wrap(heading - this.heading)) < 15 ? runOn(scene, this.cyclesToTouch) : undefined;
    if (onCourse) return onCourse;
    const { self, rival } = scene;
    const { random, style } = this;
    const runner = Runner.self(scene);
    const swerve = Math.abs(wrap(heading - self.body));
    if (swerve > 20 && random.chance(style.closeControl)) {
      const ahead = { x: self.x + 10 * cos(heading), y: self.y + 10 * sin(heading) };
      if (staysAtFoot(scene)) return runner.face(ahead);
      // Too sharp for one turn: he drags the ball away from the goalie first.
      const held =
        swerve > 60 &&
        foot.pass(meetingPoint(runner, directionTo(rival, self) + random.between(-90, 90), 1), 1);
      if (held) return foot.kick(held);
    }
    const pressed = distance(self, rival) < 4;
    this.heading = heading;
    this.cyclesToTouch = 2 + random.below(pressed ? style.push + 4 : style.push);
    const point = meetingPoint(runner, swerve > 20 ? heading : self.body, this.cyclesToTouch);
    return foot.kick(foot.pass(point, this.cyclesToTouch) ?? foot.shot(point));
  }

  private shotTarget({ ball, rival, self, physics, cyclesLeft }: Scene): Point | undefined {
    if (cyclesLeft < 25 || ball.x > 49) return { x: GOAL.x, y: rival.y > 0 ? -6 : 6 };
    if (distance(ball, GOAL) > 35) return undefined;
    const goalie = { x: rival.x + rival.vx, y: rival.y + rival.vy };
    const y = PITCH.goalHalfWidth - 1 - Math.min(2, 0.1 * (GOAL.x - self.x));
    return [-y, y]
      .map((each) => ({ x: GOAL.x, y: each }))
      .find((target) => {
        const direction = directionTo(ball, target);
        const [vx, vy] = [physics.ball_speed_max * cos(direction), physics.ball_speed_max * sin(direction)];
        return rollOut({ x: ball.x, y: ball.y, vx, vy }, physics.ball_decay).every(
          (point, cycle) => cycle === 0 || distance(point, goalie) > cycle - 1 + this.style.respect,
        );
      });
  }

  private course({ self, rival }: Scene): number {
    const { wing, veerDistance, dodge } = this.style;
    const gap = norm(rival.x - self.x, rival.y - self.y);
    const veering = (self.x > 33 || gap < veerDistance) && rival.x > self.x;
    const wide = {
      x: Math.min(Math.max(rival.x + 1, 34), 48.5),
      y: wing * self.y > 9 ? -11 * wing : 11 * wing,
    };
    const heading = directionTo(self, veering ? wide : GOAL);
    const toGoalie = directionTo(self, rival);
    const blocked = gap < veerDistance / 2 && Math.abs(wrap(heading - toGoalie)) < 80;
    return blocked ? toGoalie + (self.y > 0 ? -dodge : dodge) : heading;
  }
}
