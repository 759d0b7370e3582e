import { setImmediate as breathe } from 'node:timers/promises';
import { ROLES } from '../../soccer/shootout-rules.ts';
import { TouchlineError } from '../../support/errors.ts';
import { rateInterval } from '../../support/intervals.ts';
import { inRunFolder, policyFileAt } from '../../training/run-folder.ts';
import type { EvaluateRequest, Job, Results, Task, TrainRequest } from '../../training/task.ts';
import { PAIRINGS, playPool, type PoolResult } from './evaluation.ts';
import { readShootoutSettings, type ShootoutSettings } from './learning/settings.ts';
import { duelsIn, newRun, type Round, SHOOTOUT_RUNS, type ShootoutRun } from './learning/shootout-run.ts';
import { trainShootout } from './learning/training.ts';
import { shootoutPolicy } from './policy.ts';
import { formatRate } from './tally.ts';

const OPTIONS = ['out', 'preset', 'episodes', 'epsilon', 'seed', 'jobs', 'restart'];

function settingsOf({ preset, episodes, epsilon: [epsilon, ...more] = [] }: TrainRequest): ShootoutSettings {
  if (more.length > 0) throw new TouchlineError('usage', 'the shoot-out takes one --epsilon');
  const settings = readShootoutSettings(preset === 'shootout' ? undefined : preset);
  if (epsilon !== undefined)
    for (const role of ROLES) settings[role].epsilon = { first: epsilon, last: epsilon };
  return { ...settings, episodes: episodes ?? settings.episodes };
}

const sharesWon = ({ kicker, goalie, duels }: Round) => ({
  kicker: kicker.won / duels,
  goalie: goalie.won / duels,
});

function summarise({ seed, rounds }: ShootoutRun) {
  const [firstRound, lastRound] = [rounds[0], rounds[rounds.length - 1]].map(sharesWon);
  return { seed, episodes: duelsIn(rounds), firstRound, lastRound };
}

function report(runs: readonly ShootoutRun[]): Results {
  return {
    lines: runs.map((run) => ({ shootoutTraining: summarise(run) })),
    head: ['duels won while learning', 'seed', 'first round', 'last round'],
    rows: runs.flatMap(({ seed, rounds }) =>
      ROLES.map((role) => [
        ...[role, seed],
        ...[rounds[0], rounds[rounds.length - 1]].map((round) => formatRate(round[role].won, round.duels)),
      ]),
    ),
  };
}

function train(request: TrainRequest): Job {
  const { out, restart, seed, jobs } = request;
  const settings = settingsOf(request);
  return {
    episodes: settings.episodes,
    run: ({ signal, onProgress, onNote }, onResults) =>
      inRunFolder(
        { out, restart, signal, onNote },
        SHOOTOUT_RUNS,
        newRun(seed, settings),
        async (run, save) => {
          const before = duelsIn(run.rounds);
          if (before > 0) {
            onNote?.(
              `${out}: ${before < settings.episodes ? 'resuming after' : 'already finished, with'} ${before} episodes`,
            );
            save(run);
          }
          onProgress?.(before);
          const started = performance.now();
          const onRound = (rounds: Round[]) => {
            run.rounds = rounds;
            save(run);
            onProgress?.(duelsIn(rounds.slice(-1)));
          };
          await trainShootout({ settings, seed, jobs, finished: run.rounds, signal, onRound });
          const episodesPerSecond = (1000 * (settings.episodes - before)) / (performance.now() - started);
          const policy = policyFileAt(out);
          onResults({
            ...report([run]),
            lines: [{ ...summarise(run), episodesPerSecond, policy }],
            sentences: [
              `${Math.round(episodesPerSecond)} episodes a second for each role; the policy is in ${policy}`,
            ],
          });
        },
      ),
  };
}

function evaluationResults(row: PoolResult): Results {
  const { role, opponent, duels, won, scriptedWon } = row;
  return {
    lines: [{ ...row, rate: rateInterval(won, duels), scriptedRate: rateInterval(scriptedWon, duels) }],
    head: ['role', 'against', 'duels', 'won (95% interval)', 'scripted baseline'],
    rows: [[role, opponent, duels, formatRate(won, duels), formatRate(scriptedWon, duels)]],
  };
}

/** A duel is some fifty times the work of a spot kick, so there are fewer by default. */
function evaluate({ policy: name, seed, episodes = 500 }: EvaluateRequest): Job {
  const policy = shootoutPolicy(name);
  return {
    episodes: PAIRINGS.length * episodes,
    async run({ signal, onProgress }, onResults) {
      for (const row of playPool(policy, episodes, seed)) {
        onProgress?.(1);
        if (row.duels === episodes) onResults(evaluationResults(row));
        // The simulator never waits, so a signal would otherwise go unheard.
        if (row.duels % 10 === 0) await breathe();
        signal?.throwIfAborted();
      }
    },
  };
}

export const shootoutTask: Task<ShootoutRun> = {
  name: 'the shoot-out',
  refuses(option, value) {
    if (option !== 'server') return OPTIONS.includes(option) ? undefined : '';
    return value === 'embedded' ? undefined : '; measure it on the real server with pk shootout';
  },
  train,
  evaluate,
  report,
};
