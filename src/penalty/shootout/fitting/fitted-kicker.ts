import { Foot } from '../../../player/foot.ts';
import { Runner } from '../../../player/runner.ts';
import { cos, sin, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { distance, norm, PITCH, type Point } from '../../../soccer/geometry.ts';
import type { Motion } from '../../../soccer/observation.ts';
import { directionTo, GOAL, rollOut, span, towards } from '../players/ball-play.ts';
import { chase, meetingPoint, runOn, staysAtFoot } from '../players/dribbling.ts';
import { clearanceOf } from '../players/kicker-outlook.ts';
import type { Brain, Scene } from '../players/scene.ts';
import type { HabitRanges, Habits } from './habits.ts';

export const KICKER_HABITS = {
  /** The metres by which a shot must clear the goalie, and one that he first sets up with another touch. */
  shotMargin: [-0.5, 1.3, 0.3],
  setUpMargin: [-0.3, 2.1, 0.5],
  /** The longest flight of a shot, in cycles. */
  shotCycles: [14, 32, 25],
  /** The metres by which a dribble should clear a tackle, and the ground that he gives up for each that it lacks. */
  dribbleMargin: [-1, 2, 0.25],
  caution: [6, 24, 12],
  /** His cycles between touches. */
  push: [2, 8, 5],
  /** The ground that he gives up so as not to turn. */
  steadiness: [0, 4.8, 2.4],
  /** How far to the side he runs, until he is level with the goalie. */
  wing: [0, 24, 0],
  /** He turns with the ball at his foot if the goalie is nearer than this, and otherwise knocks it on first. */
  closeControl: [0, 12, 6],
} as const satisfies HabitRanges<string>;

export type KickerHabits = Habits<keyof typeof KICKER_HABITS>;

/** With this few cycles left, any shot is better than none. */
const LAST_CHANCE = 25;
const TARGETS = [-5.8, -4, 0, 4, 5.8];
/** From the way to goal. */
const COURSES = [0, 25, -25, 50, -50, 75, -75, 100, -100, 135, -135];
/** A course is judged by the place this far along it. */
const FORESIGHT = 4;
/** The first step of a shot that was set up, as in three competition teams' goals. */
const SET_UP_SPEED = 2.85;

/** A kicker of these habits, with the ball in reach. He shoots, or else sets up a shot, or else runs a safe course. */
class Touch {
  private readonly foot: Foot;
  private readonly self: Runner;
  private readonly goalie: Runner;

  constructor(
    private readonly habits: KickerHabits,
    private readonly scene: Scene,
  ) {
    this.foot = new Foot(scene);
    this.self = Runner.self(scene);
    this.goalie = new Runner(scene.rival, scene.physics);
  }

  shot(): BodyCommand | undefined {
    const { foot, scene } = this;
    const hurried = scene.cyclesLeft < LAST_CHANCE;
    const sent = this.bestShot(
      (target) => foot.shot(target),
      this.goalie,
      hurried ? -Infinity : this.habits.shotMargin,
    );
    return sent && foot.kick(sent);
  }

  /** Rolls the ball across his body towards the goal, so that the next kick adds to its speed. */
  setUp(): BodyCommand | undefined {
    const { foot, scene } = this;
    const place = towards(this.self.driftAfter(1), GOAL, 0.55);
    const full = (target: Point) => {
      const share = SET_UP_SPEED / span(place, target);
      return { x: place.x, y: place.y, vx: share * (target.x - place.x), vy: share * (target.y - place.y) };
    };
    if (distance(scene.ball, place) < 0.3) return undefined;
    if (!this.bestShot(full, this.goalie.after(undefined), this.habits.setUpMargin)) return undefined;
    const sent = foot.pass(place, 1);
    return sent && foot.kick(sent);
  }

  dribble(): BodyCommand | undefined {
    const { habits, scene, foot, self } = this;
    const { ball, rival } = scene;
    const { body } = scene.self;
    const push = Math.round(habits.push);
    const toGoal = directionTo(ball, GOAL);
    const wide = Math.abs(ball.y) < habits.wing && ball.x < rival.x;
    const aim = wide ? { x: ball.x + 12, y: (ball.y < 0 ? -1 : 1) * (habits.wing + 2) } : GOAL;
    let best = { cost: Infinity, course: body, sent: undefined as Motion | undefined };
    for (const course of [body, ...COURSES.map((angle) => toGoal + angle)]) {
      const ahead = { x: ball.x + FORESIGHT * cos(course), y: ball.y + FORESIGHT * sin(course) };
      const turn = Math.abs(wrap(course - body));
      let cost = distance(ahead, aim) + (turn > 0 ? habits.steadiness * (0.5 + turn / 180) : 0);
      if (cost > best.cost || ahead.x > PITCH.halfLength || Math.abs(ahead.y) > PITCH.halfWidth) continue;
      const cycles = push + Number(turn > 0);
      const sent = foot.pass(meetingPoint(self, course, cycles), cycles);
      if (!sent) continue;
      cost += habits.caution * Math.max(0, habits.dribbleMargin - this.clearance(sent, cycles));
      if (cost < best.cost) best = { cost, course, sent };
    }
    const turn = wrap(best.course - body);
    if (turn === 0) {
      const run =
        this.clearance(ball, 2) > habits.dribbleMargin && norm(ball.vx, ball.vy) > 0.6 && runOn(scene, 2);
      if (run && run.kind === 'dash') return run;
    } else if (distance(ball, rival) < habits.closeControl) {
      if (staysAtFoot(scene) && this.clearance(ball, 1) > 0) return self.turnBy(turn);
      if (best.sent && this.clearance(best.sent, push + 1) < habits.dribbleMargin) return this.hold();
    }
    return best.sent ? foot.kick(best.sent) : this.hold();
  }

  /** Draws the ball to the side away from the goalie. */
  private hold(): BodyCommand | undefined {
    const { foot, self, goalie } = this;
    const sent = foot.pass(towards(self.driftAfter(1), goalie.driftAfter(1), -0.55), 1);
    return sent && foot.kick(sent);
  }

  private clearance(ball: Motion, cycles: number): number {
    return clearanceOf(rollOut(ball, this.scene.physics.ball_decay, cycles), this.goalie).tackling;
  }

  private bestShot(send: (target: Point) => Motion, goalie: Runner, margin: number): Motion | undefined {
    const { habits, scene } = this;
    const decay = scene.physics.ball_decay;
    const longest = Math.min(habits.shotCycles, scene.cyclesLeft);
    let best = { margin, sent: undefined as Motion | undefined };
    for (const y of TARGETS) {
      const target = { x: GOAL.x, y };
      const sent = send(target);
      if (distance(sent, target) * (1 - decay) > norm(sent.vx, sent.vy) * (1 - decay ** longest)) continue;
      const { prompt } = clearanceOf(rollOut(sent, decay), goalie);
      // Of two shots that both clear him, the one farther from the post.
      const found = Math.min(prompt, habits.shotMargin + 1 - Math.abs(y) / 10);
      if (prompt > margin && (!best.sent || found > best.margin)) best = { margin: found, sent };
    }
    return best.sent;
  }
}

export function kickerMove(habits: KickerHabits, scene: Scene): BodyCommand | undefined {
  if (!Foot.reaches(scene)) return chase(scene, 0);
  const touch = new Touch(habits, scene);
  return touch.shot() ?? touch.setUp() ?? touch.dribble();
}

export const fittedKicker = (habits: KickerHabits): Brain => ({ act: (scene) => kickerMove(habits, scene) });
