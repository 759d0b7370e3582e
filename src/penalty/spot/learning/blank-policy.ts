import { TouchlineError } from '../../../support/errors.ts';
import { KICKER_UNUMS, type Stance } from '../trainer/layout.ts';
import { emptyTable } from './choice-table.ts';
import { POLICY_FORMAT, type Policy, type PolicyTable } from './policy.ts';
import type { TableLearnerSettings, Settings } from './settings.ts';
import { FORMAT_VERSION, MAX_VALUES, type Area } from './shapes.ts';

type Key = Pick<PolicyTable, 'ball' | 'unum' | 'stance'>;

function centres([from, to]: [number, number], cell: number): number[] {
  const count = Math.max(1, Math.round((to - from) / cell));
  return Array.from({ length: count }, (_, i) => from + ((i + 0.5) * (to - from)) / count);
}

function cellsOf({ x, y, cell }: Area): Key[] {
  return centres(x, cell).flatMap((across) =>
    centres(y, cell).map((down): Key => ({ ball: [across, down] })),
  );
}

function checkSize(values: number): void {
  if (values <= MAX_VALUES) return;
  throw new TouchlineError('usage', `these settings need ${values} values, over the limit of ${MAX_VALUES}`);
}

function tablesFor(
  keys: Key[],
  firsts: number,
  seconds: number,
  learner: TableLearnerSettings,
): PolicyTable[] {
  checkSize(keys.length * firsts * seconds);
  return keys.map((key) => ({ ...key, best: [0, 0], ...emptyTable(firsts, seconds, learner.initialValue) }));
}

/** A table for each situation: each cell of the ball's area, and for kickers each shirt and each stance they may face. */
export function blankPolicy({ ball, timeLimit, kicker, goalie }: Settings, opponent?: Policy): Policy {
  const policy: Policy = { format: POLICY_FORMAT, version: FORMAT_VERSION, ball, timeLimit };
  const cells = cellsOf(ball);
  if (kicker) {
    const { starts, targets, sharedTable, learner } = kicker;
    const unums = sharedTable ? [undefined] : KICKER_UNUMS;
    const stances: (Stance | undefined)[] = (goalie ?? opponent?.goalie)?.stances ?? [undefined];
    checkSize(cells.length * unums.length * stances.length);
    const keys = cells.flatMap((cell) =>
      unums.flatMap((unum) => stances.map((stance) => ({ ...cell, unum, stance }))),
    );
    const play = goalie ? 'mixed' : 'greedy';
    policy.kicker = {
      starts,
      targets,
      play,
      tables: tablesFor(keys, starts.length, targets.length, learner),
    };
  }
  if (goalie) {
    const { stances, plans, learner } = goalie;
    // A goalie who always guesses the same way is worse than none against a kicker who aims the other way.
    policy.goalie = {
      stances,
      plans,
      play: 'mixed',
      tables: tablesFor(cells, stances.length, plans.length, learner),
    };
  }
  return policy;
}
