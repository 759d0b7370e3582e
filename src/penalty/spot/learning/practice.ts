import type { Random } from '../../../support/random.ts';
import { fixedGoalie, fixedKicker, TableLearner } from './strategies.ts';
import { SpotKicks, type SpotKickOptions } from './spot-kicks.ts';
import type { Policy } from './policy.ts';
import type { Settings } from './settings.ts';

interface Training extends Pick<SpotKickOptions, 'tally' | 'onOutcome'> {
  settings: Settings;
  /** Learnt in place. */
  policy: Policy;
  opponent?: Policy;
}

/** The kicks that train a policy. `settle` brings its greedy choices up to date. */
export function practiceFor(
  { settings, policy, opponent, tally, onOutcome }: Training,
  random: Random,
): { kicks: SpotKicks; settle: () => void } {
  const { kicker: kicking, goalie: keeping, ball, timeLimit } = settings;
  const kicker =
    kicking &&
    policy.kicker &&
    new TableLearner(kicking.starts, kicking.targets, policy.kicker.tables, kicking.learner, random);
  const goalie =
    keeping &&
    policy.goalie &&
    new TableLearner(keeping.stances, keeping.plans, policy.goalie.tables, keeping.learner, random);
  const players = {
    kicker: kicker ?? fixedKicker(opponent?.kicker, random),
    goalie: goalie ?? fixedGoalie(opponent?.goalie, random),
  };
  return {
    kicks: new SpotKicks({ ...players, ball, timeLimit, random, tally, onOutcome }),
    settle: () => {
      kicker?.settle();
      goalie?.settle();
    },
  };
}
