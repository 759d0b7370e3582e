import { TouchlineError } from '../../support/errors.ts';
import { onAllCores } from '../../support/parallel.ts';
import type { Profile } from '../evidence.ts';
import { foldRunner, planFolds } from './folds.ts';
import { scoreTrials, type Evaluation } from './scores.ts';
import type { Trial } from './trial.ts';

/** Identifies every match against profiles fitted without it, and every team against profiles without that team. */
export async function evaluate(
  profiles: readonly Profile[],
  onProgress?: (done: number, total: number) => void,
): Promise<Evaluation> {
  if (!profiles.some(({ matches }) => matches.length > 1)) {
    throw new TouchlineError(
      'input',
      'no team has two matches, so no match can be tested against its profile',
    );
  }
  const folds = planFolds(profiles);
  const trials = new Array<Trial[]>(folds.length);
  let done = 0;
  onProgress?.(done, folds.length);
  await onAllCores(folds, foldRunner(profiles), { name: 'fold', data: profiles }, (result, index) => {
    trials[index] = result;
    onProgress?.(++done, folds.length);
  });
  return scoreTrials(trials.flat());
}
