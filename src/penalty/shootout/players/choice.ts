import type { BodyCommand } from '../../../soccer/command.ts';

/** `close` adds the skills and inputs for play within a few metres of the rival. A network knows only the set that it learned. */
export type SkillSet = 'basic' | 'close';

/** One way to use a skill now. */
export interface Choice {
  command: BodyCommand | undefined;
  /** The state that it is expected to lead to, as the network's inputs. */
  features: number[];
  /** What its stamina is worth to later duels, as a chance of winning. */
  cost?: number;
}

export interface Chooser<T extends Choice = Choice> {
  choose<Offered extends T>(choices: Offered[], cyclesLeft: number): Offered;
}

/** Takes the choice that `score` rates highest. */
export function greedy<T extends Choice>(score: (choice: T, cyclesLeft: number) => number): Chooser<T> {
  return {
    choose(choices, cyclesLeft) {
      const scores = choices.map((choice) => score(choice, cyclesLeft));
      return choices[scores.indexOf(Math.max(...scores))];
    },
  };
}
