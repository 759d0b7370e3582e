import { inMatchOrder } from '../../src/match/events/event.ts';
import { MatchTracker } from '../../src/match/match-tracker.ts';

/** A match without noise. Players are named like `l7`, stand where they are put, and `r1` and `l1` keep goal. */
export class ScriptedMatch {
  private readonly heard = [];
  private readonly tracker = new MatchTracker({ onEvent: (event) => this.heard.push(event) });
  private readonly places = new Map();
  private time = 100;
  private ball;

  constructor(x, y, places = {}) {
    this.ball = { x, y, vx: 0, vy: 0 };
    for (const [who, [px, py]] of Object.entries({ l1: [-50, 0], r1: [52, 6], ...places }))
      this.places.set(who, { x: px, y: py });
    this.show();
  }

  /** The players, put beside the ball, send it off at this velocity. Add `t` to a name for a tackle. */
  kick(names, vx, vy = 0) {
    const actions = {};
    for (const name of names.split('+')) {
      const who = name.replace('t', '');
      actions[who] = name.endsWith('t') ? 'tackle' : 'kick';
      this.places.set(who, { x: this.ball.x + this.ball.vx - 0.6, y: this.ball.y + this.ball.vy });
    }
    this.roll(1);
    Object.assign(this.ball, { vx, vy });
    return this.step(actions);
  }

  roll(cycles) {
    for (let cycle = 0; cycle < cycles; cycle++) this.step();
    return this;
  }

  /** Rolls the ball over the goal line, where the referee makes his call. */
  cross(call) {
    while (Math.abs(this.ball.x + this.ball.vx) <= 52.6) this.step();
    return this.call(call, this.ball.x + this.ball.vx, this.ball.y + this.ball.vy);
  }

  call(calls, x = this.ball.x, y = this.ball.y) {
    this.time++;
    for (const call of calls.split(' ')) this.tracker.observe({ kind: 'referee', time: this.time, call });
    this.ball = { x, y, vx: 0, vy: 0 };
    return this.show();
  }

  remove(who) {
    this.places.delete(who);
    return this;
  }

  events(type?) {
    this.tracker.finish();
    return inMatchOrder(this.heard).filter((event) => event.type === (type ?? event.type));
  }

  private step(actions = {}) {
    const { x, y, vx, vy } = this.ball;
    this.ball = { x: x + vx, y: y + vy, vx: 0.94 * vx, vy: 0.94 * vy };
    this.time++;
    return this.show(actions);
  }

  private show(actions = {}) {
    const players = [...this.places].map(([who, place]) => {
      const unum = Number(who.slice(1));
      return {
        side: who[0],
        unum,
        goalie: unum === 1,
        ...place,
        vx: 0,
        vy: 0,
        body: 0,
        action: actions[who] ?? null,
      };
    });
    this.tracker.observe({ kind: 'frame', frame: { time: this.time, ball: { ...this.ball }, players } });
    return this;
  }
}
