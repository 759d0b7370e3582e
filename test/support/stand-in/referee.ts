import { judgeBall } from '../../../src/soccer/goal-line.ts';
import { otherSide } from '../../../src/soccer/side.ts';

/** A goalless match of one period, and a shoot-out at the right goal in which the left team kicks first. */
export class Referee {
  mode = 'before_kick_off';
  scored = { l: 0, r: 0 };
  taken = { l: 0, r: 0 };
  private taker = 'r';
  private since = 0;
  private lastBall = { x: 0, y: 0 };

  constructor(
    private simulator,
    private settings,
    private announce,
  ) {}

  call(mode) {
    [this.mode, this.since] = [mode, this.simulator.time];
    this.simulator.playOn = mode === 'play_on';
    this.announce(mode);
  }

  afterStep(bodies) {
    const { simulator, settings, mode, taker } = this;
    const { ball, physics } = simulator;
    const age = simulator.time - this.since;
    const stage = /^penalty_([a-z]+)/.exec(mode)?.[1];
    const goalie = bodies.find(({ side, goalie }) => goalie && side !== taker);
    const verdict = judgeBall(physics, this.lastBall, ball);
    this.lastBall = { x: ball.x, y: ball.y };
    if (mode === 'play_on' && age >= 10 * settings.half_time * settings.nr_normal_halfs) this.endMatch();
    else if (stage === 'setup' && age >= 70) this.ready(bodies);
    else if (stage === 'ready' && bodies.some(({ touch }) => touch)) this.call(`penalty_taken_${taker}`);
    else if (stage === 'ready' && age > 10) this.endKick(false);
    else if (stage === 'taken' && (goalie?.touch || verdict || age > 150))
      this.endKick(!goalie?.touch && verdict === 'goal');
    else if ((stage === 'score' || stage === 'miss') && age >= 10) this.nextKick();
  }

  private endMatch() {
    if (!this.settings.penalty_shoot_outs) return this.call('time_over');
    this.announce('penalty_onfield_r');
    this.nextKick();
  }

  private nextKick() {
    if (this.taken.r === this.settings.pen_nr_kicks) return this.call('time_over');
    this.taker = otherSide(this.taker);
    this.simulator.ball.place(10, 0);
    this.call(`penalty_setup_${this.taker}`);
  }

  /** The kicking team's goalie is carried aside, unless the kick is his. */
  private ready(bodies) {
    const idle = bodies.find(({ side, goalie, x }) => goalie && side === this.taker && Math.abs(x - 10) > 2);
    idle?.place(54, 25);
    this.call(`penalty_ready_${this.taker}`);
  }

  private endKick(scored) {
    this.taken[this.taker]++;
    this.scored[this.taker] += Number(scored);
    this.call(`penalty_${scored ? 'score' : 'miss'}_${this.taker}`);
  }
}
