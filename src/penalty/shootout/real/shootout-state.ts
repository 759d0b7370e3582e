import { shootOutCall } from '../../../soccer/play-mode.ts';
import type { Side } from '../../../soccer/side.ts';

/** Where a match stands, as a player can tell from the referee's words. */
export class ShootoutState {
  phase: 'line-up' | 'match' | 'setup' | 'ready' | 'taken' | 'result' | 'over' = 'line-up';
  /** The cycle in which the phase began. */
  since = 0;
  /** The end of the pitch whose goal both teams shoot at. */
  goal: Side | undefined;
  taker: Side | undefined;
  /** Kicks that each side has played. One left untaken does not use up its taker's turn. */
  readonly taken: Record<Side, number> = { l: 0, r: 0 };

  hear(call: string, time: number): void {
    const { stage: word, side } = shootOutCall(call) ?? {};
    if (word === 'onfield') {
      this.goal = side;
    } else if (word === 'score' || word === 'miss') {
      if (this.phase === 'taken' && this.taker) this.taken[this.taker]++;
      this.phase = 'result';
    } else if (word === 'setup' || word === 'ready' || word === 'taken') {
      [this.phase, this.taker, this.since] = [word, side, time];
    } else if (call === 'time_over') {
      this.phase = 'over';
    } else if (call === 'before_kick_off') {
      this.phase = 'line-up';
    } else if (this.phase === 'line-up') {
      this.phase = 'match';
    }
  }
}
