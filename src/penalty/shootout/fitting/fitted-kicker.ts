import { distance } from '../../../soccer/geometry.ts';
import { GOAL } from '../players/ball-play.ts';
import { type Chooser, greedy } from '../players/choice.ts';
import type { KickerChoice } from '../players/kicker.ts';
import type { HabitRanges, Habits } from './habits.ts';

export const KICKER_HABITS = {
  /** The metres by which a shot must clear the goalie. */
  shotMargin: [-2, 1.6, 0.1],
  /** The longest flight of a shot, in cycles. */
  shotCycles: [6, 30, 20],
  /** The metres by which a dribble should clear the goalie, and the ground that he gives up for each that it lacks. */
  dribbleMargin: [-1, 2.6, 0.5],
  caution: [0, 12, 6],
  /** His usual cycles between touches, and the ground that he gives up for each more or fewer. */
  push: [1, 13, 5],
  steadiness: [0, 2.4, 1],
  /** How far to the side he makes for, and the ground that he gives up for each metre towards it. */
  wing: [0, 18, 9],
  wingPull: [0, 3, 0.5],
} as const satisfies HabitRanges<string>;

export type KickerHabits = Habits<keyof typeof KICKER_HABITS>;

/** With this few cycles left, any shot is better than none. */
const LAST_CHANCE = 30;

export function kickerOf(habits: KickerHabits): Chooser<KickerChoice> {
  return greedy(({ skill, point, cycles, clearance }, cyclesLeft) => {
    if (skill === 'shoot') {
      const margin = Math.min(clearance.prompt - habits.shotMargin, 7 - Math.abs(point.y) - 0.08 * cycles);
      const shoots = (margin > 0 && cycles <= habits.shotCycles) || cyclesLeft < LAST_CHANCE;
      return margin + (shoots ? 1000 : -1000);
    }
    return -(
      distance(point, GOAL) +
      habits.caution * Math.max(0, habits.dribbleMargin - clearance.tackling) +
      (skill === 'run' ? -cycles : habits.steadiness * Math.abs(cycles - habits.push)) +
      habits.wingPull * Math.abs(Math.abs(point.y) - habits.wing)
    );
  });
}
