import * as z from 'zod';
import type { Role } from '../../../soccer/shootout-rules.ts';
import type { Random } from '../../../support/random.ts';
import type { Chooser } from '../players/choice.ts';
import { KickerBrain, type KickerChoice, type SkillSet } from '../players/kicker.ts';
import type { Brain } from '../players/scene.ts';
import { FittedGoalie, GOALIE_HABITS } from './fitted-goalie.ts';
import { KICKER_HABITS, kickerOf } from './fitted-kicker.ts';
import { habitsShape, varied } from './habits.ts';

const edge = z.number().min(0).max(1);

/** Habits say how a player moves, and `edge`, from 0 to 1, is set so that he wins as often as the real one. */
export const fittedTeamSchema = z.strictObject({
  name: z.string(),
  kicker: z.strictObject({ habits: habitsShape(KICKER_HABITS), edge }),
  goalie: z.strictObject({ habits: habitsShape(GOALIE_HABITS), edge }),
});

export type FittedTeam = z.infer<typeof fittedTeamSchema>;

/** A learned kicker, who makes some of a fitted one's choices. */
export interface Prompter {
  chooser: Chooser;
  skills: SkillSet;
}

/** One duel's player. With more edge a goalie overlooks fewer kicks, and a kicker takes more of the prompter's choices. */
export function fittedPlayer(team: FittedTeam, role: Role, prompter: Prompter, random: Random): Brain {
  const { kicker, goalie } = team;
  if (role === 'goalie') {
    const lapse = random.next() * (1 - goalie.edge);
    return new FittedGoalie(varied(GOALIE_HABITS, goalie.habits, random), lapse, random);
  }
  const own = kickerOf(varied(KICKER_HABITS, kicker.habits, random));
  const chooser: Chooser<KickerChoice> = {
    choose: (choices, left) => (random.chance(kicker.edge) ? prompter.chooser : own).choose(choices, left),
  };
  return new KickerBrain(chooser, kicker.edge > 0 ? prompter.skills : 'basic');
}
