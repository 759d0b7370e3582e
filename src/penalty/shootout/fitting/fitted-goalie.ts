import { Runner } from '../../../player/runner.ts';
import { wrap } from '../../../soccer/angles.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { distance, norm, PITCH, type Point } from '../../../soccer/geometry.ts';
import type { Random } from '../../../support/random.ts';
import { directionTo, GOAL, guardPoint, KICK_REACH, towards } from '../players/ball-play.ts';
import { GoalieOutlook } from '../players/goalie-outlook.ts';
import { type Grab, grabsAt } from '../players/grabs.ts';
import type { Brain, Scene } from '../players/scene.ts';
import type { HabitRanges, Habits } from './habits.ts';

export const GOALIE_HABITS = {
  /** Metres from the ball at which he guards the goal. */
  standOff: [1, 10, 3.25],
  /** The farthest that he comes from the goal. */
  depth: [2, 38, 32],
  /** How far he looks ahead, from the ball (0) to the kicker's next touch (1). */
  lead: [0, 1, 1],
  /** With the ball at the kicker's foot, whether he marks the ball (0) or the man (1). */
  marking: [0, 1, 0],
  /** He stays put within this distance of his place. */
  slack: [0.1, 1.9, 0.7],
  /** Within this distance of his place he steps there without turning. */
  sidling: [0, 6, 1],
  /** Degrees from the ball that he faces while he waits. */
  stance: [0, 90, 75],
  /** He runs for a ball that he would miss by this many metres, with hand or foot, and with a tackle. */
  daring: [-1.5, 1.5, 0],
  lunging: [-2, 1, -0.5],
  /** The least chance at which he tackles. Above 1, never. */
  tackleChance: [0.1, 1.06, 0.66],
} as const satisfies HabitRanges<string>;

export type GoalieHabits = Habits<keyof typeof GOALIE_HABITS>;

const between = (from: Point, to: Point, share: number): Point => ({
  x: from.x + share * (to.x - from.x),
  y: from.y + share * (to.y - from.y),
});

/** What a goalie of these habits does. He tries for the ball, or else runs for it, or else guards the goal. */
export function goalieMove(habits: GoalieHabits, scene: Scene): BodyCommand | undefined {
  const { self, ball, rival } = scene;
  const grab = grabsAt(scene).find(
    ({ skill, chance }) => chance > (skill === 'tackle' ? habits.tackleChance : 0.5),
  );
  if (grab) return grab.command;

  const outlook = new GoalieOutlook(scene);
  const runner = Runner.self(scene);
  const reach = outlook.reach(runner);
  const next = outlook.path.at(1);
  if (outlook.loose && next && reach.gap > 0) {
    const turn = runner.face(next);
    const [best] = grabsAt(scene, runner.after(turn).figure, next) as (Grab | undefined)[];
    if (best && best.chance > habits.tackleChance) return turn;
  }
  const lunge = habits.tackleChance < 1 ? outlook.lunge(runner) : undefined;
  const chases = reach.gap <= habits.daring;
  if (lunge && lunge.gap <= (outlook.loose ? 0 : habits.lunging) && !(chases && reach.cycle <= lunge.cycle))
    return runner.lungeAt(lunge.point, lunge.cycle);
  if (chases || outlook.loose)
    return runner.runTo(reach.point, Math.max(reach.cycle, 1), 0.5) ?? runner.face(reach.point);

  const threat = outlook.atFoot
    ? between(ball, rival, habits.marking)
    : between(ball, outlook.touch, habits.lead);
  const place = guardPoint(threat, Math.max(habits.standOff, distance(threat, GOAL) - habits.depth));
  const gap = distance(runner.driftAfter(2), place);
  if (gap > habits.slack) return gap < habits.sidling ? runner.dashTo(place, 1, 0) : runner.runAt(place, 20);
  return runner.face(ball, wrap(directionTo(self, ball) - self.body) < 0 ? habits.stance : -habits.stance);
}

/** A change in the ball's velocity beyond its noise. */
const KICKED = 0.3;

/** Two of three competition goalies often turn to a shot's line in the very cycle of the kick. */
const GUESS = { within: 7, greatestChance: 0.35, shotStep: 2.7 };

/** A goalie of these habits, who in any cycle overlooks a kick with the chance `lapse`, and may guess at a shot. */
export class FittedGoalie implements Brain {
  private expected: Scene['ball'] | undefined;
  private readonly guessing: number;

  constructor(
    private readonly habits: GoalieHabits,
    private readonly lapse: number,
    private readonly random: Random,
  ) {
    this.guessing = random.between(0, GUESS.greatestChance);
  }

  act(scene: Scene): BodyCommand | undefined {
    const { expected } = this;
    const kicked = expected && norm(scene.ball.vx - expected.vx, scene.ball.vy - expected.vy) > KICKED;
    const ball = kicked && this.random.chance(this.lapse) ? expected : scene.ball;
    const decay = scene.physics.ball_decay;
    this.expected = { x: ball.x + ball.vx, y: ball.y + ball.vy, vx: decay * ball.vx, vy: decay * ball.vy };
    const move = goalieMove(this.habits, { ...scene, ball });
    return move?.kind === 'dash' || move?.kind === 'turn' ? (this.guess(scene) ?? move) : move;
  }

  private guess(scene: Scene): BodyCommand | undefined {
    const { self, ball, rival } = scene;
    const gap = distance(self, ball);
    if (gap > GUESS.within || distance(rival, ball) > KICK_REACH || !this.random.chance(this.guessing))
      return undefined;
    const target = { x: GOAL.x, y: this.random.pick([-1, 1]) * PITCH.goalHalfWidth };
    const steps = Math.max(1, Math.round(gap / GUESS.shotStep));
    return Runner.self(scene).face(towards(ball, target, steps * GUESS.shotStep));
  }
}
