import type { Observation, PenaltyCount } from '../soccer/observation.ts';
import { goalOf, shootOutCall, sideCalled } from '../soccer/play-mode.ts';
import { serverParamFrom } from '../soccer/server-param.ts';
import type { Side } from '../soccer/side.ts';

export type Score = Readonly<Record<Side, number>>;

export interface MatchResult {
  goals: Score;
  /** The goals of the shoot-out, if there was one. */
  penalties: Score | null;
  /** Whether the referee has ended the match. */
  final: boolean;
  /** Null for a draw, and until the result is final. */
  winner: Side | null;
  decidedBy: 'goals' | 'penalties' | 'coin' | null;
}

type Penalties = Record<Side, PenaltyCount>;

const kicksIn = ({ l, r }: Penalties) => l.scored + l.missed + r.scored + r.missed;

const leader = ({ l, r }: Score) => (l > r ? 'l' : r > l ? 'r' : null);

/** The score and the winner, from a log's score line or the totals that the referee calls, and from his verdict. */
export class Scoreboard {
  goals: Score = { l: 0, r: 0 };
  private server = serverParamFrom();
  private logged: Penalties | undefined;
  /** For recordings and binary logs, which have no line for the shoot-out. */
  private called: Penalties | undefined;
  private verdict: Side | 'draw' | undefined;
  private over = false;

  observe(observation: Observation): void {
    if (observation.kind === 'referee') this.hear(observation.call);
    else if (observation.kind === 'server-param') this.server = serverParamFrom(observation.values);
    else if (observation.kind === 'score')
      [this.goals, this.logged] = [observation.goals, observation.penalties];
  }

  get result(): MatchResult {
    const { goals, verdict, server } = this;
    const kicks = this.logged ?? this.called;
    const penalties = kicks ? { l: kicks.l.scored, r: kicks.r.scored } : null;
    const score = { goals, penalties, final: this.over || verdict !== undefined };
    const undecided = { ...score, winner: null, decidedBy: null };
    if (!score.final || verdict === 'draw') return undecided;
    if (!kicks || !penalties) {
      const winner = leader(goals);
      return winner ? { ...score, winner, decidedBy: 'goals' } : undecided;
    }
    // The referee gives up after one kick too many, whatever that kick did to the score.
    const exhausted = kicksIn(kicks) > 2 * (server.pen_nr_kicks + server.pen_max_extra_kicks);
    const winner = verdict ?? (exhausted ? null : leader(penalties));
    const decidedBy = exhausted || winner !== leader(penalties) ? 'coin' : 'penalties';
    return winner ? { ...score, winner, decidedBy } : undecided;
  }

  private hear(call: string): void {
    const [goal, kick] = [goalOf(call), shootOutCall(call)];
    if (goal) this.goals = { ...this.goals, [goal.side]: goal.total };
    if (kick) {
      this.called ??= { l: { scored: 0, missed: 0 }, r: { scored: 0, missed: 0 } };
      if (kick.stage === 'score') this.called[kick.side].scored++;
      if (kick.stage === 'miss') this.called[kick.side].missed++;
    }
    this.verdict = call === 'penalty_draw' ? 'draw' : (sideCalled(call, 'penalty_winner') ?? this.verdict);
    this.over ||= call === 'time_over' || call.startsWith('time_up');
  }
}
