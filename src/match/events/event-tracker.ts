import { distance, type Point } from '../../soccer/geometry.ts';
import { halfEnds } from '../../soccer/halves.ts';
import type { Frame, SeenPlayer } from '../../soccer/observation.ts';
import { cardOf, goalOf, playModeOf, sideCalled } from '../../soccer/play-mode.ts';
import { otherSide, type Side } from '../../soccer/side.ts';
import type { BallPhysics } from '../ball-physics.ts';
import type { Score } from '../score.ts';
import type { JudgedStep } from '../steps.ts';
import { tacklersIn, type Contact } from '../touches.ts';
import { BallPlay, type MomentOf } from './ball-play.ts';
import { FOULS, placeFor, RESTARTS, type MatchEvent, type Moment, type Tackle } from './event.ts';
import { playerIn } from './flight.ts';
import { Possessions } from './possessions.ts';
import { threatModel, type ThreatModel } from './threat.ts';

const OUT_OF_PLAY: readonly string[] = ['kick_in', 'corner_kick', 'goal_kick'];

function nearest({ players, ball }: Frame, wanted: (player: SeenPlayer) => boolean): number | null {
  return players.filter(wanted).sort((a, b) => distance(a, ball) - distance(b, ball))[0]?.unum ?? null;
}

function isFoul({ side, kind }: Contact, { call }: JudgedStep): boolean {
  return kind === 'tackle' && call !== undefined && call.name.startsWith('foul_') && call.restartBy !== side;
}

/** Turns steps into events. Cycles and places come from the frames, where a log and a recording agree. */
export class EventTracker {
  private readonly possessions: Possessions;
  private readonly ball: BallPlay;
  private half = 0;
  private goals: Score = { l: 0, r: 0 };

  constructor(
    private readonly physics: BallPhysics,
    private readonly emit: (event: MatchEvent) => void,
    threat: ThreatModel = threatModel(),
  ) {
    this.possessions = new Possessions(emit, threat);
    this.ball = new BallPlay(physics, this.possessions, this.momentOf, emit);
  }

  take(step: JudgedStep): void {
    const { before, mode } = step;
    this.goals = step.goals;
    // A log may begin in any half.
    this.half ||= 1 + halfEnds(this.physics.server).filter((end) => end <= before.time).length;
    if (mode.phase === 'shoot-out' || mode.name === 'time_over') return;
    // A half's kick-off may be called and taken within one step.
    const early =
      mode.phase === 'break' ? step.calls.findIndex((call) => call.startsWith('kick_off')) + 1 : 0;
    if (early > 0) this.hear(step.calls.slice(0, early), step);
    // A tackle that the referee punishes wins nothing.
    const punished = step.contacts.some((contact) => isFoul(contact, step));
    if (step.contacts.length > 0 && !punished) this.ball.touch(step);
    else if (step.live && !step.call) this.ball.roll(step);
    if (step.live) this.tackles(step);
    if (step.live && mode.phase === 'play') this.possessions.countCycle();
    if (step.broken) this.finish(before);
    if (step.calls.length > early) this.hear(step.calls.slice(early), step);
    this.lineUps(step);
  }

  /** Ends all that is open, as the ball lies in `frame`. */
  finish(frame: Frame): void {
    this.ball.stop({ kind: 'stopped', frame });
    this.possessions.end('stopped', frame);
  }

  private readonly momentOf: MomentOf = (side, cycle) => ({
    cycle,
    side,
    half: this.half,
    lead: this.goals[side] - this.goals[otherSide(side)],
    possession: this.possessions.count,
  });

  private at(side: Side, cycle: number, ball: Point): Moment & Point {
    return Object.assign(this.momentOf(side, cycle), placeFor(side, ball));
  }

  private tackles(step: JudgedStep): void {
    const { before, contacts } = step;
    const tackle = ({ side, unum }: { side: Side; unum: number }, outcome: Tackle['outcome']) =>
      this.emit({ type: 'tackle', ...this.at(side, before.time, before.ball), unum, outcome });
    for (const contact of contacts)
      if (contact.kind === 'tackle') tackle(contact, isFoul(contact, step) ? 'foul' : 'won');
    for (const player of tacklersIn(step)) {
      if (!contacts.some(({ side, unum }) => side === player.side && unum === player.unum))
        tackle(player, 'missed');
    }
  }

  private hear(calls: string[], step: JudgedStep): void {
    const caughtBy = calls.map((call) => sideCalled(call, 'goalie_catch_ball')).find(Boolean);
    for (const call of calls) {
      const [goal, card, mode] = [goalOf(call), cardOf(call), playModeOf(call)];
      const word = call.slice(0, -2);
      const [restart, foul] = [RESTARTS.find((kind) => kind === word), FOULS.find((kind) => kind === word)];
      if (goal) this.goal(step, goal.side, goal.total);
      else if (card) {
        const at = this.at(card.side, step.before.time, step.before.ball);
        this.emit({ type: 'card', ...at, unum: card.unum, kind: card.colour });
      } else if (call === 'drop_ball') this.dropBall(step);
      else if (!mode || mode.phase === 'play') continue;
      else if (!mode.restartBy) this.pause(step, call);
      else if (restart) this.restart(step, restart, mode.restartBy, caughtBy === mode.restartBy);
      else this.offence(step, foul, otherSide(mode.restartBy));
    }
  }

  private pause({ before, mode }: JudgedStep, call: string): void {
    this.finish(before);
    if (call === 'before_kick_off' && call !== mode.name && before.time > 0) this.half++;
  }

  private restart(step: JudgedStep, kind: (typeof RESTARTS)[number], side: Side, caught: boolean): void {
    const { before, after, mode } = step;
    const { ball, possessions } = this;
    if (caught) {
      const unum = nearest(before, (player) => player.side === side && player.goalie) ?? undefined;
      ball.stop({
        kind: ball.flights.every(({ by }) => by.side !== side) ? 'goalie' : 'stopped',
        unum,
        frame: before,
      });
      possessions.end(possessions.owner === side ? 'stopped' : 'caught', before);
    } else if (OUT_OF_PLAY.includes(kind)) {
      ball.stop({ kind: 'out', frame: before });
      possessions.end('out', before);
    } else this.finish(before);
    // The referee's clock has not moved on when he answers a command or ends a stoppage.
    const cycle = caught || mode.phase === 'stopped' || mode.phase === 'break' ? before.time : after.time;
    possessions.begin(this.momentOf(side, cycle), after, caught ? 'goalie_catch' : kind);
  }

  private dropBall({ before, after }: JudgedStep): void {
    const { latest } = this.possessions;
    const side = latest.r > latest.l ? 'r' : 'l';
    this.finish(before);
    this.emit({
      type: 'restart',
      ...this.at(side, after.time, after.ball),
      unum: null,
      kind: 'drop_ball',
      afterCatch: false,
    });
  }

  /** A foul, or without `foul` an offside. */
  private offence(step: JudgedStep, foul: (typeof FOULS)[number] | undefined, side: Side): void {
    const { before, after, contacts, calls } = step;
    const at = this.at(side, after.time, before.ball);
    if (foul) {
      const booked = calls.map(cardOf).find((card) => card?.side === side);
      const tackler = contacts.find((contact) => isFoul(contact, step));
      const byGoalie = foul === 'back_pass' || foul === 'catch_fault';
      const closest = nearest(before, (player) => player.side === side && (player.goalie || !byGoalie));
      const unum = foul === 'illegal_defense' ? null : ((booked ?? tackler)?.unum ?? closest);
      this.emit({ type: 'foul', ...at, unum, kind: foul });
    } else {
      const passer = this.ball.flights.find(({ by, from }) => by.side === side && from !== before)?.by.unum;
      const unum = nearest(before, (player) => player.side === side && player.unum !== passer);
      this.emit({ type: 'offside', ...at, unum });
    }
    this.ball.stop({ kind: foul ? 'stopped' : 'offside', frame: before });
    this.possessions.end(this.possessions.owner !== side ? 'fouled' : foul ? 'foul' : 'offside', before);
  }

  private goal({ before, after }: JudgedStep, side: Side, goals: number): void {
    const { ball, possessions } = this;
    ball.creditTo(side);
    const last = ball.flights.at(0);
    const ownGoal = last !== undefined && last.by.side !== side;
    const from = last?.from ?? before;
    if (last && !ownGoal && possessions.owner !== side) {
      possessions.end('lost', from);
      possessions.begin(last.moment, from, 'won');
      possessions.touch(last.by.unum, from);
      last.moment.possession = possessions.count;
    }
    ball.stop({ kind: ownGoal ? 'own-goal' : 'goal', frame: after });
    const unum = last && !ownGoal ? last.by.unum : null;
    if (ownGoal)
      this.emit({ type: 'own-goal', ...this.at(last.by.side, after.time, from.ball), unum: last.by.unum });
    this.emit({
      type: 'goal',
      ...this.at(side, after.time, from.ball),
      possession: possessions.latest[side],
      unum,
      ownGoal,
      assist: unum !== null && ball.received?.receiver === unum ? ball.received.unum : null,
      endY: placeFor(side, after.ball).y,
      goals,
      goalsAgainst: this.goals[otherSide(side)],
    });
    possessions.end(possessions.owner === side ? 'goal' : 'own-goal', after);
  }

  /** Substitutions and departures. The line-up is no substitution, and everyone leaves at the end. */
  private lineUps({ before, after, substitutes, call }: JudgedStep): void {
    if (before.time === 0 || call?.name === 'time_over') return;
    if (substitutes.length > 0) {
      for (const { side, unum } of before.players) {
        if (!substitutes.some((player) => player.side === side && player.unum === unum)) continue;
        this.emit({ type: 'substitution', ...this.at(side, before.time, before.ball), unum });
      }
    }
    if (after.players.length >= before.players.length) return;
    for (const { side, unum } of before.players) {
      if (!playerIn(after, side, unum))
        this.emit({ type: 'departure', ...this.at(side, after.time, after.ball), unum });
    }
  }
}
