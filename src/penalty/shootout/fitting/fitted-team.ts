import * as z from 'zod';
import type { Role } from '../../../soccer/shootout-rules.ts';
import type { Random } from '../../../support/random.ts';
import type { Chooser, SkillSet } from '../players/choice.ts';
import { KickerBrain } from '../players/kicker.ts';
import type { Brain } from '../players/scene.ts';
import { FittedGoalie, GOALIE_HABITS } from './fitted-goalie.ts';
import { fittedKicker, KICKER_HABITS } from './fitted-kicker.ts';
import { drawn, habitsShape, varied } from './habits.ts';

const edge = z.number().min(0).max(1);

/** Habits say how a player moves, and `edge`, from 0 to 1, is set so that he wins as often as the real one. */
export const fittedTeamSchema = z.strictObject({
  name: z.string(),
  kicker: z.strictObject({ habits: habitsShape(KICKER_HABITS), edge }),
  goalie: z.strictObject({ habits: habitsShape(GOALIE_HABITS), edge }),
});

export type FittedTeam = z.infer<typeof fittedTeamSchema>;

/** A learned kicker, who takes some of a fitted one's kicks. */
export interface Deputy {
  chooser: Chooser;
  skills: SkillSet;
}

/** Near the edges fitted to three competition teams. */
export const USUAL_EDGE = { kicker: 0.1, goalie: 0.75 };

export function drawnTeam(random: Random): FittedTeam {
  return {
    name: 'drawn',
    kicker: { habits: drawn(KICKER_HABITS, random), edge: 0 },
    goalie: { habits: drawn(GOALIE_HABITS, random), edge: USUAL_EDGE.goalie },
  };
}

/** One duel's player. With more edge a goalie overlooks fewer kicks, and a kicker leaves more kicks to the deputy. */
export function fittedPlayer(team: FittedTeam, role: Role, deputy: Deputy, random: Random): Brain {
  const { kicker, goalie } = team;
  if (role === 'goalie') {
    const lapse = random.next() * (1 - goalie.edge);
    return new FittedGoalie(varied(GOALIE_HABITS, goalie.habits, random), lapse, random);
  }
  return random.chance(kicker.edge)
    ? new KickerBrain(deputy.chooser, deputy.skills)
    : fittedKicker(varied(KICKER_HABITS, kicker.habits, random));
}
