import type { MatchSenses } from '../../../player/received-senses.ts';
import { shootOutCall } from '../../../soccer/play-mode.ts';
import type { Side } from '../../../soccer/side.ts';
import { KickingOrder } from './kicking-order.ts';

/** Where a match stands, as a player can tell from the referee's words. */
export class ShootoutState {
  phase: 'line-up' | 'match' | 'setup' | 'ready' | 'taken' | 'result' | 'over' = 'line-up';
  /** The cycle in which the phase began. */
  since = 0;
  /** The end of the pitch whose goal both teams shoot at. */
  goal: Side | undefined;
  /** Whether the kick that is on, or after a result the next, is our team's. */
  ourKick = false;
  order: KickingOrder | undefined;
  /** Our own shirts. */
  readonly sentOff = new Set<number>();

  get underway(): boolean {
    return (
      this.order !== undefined && this.phase !== 'match' && this.phase !== 'line-up' && this.phase !== 'over'
    );
  }

  hear(call: string, { time, side: ourSide, teamTypes }: MatchSenses): void {
    const { stage: word, side } = shootOutCall(call) ?? {};
    if (word === 'onfield') {
      this.goal = side;
      this.order = new KickingOrder(teamTypes, this.sentOff);
    } else if (word === 'score' || word === 'miss') {
      if (side === ourSide && this.phase !== 'result') this.order?.advance(this.phase === 'taken');
      [this.phase, this.ourKick, this.since] = ['result', side !== ourSide, time];
    } else if (word === 'setup' || word === 'ready' || word === 'taken') {
      [this.phase, this.ourKick, this.since] = [word, side === ourSide, time];
    } else if (call.startsWith(`red_card_${ourSide}_`)) {
      this.sentOff.add(Number(call.split('_')[3]));
    } else if (call === 'time_over') {
      this.phase = 'over';
    } else if (call === 'before_kick_off') {
      this.phase = 'line-up';
    } else if (this.phase === 'line-up') {
      this.phase = 'match';
    }
  }
}
