import { distance, PITCH, type Point } from '../../../soccer/geometry.ts';
import { wrap } from '../../../soccer/angles.ts';
import type { Motion } from '../../../soccer/observation.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { Foot } from '../../../player/foot.ts';
import { directionTo, GOAL, rollOut } from './ball-play.ts';
import type { Choice, Chooser, SkillSet } from './choice.ts';
import { ClosePlay } from './close-play.ts';
import { chase, meetingPoint, runOn, staysAtFoot } from './dribbling.ts';
import { clearanceOf, type Reception, receptionFeatures, shotFeatures } from './kicker-outlook.ts';
import { HORIZON, Runner } from '../../../player/runner.ts';
import type { Brain, Scene } from './scene.ts';

/** For a shot, `point` is the target, and `cycles` the flight. */
export interface KickerChoice extends Choice, Reception {
  skill: 'shoot' | 'dribble' | 'feint' | 'run' | 'turn';
}

// The targets, dribbles and feints are untuned grids, from which the learner picks.
const SHOT_TARGETS = [-6.3, -5.6, -4.7, -3, 0, 3, 4.7, 5.6, 6.3];

/** Dribbles as [degrees from the way to goal, cycles until the next touch], each to the left and right. */
const DRIBBLES: [number, number[]][] = [
  [0, [2, 4, 7, 11]],
  [22, [4, 7, 11]],
  [45, [2, 4, 7, 11]],
  [70, [4, 7]],
  [95, [2, 4, 7]],
  [135, [4]],
];

/** A feint moves the ball round the body, to be played again in the next cycle. */
const FEINTS = [0, 80, -80, 180];

/** The close set's turns with the ball at foot, from the way to goal, and its knocks past the goalie, as dribbles. */
const TURNS = [0, 50, -50, 85, -85];
const KNOCKS = [12, -12, 33, -33];
const KNOCK_CYCLES = 15;

/** With the goalie farther off than this there is nothing to dodge yet. */
const OPEN_PLAY = 13;

// In metres of clearance. These and OPEN_PLAY are set on simulated duels against the scripted pool.
const SAFE_RUN = 0.5;
const LOST_CAUSE = -1;

/** Chooses among its skills whenever it has the ball, and runs after the ball in between. */
export class KickerBrain implements Brain {
  private cyclesToTouch = 0;

  constructor(
    private readonly chooser: Chooser<KickerChoice>,
    private readonly skills: SkillSet = 'basic',
  ) {}

  act(scene: Scene): BodyCommand | undefined {
    this.cyclesToTouch--;
    if (!Foot.reaches(scene)) return chase(scene, this.cyclesToTouch);
    const choice = this.chooser.choose(
      new Repertoire(scene, this.skills).choices(this.cyclesToTouch),
      scene.cyclesLeft,
    );
    this.cyclesToTouch = choice.skill === 'shoot' ? 0 : choice.cycles;
    return choice.command;
  }
}

/** What can be done with the ball in one scene. */
class Repertoire {
  private readonly foot: Foot;
  private readonly self: Runner;
  private readonly goalie: Runner;
  private readonly close: ClosePlay | undefined;
  private readonly offered: KickerChoice[] = [];

  constructor(
    private readonly scene: Scene,
    skills: SkillSet,
  ) {
    this.foot = new Foot(scene);
    this.self = Runner.self(scene);
    this.goalie = new Runner(scene.rival, scene.physics);
    this.close = skills === 'close' ? new ClosePlay(scene, this.goalie) : undefined;
  }

  choices(cyclesToTouch: number): KickerChoice[] {
    const run = runOn(this.scene, cyclesToTouch);
    if (run) this.offer('run', run, this.scene.ball, cyclesToTouch);
    // A run that is still safe is given up only for a shot.
    if (!this.offered.some(({ clearance }) => clearance.tackling > SAFE_RUN)) this.offerTouches();
    for (const y of SHOT_TARGETS) this.shoot({ x: GOAL.x, y }, false);
    if (this.offered.length === 0) this.shoot(GOAL, true);
    return this.offered;
  }

  private offerTouches(): void {
    const { ball, rival, self } = this.scene;
    const toGoal = directionTo(ball, GOAL);
    const pressed = distance(ball, rival) < OPEN_PLAY;
    for (const [angle, lengths] of DRIBBLES) {
      for (const cycles of lengths) {
        if (!pressed && (angle > 45 || cycles < 4)) continue;
        this.dribble(toGoal + angle, cycles);
        if (angle > 0) this.dribble(toGoal - angle, cycles);
      }
    }
    if (pressed) {
      for (const cycles of [2, 3, 5]) this.dribble(self.body, cycles);
      for (const angle of FEINTS) this.dribble(toGoal + angle, 1);
      if (this.close) this.offerClosePlay(toGoal);
    }
  }

  private offerClosePlay(toGoal: number): void {
    const { scene, self } = this;
    // The shield puts the kicker's body between the goalie and the ball.
    this.dribble(directionTo(scene.rival, scene.self), 1);
    for (const cycles of [8, 12]) this.dribble(scene.self.body, cycles);
    for (const angle of KNOCKS) this.dribble(toGoal + angle, KNOCK_CYCLES);
    if (!staysAtFoot(scene)) return;
    for (const angle of TURNS) {
      const turn = wrap(toGoal + angle - scene.self.body);
      if (Math.abs(turn) > 20) this.offer('turn', self.turnBy(turn), scene.ball, 1);
    }
  }

  private dribble(direction: number, cycles: number): void {
    const sent = this.foot.pass(meetingPoint(this.self, direction, cycles), cycles);
    if (!sent) return;
    const next = { x: sent.x + sent.vx, y: sent.y + sent.vy };
    const hitsOwnBody = distance(next, this.self.driftAfter(1)) < 0.45;
    if (!hitsOwnBody) this.offer(cycles === 1 ? 'feint' : 'dribble', this.foot.kick(sent), sent, cycles);
  }

  private offer(skill: KickerChoice['skill'], command: BodyCommand, ball: Motion, cycles: number): void {
    const { scene, goalie } = this;
    const path = rollOut(ball, scene.physics.ball_decay, cycles);
    const point = path.at(cycles);
    if (!point || point.x > PITCH.halfLength - 1 || cycles >= scene.cyclesLeft) return;
    const clearance = clearanceOf(path, goalie);
    if (clearance.late < LOST_CAUSE) return;
    const self =
      skill === 'turn'
        ? Runner.self({ ...scene, self: { ...scene.self, body: this.self.after(command).figure.body } })
        : this.self;
    const features = receptionFeatures(scene, self, goalie, { point, cycles, clearance });
    if (this.close) features.push(...this.close.touch(path, self, skill));
    this.offered.push({ skill, command, features, point, cycles, clearance });
  }

  private shoot(point: Point, lastResort: boolean): void {
    const { scene, foot } = this;
    const sent = foot.shot(point);
    const path = rollOut(sent, scene.physics.ball_decay);
    const cycles = path.length;
    if (!lastResort && cycles > Math.min(HORIZON, scene.cyclesLeft)) return;
    const clearance = clearanceOf(path, this.goalie);
    if (!lastResort && clearance.late < LOST_CAUSE) return;
    const features = shotFeatures(scene, clearance, point, cycles);
    if (this.close) features.push(...this.close.shot(path));
    this.offered.push({ skill: 'shoot', command: foot.kick(sent), features, point, cycles, clearance });
  }
}
