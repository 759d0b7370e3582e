import { playCoachedMatch } from '../coach/live/coached-match.ts';
import { playbookFrom } from '../coach/playbook/playbook.ts';
import { findServer } from '../launch/find-server.ts';
import { doubtsAbout } from '../launch/results.ts';
import { playSeries, type SeriesOptions } from '../launch/series.ts';
import { Library } from '../scouting/library.ts';
import { TouchlineError } from '../support/errors.ts';
import { makeWritableFolder } from '../support/save-file.ts';
import { readPlan, TrialFolder, trialId, type Trial, type TrialResult } from './trials.ts';

export interface PlayOptions extends SeriesOptions {
  rcssserver?: string;
  onResult?: (result: TrialResult) => void;
  onFailure?: (error: unknown) => void;
}

/** Plays one match with one tactic throughout, and saves its result. */
export async function playTrial(
  trial: Trial,
  folder: TrialFolder,
  { rcssserver, onNote }: PlayOptions,
  logDir: string,
  signal: AbortSignal,
): Promise<TrialResult> {
  const { name, tactic, team, against, side, seed } = trial;
  const out = folder.logsOf(trial);
  makeWritableFolder(out);
  const playbook = playbookFrom({ tactics: { [name]: tactic }, default: name });
  const result = await playCoachedMatch(
    {
      ...{ team, against, side, out, rcssserver, onNote, hideNames: true },
      // Only the goals of normal time count, and the players' commands would triple the logs.
      settings: {
        nr_extra_halfs: 0,
        penalty_shoot_outs: false,
        text_logging: false,
        ...trial.server,
        'player::random_seed': seed,
      },
      coach: { library: new Library([]), settings: trial.coach, playbook },
    },
    logDir,
    signal,
  );
  const doubts = doubtsAbout(result);
  if (Math.min(result.players.ours, result.players.theirs) < 11)
    throw new TouchlineError('server', `${trialId(trial)} does not count: ${doubts.join('; ')}`);
  for (const doubt of doubts) onNote?.(`${trialId(trial)}: ${doubt}`);
  const saved = { ...trial, goals: result.goals, seconds: result.seconds };
  folder.save(saved);
  return saved;
}

/** Plays planned matches, and saves each result in the folder that its plan is from. One that has a result is left. */
export async function playPlanned(files: readonly string[], options: PlayOptions = {}): Promise<void> {
  const all = files.map((file) => ({ trial: readPlan(file), folder: TrialFolder.ofPlan(file) }));
  const planned = [...new Map(all.map((each) => [each.folder.logsOf(each.trial), each])).values()];
  if (planned.length === 0) return;
  findServer(options.rcssserver);
  await playSeries<TrialResult>({
    ...options,
    out: planned[0].folder.path,
    count: planned.length,
    identity: files,
    play: async (index, logDir, signal) => {
      const { trial, folder } = planned[index];
      return folder.resultOf(trial) ?? playTrial(trial, folder, options, logDir, signal);
    },
    onResult: (result) => options.onResult?.(result),
  });
}
