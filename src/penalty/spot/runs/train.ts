import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { TouchlineError } from '../../../support/errors.ts';
import { validate } from '../../../support/json-file.ts';
import { Random } from '../../../support/random.ts';
import { blankPolicy } from '../learning/blank-policy.ts';
import { contestFor } from '../learning/contest-for.ts';
import { policyShape, type Policy } from '../learning/policy.ts';
import { settingsShape, type Settings } from '../learning/settings.ts';
import { FORMAT_VERSION } from '../learning/shapes.ts';
import type { Outcome } from '../trainer/trainer.ts';
import {
  CHECKPOINT_FILE,
  CHECKPOINT_FORMAT,
  historyOf,
  readCheckpoint,
  saveCheckpoint,
  type Checkpoint,
} from './checkpoint.ts';
import { summarise, type RunSummary } from './summary.ts';
import { atVenue, type Venue } from './venue.ts';

export interface TrainOptions extends Venue {
  settings: Settings;
  /** The folder for the checkpoint and the policy. A run that is already there is resumed. */
  out?: string;
  /** Replaces the run in `out`. */
  restart?: boolean;
  seed?: number;
  label?: string;
  /** Plays, frozen, the part that `settings` leaves out. */
  against?: Policy;
}

const CHECKPOINT_MS = 2000;

function freshRun(options: TrainOptions): Checkpoint {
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
    format: CHECKPOINT_FORMAT,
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

/** What must be the same for a run to go on. Only its length may change. */
function identity({
  seed,
  server,
  fullstate,
  opponent,
  settings,
  policy,
}: Checkpoint): Record<string, unknown> {
  const sizes = [policy.kicker, policy.goalie].map((part) =>
    part?.tables.map(({ values }) => [values.length, values[0].length]),
  );
  return {
    seed,
    server,
    'fullstate setting': fullstate,
    opponent,
    'preset or options': [{ ...settings, episodes: 0, description: '' }, sizes],
  };
}

function resumed(wanted: Checkpoint, out: string): Checkpoint {
  const found = readCheckpoint(out);
  const [was, is] = [identity(found), identity(wanted)];
  const changed = Object.keys(is).find((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]));
  if (changed) {
    throw new TouchlineError(
      'usage',
      `${out} holds a run with another ${changed}; give another --out, or --restart to replace it`,
    );
  }
  return { ...found, settings: wanted.settings };
}

/** Trains one run, and returns its summary and policy. Embedded, a resumed run ends exactly as an unbroken one. */
export async function trainPenalties(
  options: TrainOptions,
): Promise<{ summary: RunSummary; policy: Policy }> {
  const { out, restart, onNote, onProgress } = options;
  const wanted = freshRun(options);
  const run =
    out !== undefined && !restart && existsSync(join(out, CHECKPOINT_FILE)) ? resumed(wanted, out) : wanted;
  const { settings, policy } = run;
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
  const { contest, settle } = contestFor({ ...run, onOutcome }, random);

  let savedAt = 0;
  const save = (): void => {
    settle();
    run.seconds += (performance.now() - savedAt) / 1000;
    savedAt = performance.now();
    run.random = random.save();
    run.goals = history.toBase64();
    if (out !== undefined) saveCheckpoint(out, run);
  };
  if (remaining > 0) {
    await atVenue(options, random, async (play) => {
      savedAt = performance.now();
      try {
        await play(contest, remaining, () => performance.now() - savedAt > CHECKPOINT_MS && save());
      } finally {
        save();
      }
    });
  } else if (out !== undefined) {
    saveCheckpoint(out, run);
  }
  return { summary: summarise(run), policy };
}
