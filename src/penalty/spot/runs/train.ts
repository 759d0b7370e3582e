import { TouchlineError } from '../../../support/errors.ts';
import { validate } from '../../../support/json-file.ts';
import { Random } from '../../../support/random.ts';
import { inRunFolder, type RunPlace } from '../../../training/run-folder.ts';
import { blankPolicy } from '../learning/blank-policy.ts';
import { practiceFor } from '../learning/practice.ts';
import { policyShape, type Policy } from '../learning/policy.ts';
import { settingsShape, type Settings } from '../learning/settings.ts';
import { FORMAT_VERSION } from '../learning/shapes.ts';
import type { Outcome } from '../trainer/trainer.ts';
import { historyOf, RUN_FORMAT, SPOT_RUNS, type SpotRun } from './spot-run.ts';
import { summarise, type RunSummary } from './summary.ts';
import { inArena, type ArenaOptions } from './arena.ts';

export interface TrainOptions extends ArenaOptions, RunPlace {
  settings: Settings;
  seed?: number;
  label?: string;
  /** Plays, frozen, the part that `settings` leaves out. */
  against?: Policy;
}

const CHECKPOINT_MS = 2000;

function freshRun(options: TrainOptions): SpotRun {
  const { seed = 1, label = 'run', server = 'embedded', fullstate = false } = options;
  // Parsing also puts the keys in the order in which a checkpoint has them.
  const settings = validate('settings', options.settings, settingsShape);
  const opponent = options.against && validate('the policy to train against', options.against, policyShape);
  if (opponent && !(opponent.kicker && !settings.kicker) && !(opponent.goalie && !settings.goalie)) {
    throw new TouchlineError(
      'usage',
      'the policy to train against has only a part that this preset learns itself',
    );
  }
  return {
    format: RUN_FORMAT,
    version: FORMAT_VERSION,
    label,
    seed,
    server: server === 'embedded' ? server : 'real',
    fullstate,
    settings,
    opponent,
    seconds: 0,
    tally: { goal: 0, caught: 0, out: 0, time: 0 },
    random: new Random(seed).save(),
    policy: blankPolicy(settings, opponent),
    goals: '',
  };
}

/** Plays the episodes that `run` still lacks, and changes it in place. */
async function finish(run: SpotRun, store: (run: SpotRun) => void, options: TrainOptions): Promise<void> {
  const { out, onNote, onProgress } = options;
  const { settings } = run;
  const history = historyOf(run);
  const remaining = settings.episodes - history.length;
  if (history.length > 0) {
    onNote?.(
      `${out}: ${remaining > 0 ? 'resuming after' : 'already finished, with'} ${history.length} episodes`,
    );
    onProgress?.(Math.min(history.length, settings.episodes));
  }

  const random = new Random(run.seed);
  random.restore(run.random);
  const onOutcome = (outcome: Outcome): void => history.push(outcome === 'goal');
  const { kicks, settle } = practiceFor({ ...run, onOutcome }, random);

  let savedAt = 0;
  const save = (): void => {
    settle();
    run.seconds += (performance.now() - savedAt) / 1000;
    savedAt = performance.now();
    run.random = random.save();
    run.goals = history.toBase64();
    store(run);
  };
  if (remaining <= 0) return store(run);
  options.spectator?.begin(`${run.label}, seed ${run.seed}`);
  await inArena(options, random, async (play) => {
    savedAt = performance.now();
    try {
      await play(kicks, remaining, () => performance.now() - savedAt > CHECKPOINT_MS && save());
    } finally {
      save();
    }
  });
}

/** Trains one run, and returns its summary and policy. Embedded, a resumed run ends exactly as an unbroken one. */
export async function trainPenalties(
  options: TrainOptions,
): Promise<{ summary: RunSummary; policy: Policy }> {
  const wanted = freshRun(options);
  return inRunFolder(options, SPOT_RUNS, wanted, async (run, save) => {
    run.settings = wanted.settings;
    await finish(run, save, options);
    return { summary: summarise(run), policy: run.policy };
  });
}

/** For a sweep, which has no use for the policies. */
export async function trainToSummary(options: TrainOptions): Promise<RunSummary> {
  return (await trainPenalties(options)).summary;
}
