import * as z from 'zod';
import type { ShootoutKick } from '../../../match/shootout-kicks.ts';
import { clamp } from '../../../soccer/angles.ts';
import { otherRole, type Role, ROLES, wins } from '../../../soccer/shootout-rules.ts';
import { Random } from '../../../support/random.ts';
import { playDuel } from '../embedded-duel.ts';
import { brainsOf, type Networks, deputyOf } from '../policy.ts';
import { fittedPlayer, type FittedTeam, fittedTeamSchema, USUAL_EDGE } from './fitted-team.ts';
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

/** Simulated duels for a rate: a few times the real ones, so that they add little to its error. */
const TRIAL = { perRealDuel: 4, least: 8, most: 240 };
/** Halvings of the range of an edge. */
const EDGE_STEPS = 3;

export function tallyOf(role: Role, duels: readonly ShootoutKick[]): Tally {
  return { duels: duels.length, won: duels.filter(({ ending }) => wins(role, ending)).length };
}

function simulate(role: Role, duels: number, team: FittedTeam, policies: Networks[], random: Random): Tally {
  const players = policies.map((policy) => brainsOf(policy)[role]);
  const deputy = deputyOf(policies[policies.length - 1].kicker);
  let won = 0;
  for (let duel = 0; duel < duels; duel++) {
    const opponent = fittedPlayer(team, otherRole(role), deputy, random);
    won += Number(wins(role, playDuel(role, players[duel % players.length](), opponent, random)));
  }
  return { duels, won };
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
    const count = clamp(TRIAL.perRealDuel * real.duels, TRIAL.least, TRIAL.most);
    const trial = () => simulate(role, count, team, policies, random);
    if (playedByUs && real.duels > 0) {
      player.edge = 0.5;
      for (let step = 0; step < EDGE_STEPS; step++)
        player.edge += Math.sign(trial().won / count - real.won / real.duels) / 2 ** (step + 2);
    }
    return { real, simulated: trial() };
  });
  return { team, playedByUs, kicker, goalie };
}
