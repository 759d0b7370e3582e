import type { Random } from '../../../support/random.ts';
import { fixedGoalie, fixedKicker, Learner } from './choosers.ts';
import { Contest, type ContestOptions } from './contest.ts';
import type { Policy } from './policy.ts';
import type { Settings } from './settings.ts';

interface Training extends Pick<ContestOptions, 'tally' | 'onOutcome'> {
  settings: Settings;
  /** Learnt in place. */
  policy: Policy;
  opponent?: Policy;
}

/** The contest that trains a policy. `settle` brings its greedy choices up to date. */
export function contestFor(
  { settings, policy, opponent, tally, onOutcome }: Training,
  random: Random,
): { contest: Contest; settle: () => void } {
  const { kicker: kicking, goalie: keeping, ball, timeLimit } = settings;
  const kicker =
    kicking &&
    policy.kicker &&
    new Learner(kicking.starts, kicking.targets, policy.kicker.tables, kicking.learner, random);
  const goalie =
    keeping &&
    policy.goalie &&
    new Learner(keeping.stances, keeping.plans, policy.goalie.tables, keeping.learner, random);
  const players = {
    kicker: kicker ?? fixedKicker(opponent?.kicker, random),
    goalie: goalie ?? fixedGoalie(opponent?.goalie, random),
  };
  return {
    contest: new Contest({ ...players, ball, timeLimit, random, tally, onOutcome }),
    settle: () => {
      kicker?.settle();
      goalie?.settle();
    },
  };
}
