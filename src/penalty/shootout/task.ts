import { setImmediate as breathe } from 'node:timers/promises';
import { ROLES } from '../../soccer/shootout-rules.ts';
import { TouchlineError } from '../../support/errors.ts';
import { rateInterval } from '../../support/intervals.ts';
import { identityOfFile } from '../../support/path-kind.ts';
import { inRunFolder, policyFileAt } from '../../training/run-folder.ts';
import type { EvaluateRequest, Job, Results, Task } from '../../training/task.ts';
import { PAIRINGS, playPool, type PoolResult } from './evaluation.ts';
import { readShootoutSettings, readTuningSettings, type ShootoutSettings } from './learning/settings.ts';
import { duelsIn, newRun, type Round, SHOOTOUT_RUNS, type ShootoutRun } from './learning/shootout-run.ts';
import { roundsOf, trainShootout } from './learning/training.ts';
import { readShootoutPolicy, shootoutPolicy } from './policy.ts';
import { formatRate } from './tally.ts';
import { type Rival, type ShootoutTrainRequest, tuneAgainst, tuningResults } from './tuning.ts';

const OPTIONS = ['out', 'preset', 'episodes', 'epsilon', 'seed', 'jobs', 'restart'];
const TUNING_OPTIONS = ['from', 'against', 'opponent', 'kicks', 'rcssserver'];

const MEASURE = '; measure it on the real server with pk shootout';

/** Makes the rival of `--against`. It reads logs, which this folder leaves to the one above. */
type RivalOf = (request: ShootoutTrainRequest, against: string) => Rival;

const misuse = (message: string) => new TouchlineError('usage', message);

function settingsOf(request: ShootoutTrainRequest): ShootoutSettings {
  const { preset, episodes, epsilon: [epsilon, ...more] = [], from, against, kicks } = request;
  if (more.length > 0) throw misuse('the shoot-out takes one --epsilon');
  for (const option of ['opponent', 'kicks', 'rcssserver'] as const)
    if (request[option] !== undefined && against === undefined) throw misuse(`--${option} needs --against`);
  const tunes = (from ?? against) !== undefined;
  const settings =
    preset !== 'shootout'
      ? readShootoutSettings(preset)
      : tunes
        ? readTuningSettings()
        : readShootoutSettings();
  if (tunes && !settings.tuning)
    throw misuse(`${preset}: --from and --against need "tuning", as in config/shootout-tuning.json`);
  if (settings.tuning && kicks !== undefined) settings.tuning.kicks = kicks;
  if (epsilon !== undefined)
    for (const role of ROLES) settings[role].epsilon = { first: epsilon, last: epsilon };
  return { ...settings, episodes: episodes ?? settings.episodes };
}

function runFor(request: ShootoutTrainRequest, settings: ShootoutSettings, rival?: Rival): ShootoutRun {
  const { seed, from, out } = request;
  if (!settings.tuning) return newRun(seed, settings);
  const source = from === 'shootout' ? undefined : from;
  if (source !== undefined && identityOfFile(policyFileAt(source)) === identityOfFile(policyFileAt(out)))
    throw misuse(`--from ${source} is the policy that this run would replace; give another --out`);
  return newRun(seed, settings, {
    from: readShootoutPolicy(source),
    against: rival?.identity ?? [],
    passes: [],
  });
}

const sharesWon = ({ kicker, goalie, duels }: Round) => ({
  kicker: kicker.won / duels,
  goalie: goalie.won / duels,
});

function summarise({ seed, rounds }: ShootoutRun) {
  const [firstRound, lastRound] = [rounds[0], rounds[rounds.length - 1]].map(sharesWon);
  return { seed, episodes: duelsIn(rounds), firstRound, lastRound };
}

export function report(runs: readonly ShootoutRun[]): Results {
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

function train(request: ShootoutTrainRequest, rivalOf: RivalOf): Job {
  const { out, restart, seed, jobs, against } = request;
  const settings = settingsOf(request);
  const rival = against === undefined ? undefined : rivalOf(request, against);
  const wanted = runFor(request, settings, rival);
  return {
    episodes: settings.episodes,
    run: ({ signal, onProgress, onNote }, onResults) =>
      inRunFolder({ out, restart, signal, onNote }, SHOOTOUT_RUNS, wanted, async (run, save) => {
        const { tuning } = run;
        const before = duelsIn(run.rounds);
        if (before > 0) {
          const unfinished = before < settings.episodes || (rival?.live && !tuning?.result);
          onNote?.(`${out}: ${unfinished ? 'resuming after' : 'already finished, with'} ${before} episodes`);
          save(run);
        }
        onProgress?.(before);
        const started = performance.now();
        const onRound = (rounds: Round[]) => {
          run.rounds = rounds;
          save(run);
          const { duels, kicker, goalie } = rounds[rounds.length - 1];
          onProgress?.(duels);
          if (!tuning) return;
          const [scores, saves] = [kicker, goalie].map(({ won }) => formatRate(won, duels));
          onNote?.(
            `round ${rounds.length} of ${roundsOf(settings)}, simulated: the kicker scores ${scores}, the goalie saves ${saves}`,
          );
        };
        if (rival && tuning) await tuneAgainst(rival, tuning, { run, save, jobs, signal, onNote, onRound });
        else
          await trainShootout({
            settings,
            seed,
            jobs,
            from: tuning?.from,
            finished: run.rounds,
            signal,
            onRound,
          });
        const episodesPerSecond = (1000 * (settings.episodes - before)) / (performance.now() - started);
        const policy = policyFileAt(out);
        onResults({
          ...(rival && tuning ? tuningResults(tuning) : report([run])),
          lines: [
            ...(tuning?.passes ?? []),
            { ...summarise(run), real: tuning?.result, episodesPerSecond, policy },
          ],
          sentences: [
            `${Math.round(episodesPerSecond)} episodes a second for each role; the policy is in ${policy}`,
          ],
        });
      }),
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
function evaluate(request: EvaluateRequest & Pick<ShootoutTrainRequest, 'against' | 'rcssserver'>): Job {
  const { policy: name, seed, episodes = 500 } = request;
  for (const option of ['against', 'rcssserver'] as const)
    if (request[option] !== undefined) throw misuse(`--${option} does not apply to the shoot-out${MEASURE}`);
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

export function shootoutTask(rivalOf: RivalOf): Task<ShootoutRun, ShootoutTrainRequest> {
  return {
    name: 'the shoot-out',
    refuses(option, value) {
      if (option !== 'server') return [...OPTIONS, ...TUNING_OPTIONS].includes(option) ? undefined : '';
      return value === 'embedded' ? undefined : MEASURE;
    },
    train: (request) => train(request, rivalOf),
    evaluate,
    report,
  };
}
