import type { Orders } from '../../penalty/spot/trainer/orders.ts';
import type { Outcome } from '../../penalty/spot/trainer/trainer.ts';

export const OUTCOME_WORDS: Record<Outcome, string> = {
  goal: 'goal',
  caught: 'caught',
  out: 'wide',
  time: 'out of time',
};

const short = (metres: number) => Number(metres.toFixed(2));

/** Both players' choices for one kick. */
export function ordersInWords({ unum, start, targetY, plan }: Orders): string {
  const guess = plan.way === 0 ? '' : `; the goalie goes to ${plan.way > 0 ? '+y' : '−y'}`;
  return `No. ${unum} starts at (${short(start.x)}, ${short(start.y)}) and aims at y = ${short(targetY)}${guess}`;
}
