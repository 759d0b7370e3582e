// Rules over the same skills that the learners choose among: the baseline for what learning adds.
// Their numbers are set on simulated duels against the scripted pool.
import { distance } from '../../../soccer/geometry.ts';
import { GOAL } from './ball-play.ts';
import { type Chooser, greedy } from './choice.ts';
import type { GoalieChoice } from './goalie.ts';
import type { KickerChoice } from './kicker.ts';

export interface KickerStyle {
  /** The metres by which a shot must clear the goalie. */
  shotMargin: number;
  /** The same for a dribble. */
  dribbleMargin: number;
  /** The most cycles between touches. */
  longestPush: number;
}

/** Shoots when a shot beats the goalie; otherwise takes the safe dribble that gains most ground. */
export function scriptedKicker(
  style: KickerStyle = { shotMargin: 0.2, dribbleMargin: 0.5, longestPush: 7 },
): Chooser<KickerChoice> {
  return greedy(({ skill, point, cycles, clearance }, cyclesLeft) => {
    // The longer he is held up, the more he risks.
    const impatience = Math.max(0, 110 - cyclesLeft) / 40;
    if (skill === 'shoot') {
      const margin = Math.min(
        clearance.prompt - style.shotMargin + impatience,
        7 - Math.abs(point.y) - 0.12 * cycles,
      );
      return margin > 0 ? 100 + margin : -100 + margin;
    }
    const danger =
      Math.max(0, style.dribbleMargin - clearance.tackling - impatience) + Number(cycles > style.longestPush);
    const fiddling = cycles < 3 && skill !== 'run' ? 2 : 0;
    return -distance(point, GOAL) - 0.2 * cycles - 10 * danger - fiddling;
  });
}

export interface GoalieStyle {
  /** One of the goalie's stand-offs. */
  standOff: number;
  /** The least chance at which he tackles a dribbler. */
  tackleChance: number;
}

/** Takes a likely touch, goes for a ball that he reaches first, and otherwise guards the goal. */
export function scriptedGoalie(
  style: GoalieStyle = { standOff: 3.5, tackleChance: 0.7 },
): Chooser<GoalieChoice> {
  return greedy(({ skill, amount, loose }) => {
    switch (skill) {
      case 'catch':
      case 'clear':
      case 'tackle':
        return amount >= style.tackleChance ? 10 + amount : loose ? 3 + amount : -10;
      case 'intercept':
        return amount <= 0 ? 6 : loose ? 2 - Math.min(amount, 9) : -5;
      case 'lunge':
        return amount <= 0 ? 5 : loose ? 2 - amount : -5;
      case 'advance':
        return amount === style.standOff ? 1 : -1;
      case 'shadow':
      case 'step':
        return -2;
      case 'hold':
        return amount === 0 ? 0 : -3;
    }
  });
}
