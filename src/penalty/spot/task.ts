import { availableParallelism } from 'node:os';
import { TouchlineError } from '../../support/errors.ts';
import { policyFileAt } from '../../training/run-folder.ts';
import { sweep } from '../../training/sweep.ts';
import type { EvaluateRequest, Job, Results, Task } from '../../training/task.ts';
import { blankPolicy } from './learning/blank-policy.ts';
import { readPolicy } from './learning/policy.ts';
import { loadSettings } from './learning/settings.ts';
import { arenaFor, type ArenaRequest } from './runs/arena.ts';
import { evaluatePenalties, kickerName, pairings, type Evaluation } from './runs/evaluate.ts';
import { groupRuns } from './runs/group-runs.ts';
import { plannedRuns, type SpotTrainRequest } from './runs/plan.ts';
import type { SpotRun } from './runs/spot-run.ts';
import { groupTable, intervalText, summariseGroup } from './runs/study.ts';
import { choiceWords, summarise, type RunSummary } from './runs/summary.ts';
import { trainToSummary } from './runs/train.ts';
import { OUTCOMES } from './trainer/trainer.ts';

export interface SpotEvaluateRequest extends EvaluateRequest, ArenaRequest {
  against?: string;
  each?: 'target' | 'choice';
}

function groupResults(groups: RunSummary[][]): Results {
  const summaries = groups.map(summariseGroup);
  return { lines: summaries.map((group) => ({ group })), ...groupTable(summaries) };
}

function trainingResults(runs: RunSummary[], { seeds, out }: SpotTrainRequest): Results {
  const groups = groupResults(
    Array.from({ length: runs.length / seeds }, (_, index) => runs.slice(index * seeds, (index + 1) * seeds)),
  );
  if (runs.length > 1) return { ...groups, lines: [...groups.lines, ...runs] };
  const pace = `${Math.round(runs[0].episodesPerSecond)} episodes a second`;
  const sentences = [...choiceWords(runs[0]), `${pace}; the policy is in ${policyFileAt(out)}`];
  return { ...groups, lines: runs, sentences };
}

function train(request: SpotTrainRequest): Job {
  const runs = plannedRuns(request);
  // A run on a real server keeps two cores busy.
  const usualJobs = Math.floor(availableParallelism() / (runs[0].server === 'embedded' ? 1 : 2));
  const jobs = request.port === undefined && !request.spectator ? (request.jobs ?? usualJobs) : 1;
  return {
    episodes: runs.length * runs[0].settings.episodes,
    async run(listeners, onResults) {
      const summaries = await sweep(runs, { train: trainToSummary, worker: 'penalty-run', jobs }, listeners);
      onResults(trainingResults(summaries, request));
    },
  };
}

function evaluationResults(row: Evaluation): Results {
  const { goalie, episodes, rate, outcomes } = row;
  const names = [kickerName(row), goalie];
  return {
    lines: [row],
    head: ['kicker', 'goalie', 'kicks', 'scored (95% interval)', ...OUTCOMES],
    rows: [
      [...names, episodes, intervalText({ ...row, value: rate }), ...OUTCOMES.map((each) => outcomes[each])],
    ],
  };
}

function evaluate(request: SpotEvaluateRequest): Job {
  const { policy: path, each, seed, episodes = 2000 } = request;
  if (path === undefined && !each) throw new TouchlineError('usage', 'name a policy, or give --each');
  const policy = path === undefined ? blankPolicy(loadSettings('paper')) : readPolicy(path);
  const against = request.against === undefined ? undefined : readPolicy(request.against);
  const options = { ...arenaFor(request), policy, against, each, episodes, seed };
  return {
    episodes: pairings(options).length * episodes,
    async run(listeners, onResults) {
      await evaluatePenalties({ ...options, ...listeners }, (row) => onResults(evaluationResults(row)));
    },
  };
}

export const spotTask: Task<SpotRun, SpotTrainRequest, SpotEvaluateRequest> = {
  name: 'the spot kick',
  refuses: (option) => (['from', 'opponent', 'kicks'].includes(option) ? '' : undefined),
  train,
  evaluate,
  report: (runs) => groupResults(groupRuns(runs).map((group) => group.map(summarise))),
};
