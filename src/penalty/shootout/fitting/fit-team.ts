import * as z from 'zod';
import type { ShootoutKick } from '../../../match/shootout-kicks.ts';
import { otherRole, type Role, ROLES, wins } from '../../../soccer/shootout-rules.ts';
import { Random } from '../../../support/random.ts';
import { playDuel } from '../embedded-duel.ts';
import { brainsOf, type Networks, prompterOf } from '../policy.ts';
import { fittedPlayer, type FittedTeam, fittedTeamSchema } from './fitted-team.ts';
import { fitGoalie, fitKicker } from './replay.ts';

export interface FitRequest {
  name: string;
  /** The team's duels, by the role of the player who faced it. */
  duels: Record<Role, ShootoutKick[]>;
  /** Our policies that played those duels in equal shares, the latest last. */
  policies: Networks[];
  /** False if others played them. Their rates then say nothing of ours, and no edge is set by them. */
  playedByUs: boolean;
  seed: number;
}

export const tallySchema = z.object({ duels: z.int().min(0), won: z.int().min(0) });
const checkSchema = z.object({ real: tallySchema, simulated: tallySchema });

/** A fitted team, and for each of our roles the duels won against it and against the real one. */
export const fitSchema = z.object({
  team: fittedTeamSchema,
  playedByUs: z.boolean(),
  kicker: checkSchema,
  goalie: checkSchema,
});

export type Fit = z.infer<typeof fitSchema>;
export type Tally = z.infer<typeof tallySchema>;

/** Enough for a rate within about three points, which is finer than any real rate is known. */
const DUELS_A_TRIAL = 200;
const EDGES = [0, 0.25, 0.5, 0.75, 1];
/** Near the edges fitted to three competition teams. */
const USUAL_EDGE = { kicker: 0.25, goalie: 0.5 };

export function tallyOf(role: Role, duels: readonly ShootoutKick[]): Tally {
  return { duels: duels.length, won: duels.filter(({ ending }) => wins(role, ending)).length };
}

function simulate(role: Role, team: FittedTeam, policies: Networks[], random: Random): Tally {
  const players = policies.map((policy) => brainsOf(policy)[role]);
  const prompter = prompterOf(policies[policies.length - 1].kicker);
  let won = 0;
  for (let duel = 0; duel < DUELS_A_TRIAL; duel++) {
    const opponent = fittedPlayer(team, otherRole(role), prompter, random);
    won += Number(wins(role, playDuel(role, players[duel % players.length](), opponent, random)));
  }
  return { duels: DUELS_A_TRIAL, won };
}

/** Fits habits to the frames and edges to the rates, and then checks the rates on new simulated duels. */
export function fitTeam({ name, duels, policies, playedByUs, seed }: FitRequest): Fit {
  const random = new Random(seed);
  const team: FittedTeam = {
    name,
    kicker: { habits: fitKicker(duels.goalie), edge: USUAL_EDGE.kicker },
    goalie: { habits: fitGoalie(duels.kicker), edge: USUAL_EDGE.goalie },
  };
  const [kicker, goalie] = ROLES.map((role) => {
    const real = tallyOf(role, duels[role]);
    const player = team[otherRole(role)];
    if (playedByUs && real.duels > 0) {
      const errors = EDGES.map((edge) => {
        player.edge = edge;
        return Math.abs(simulate(role, team, policies, random).won / DUELS_A_TRIAL - real.won / real.duels);
      });
      player.edge = EDGES[errors.indexOf(Math.min(...errors))];
    }
    return { real, simulated: simulate(role, team, policies, random) };
  });
  return { team, playedByUs, kicker, goalie };
}
