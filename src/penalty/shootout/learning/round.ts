import { Random } from '../../../support/random.ts';
import { playDuel } from '../embedded-duel.ts';
import { brainWith, learnedChooser } from '../policy.ts';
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
}

export interface RoundResult {
  network: NetworkData;
  won: number;
}

function drawOpponent(pool: readonly Opponent[], random: Random): Opponent {
  let left = random.next() * pool.reduce((sum, { weight }) => sum + weight, 0);
  return pool.find(({ weight }) => (left -= weight) < 0) ?? pool[0];
}

export function trainRound(plan: RoundPlan): RoundResult {
  const { role } = plan;
  const random = new Random(plan.seed);
  const network = new Network(plan.network);
  const learner = new SkillLearner(network, plan.learner, random);
  const rivals = plan.rivals.map(learnedChooser);
  let won = 0;
  for (let duel = 0; duel < plan.duels; duel++) {
    const opponent =
      rivals.length > 0 && random.chance(plan.rivalShare)
        ? brainWith(otherRole(role), random.pick(rivals))
        : drawOpponent(SCRIPTED_OPPONENTS[role], random).create(random);
    const success = wins(role, playDuel(role, brainWith(role, learner), opponent, random));
    learner.finish(success);
    won += Number(success);
  }
  return { network: network.toData(), won };
}
