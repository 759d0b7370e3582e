import { distance } from '../../../soccer/geometry.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { GOAL, guardPoint } from './ball-play.ts';
import type { Choice, Chooser, SkillSet } from './choice.ts';
import { Cover } from './cover.ts';
import { footwork, pounce, staminaCost } from './footwork.ts';
import { GoalieOutlook } from './goalie-outlook.ts';
import { type Grab, grabsAt } from './grabs.ts';
import { Runner } from '../../../player/runner.ts';
import type { Brain, Scene } from './scene.ts';

export interface GoalieChoice extends Choice {
  skill: Grab['skill'] | 'intercept' | 'lunge' | 'advance' | 'shadow' | 'hold' | 'step';
  /** A grab's chance; the metres by which an interception or lunge falls short; or the distance kept from the ball. */
  amount: number;
  loose: boolean;
}

/** Distances from the ball at which to guard the goal. An untuned grid, from which the learner picks. */
const STAND_OFFS = [1.5, 3.5, 7, 14];

/** An attempt this sure is made without weighing anything else. Set on simulated duels against the scripted pool. */
const SURE = 0.95;

/** Chooses among its skills in every cycle. */
export class GoalieBrain implements Brain {
  constructor(
    private readonly chooser: Chooser<GoalieChoice>,
    private readonly skills: SkillSet = 'basic',
  ) {}

  act(scene: Scene): BodyCommand | undefined {
    if (scene.self.frozenFor > 0) return undefined;
    const grabs = grabsAt(scene);
    if (grabs.length > 0 && grabs[0].chance >= SURE) return grabs[0].command;
    return this.chooser.choose(choicesIn(scene, grabs, this.skills), scene.cyclesLeft).command;
  }
}

function choicesIn(scene: Scene, grabs: Grab[], skills: SkillSet): GoalieChoice[] {
  const outlook = new GoalieOutlook(scene);
  const { loose, touch } = outlook;
  const self = Runner.self(scene);
  const cover = skills === 'close' ? new Cover(scene, outlook) : undefined;
  const choices: GoalieChoice[] = [];
  const offer = (skill: GoalieChoice['skill'], amount: number, command?: BodyCommand, grab?: Grab) => {
    if (!command) return;
    const after = self.after(command);
    const basic = outlook.features(after, grab);
    const features = cover ? basic.concat(cover.features(after, command)) : basic;
    choices.push({ skill, amount, loose, command, features, cost: cover && staminaCost(scene, command) });
  };

  for (const grab of grabs) offer(grab.skill, grab.chance, grab.command, grab);
  const reach = outlook.reach(self);
  const chasing = self.runTo(reach.point, Math.max(reach.cycle, 1), 0.5) ?? self.face(reach.point);
  offer('intercept', reach.gap, chasing);
  const lunge = outlook.lunge(self);
  if (lunge.gap < 2) offer('lunge', lunge.gap, self.lungeAt(lunge.point, lunge.cycle));
  const next = outlook.path.at(1) ?? touch;
  if (cover) offer('lunge', 0, pounce(scene, self, next));
  if (loose) return choices;

  const gap = distance(scene.self, touch);
  const goalSide = distance(scene.self, GOAL) < distance(touch, GOAL);
  for (const standOff of STAND_OFFS) {
    // From afar, all the near guard points lie the same way.
    if (standOff < gap - 12 && standOff !== STAND_OFFS[1]) continue;
    const point = guardPoint(touch, standOff);
    const run = self.goTo(point, 0.2);
    // Close up he gives ground without turning his back on the ball.
    const retreats = gap < Math.min(4, standOff - 0.5) && goalSide;
    if (!retreats || run?.kind !== 'turn') offer('advance', standOff, run);
    if (run?.kind === 'turn' && gap < 12) offer('shadow', standOff, self.dashTo(point, 1, 0));
  }
  if (cover) for (const step of footwork(scene, self, touch)) offer('step', 0, step);
  if (distance(scene.self, next) < 3.5) {
    offer('shadow', 0, self.dashTo(next, 1, 0));
    offer('hold', 1, self.face(next));
  }
  offer('hold', 0, self.face(touch));
  if (gap < 12) for (const offset of [90, -90]) offer('hold', offset, self.face(touch, offset));
  return choices;
}
