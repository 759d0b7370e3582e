import { Random } from '../../../support/random.ts';
import { playDuel } from '../embedded-duel.ts';
import { drawnTeam, fittedPlayer, type FittedTeam } from '../fitting/fitted-team.ts';
import type { Brain } from '../players/scene.ts';
import { brainWith, learnedChooser, deputyOf, skillsOf } from '../policy.ts';
import { type Opponent, SCRIPTED_OPPONENTS } from '../pool/opponents.ts';
import { wins, otherRole, type Role } from '../../../soccer/shootout-rules.ts';
import { type SkillLearnerSettings, SkillLearner } from './learner.ts';
import { Network, type NetworkData } from './network.ts';

/** One role's share of a round of training. It depends on nothing else, so it may run on any thread. */
export interface RoundPlan {
  role: Role;
  seed: number;
  duels: number;
  learner: SkillLearnerSettings;
  network: NetworkData;
  /** The other role's networks from earlier rounds, and their joint share of the duels. */
  rivals: NetworkData[];
  rivalShare: number;
  /** Teams fitted to real ones, their joint share of the other duels, and the kicker who deputises for theirs. */
  fitted?: {
    target?: FittedTeam;
    teams: FittedTeam[];
    share: number;
    drawnShare: number;
    deputy: NetworkData;
  };
}

export interface RoundResult {
  network: NetworkData;
  won: number;
}

/** Of the duels against fitted teams. */
const TARGET_SHARE = 2 / 3;

function drawOpponent(pool: readonly Opponent[], random: Random): Opponent {
  let left = random.next() * pool.reduce((sum, { weight }) => sum + weight, 0);
  return pool.find(({ weight }) => (left -= weight) < 0) ?? pool[0];
}

/** Draws each duel's opponent. */
function opponentsOf({ role, rivals, rivalShare, fitted }: RoundPlan, random: Random): () => Brain {
  const other = otherRole(role);
  const learned = rivals.map((network) => ({
    chooser: learnedChooser(network),
    skills: skillsOf(other, network),
  }));
  const deputy = fitted && deputyOf(fitted.deputy);
  return () => {
    if (learned.length > 0 && random.chance(rivalShare)) {
      const { chooser, skills } = random.pick(learned);
      return brainWith(other, chooser, skills);
    }
    if (!deputy || !random.chance(fitted.share))
      return drawOpponent(SCRIPTED_OPPONENTS[role], random).create(random);
    if (fitted.target && random.chance(TARGET_SHARE))
      return fittedPlayer(fitted.target, other, deputy, random);
    const unmet = fitted.teams.length === 0 || random.chance(fitted.drawnShare);
    return fittedPlayer(unmet ? drawnTeam(random) : random.pick(fitted.teams), other, deputy, random);
  };
}

export function trainRound(plan: RoundPlan): RoundResult {
  const { role } = plan;
  const random = new Random(plan.seed);
  const network = new Network(plan.network);
  const learner = new SkillLearner(network, plan.learner, random);
  const nextOpponent = opponentsOf(plan, random);
  let won = 0;
  for (let duel = 0; duel < plan.duels; duel++) {
    const ours = brainWith(role, learner, skillsOf(role, plan.network));
    const success = wins(role, playDuel(role, ours, nextOpponent(), random));
    learner.finish(success);
    won += Number(success);
  }
  return { network: network.toData(), won };
}
