import * as z from 'zod';
import { Scoreboard } from '../../match/score.ts';
import type { Frame, Observation } from '../../soccer/observation.ts';
import { otherSide, type Side } from '../../soccer/side.ts';
import type { Rules } from '../rules.ts';

/** What a rule can ask about the state of the match. */
export const FIGURES = ['lead', 'cycle', 'cyclesLeft', 'extraPlayers', 'yellowCards'] as const;
export type Situation = Record<(typeof FIGURES)[number], number>;

const bounds = z
  .strictObject({ atLeast: z.number().optional(), atMost: z.number().optional() })
  .refine(({ atLeast, atMost }) => (atLeast ?? atMost) !== undefined, 'give atLeast, atMost or both')
  .refine(({ atLeast = -Infinity, atMost = Infinity }) => atLeast <= atMost, 'atLeast is above atMost')
  .optional();

export const conditionSchema = z.strictObject({
  lead: bounds,
  cycle: bounds,
  cyclesLeft: bounds,
  extraPlayers: bounds,
  yellowCards: bounds,
  against: z.array(z.string()).min(1).optional(),
});

export type Condition = z.output<typeof conditionSchema>;

/** `names` are those that the opponent goes by. */
export function holds(condition: Condition, situation: Situation, names: readonly string[]): boolean {
  if (condition.against && !names.some((name) => condition.against?.includes(name))) return false;
  return FIGURES.every((figure) => {
    const { atLeast = -Infinity, atMost = Infinity } = condition[figure] ?? {};
    return situation[figure] >= atLeast && situation[figure] <= atMost;
  });
}

/** Follows the score and the cards for one side. */
export class SituationTracker {
  private readonly scoreboard = new Scoreboard();
  private readonly booked = new Set<number>();

  constructor(private readonly side: Side) {}

  observe(observation: Observation): void {
    this.scoreboard.observe(observation);
    if (observation.kind !== 'referee') return;
    const [, side, unum] = /^yellow_card_([lr])_(\d+)$/.exec(observation.call) ?? [];
    if (side === this.side) this.booked.add(Number(unum));
  }

  at({ time, players }: Frame, { normalTime, fullTime }: Rules): Situation {
    const { goals } = this.scoreboard;
    const ours = players.filter(({ side }) => side === this.side);
    return {
      lead: goals[this.side] - goals[otherSide(this.side)],
      cycle: time,
      cyclesLeft: (time < normalTime ? normalTime : fullTime) - time,
      // Before kick-off the teams are still arriving.
      extraPlayers: time === 0 ? 0 : 2 * ours.length - players.length,
      yellowCards: ours.filter(({ unum }) => this.booked.has(unum)).length,
    };
  }
}
