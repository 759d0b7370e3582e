// What `pk report` draws: the training runs and the shoot-outs in some files and folders.
import { realpathSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import { SeenMatches } from '../logs/same-match.ts';
import { findLogs } from '../store/find-logs.ts';
import { readShootout, type LoggedShootout } from '../store/shootout-logs.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { kindOf } from '../support/path-kind.ts';
import { readCheckpoint, type RunFormat } from '../training/run-folder.ts';
import type { Results } from '../training/task.ts';
import { pairingResults, pairingsOf } from './pairings.ts';
import { SHOOTOUT_RUNS, type ShootoutRun } from './shootout/learning/shootout-run.ts';
import { shootoutTask } from './shootout/task.ts';
import { SPOT_RUNS, type SpotRun } from './spot/runs/spot-run.ts';
import { spotTask } from './spot/task.ts';

export interface Findings {
  spotRuns: SpotRun[];
  shootoutRuns: ShootoutRun[];
  shootouts: (LoggedShootout & { file: string })[];
}

interface Listeners {
  /** Takes the error of a file that cannot be read, which is then left out. */
  onError: (error: TouchlineError) => void;
  onNote: (text: string) => void;
  onProgress: (logsRead: number, logs: number) => void;
}

const isCheckpoint = (file: string) =>
  [SPOT_RUNS, SHOOTOUT_RUNS].some(({ checkpointFile }) => basename(file) === checkpointFile);

const asError = (file: string, error: unknown) =>
  error instanceof TouchlineError ? error : fileError(file, error);

function readRuns<Run>(
  files: string[],
  format: RunFormat<Run>,
  isBegun: (run: Run) => boolean,
  { onError, onNote }: Listeners,
): Run[] {
  const seen = new Set<string>();
  return files.flatMap((file) => {
    try {
      if (basename(file) !== format.checkpointFile || seen.has(realpathSync(file))) return [];
      seen.add(realpathSync(file));
      const run = readCheckpoint(dirname(file), format);
      if (isBegun(run)) return [run];
      onNote(`${file}: this run has played no episode yet`);
      return [];
    } catch (error) {
      onError(asError(file, error));
      return [];
    }
  });
}

/** `pk shootout` stops each server once its rounds are played, so its logs never reach the whistle. */
function stoppedByPlan(file: string): boolean {
  return kindOf(join(dirname(file), 'shootout.json')) === 'file';
}

async function readShootouts(files: string[], listeners: Listeners): Promise<Findings['shootouts']> {
  const { onError, onNote, onProgress } = listeners;
  const logs: Findings['shootouts'] = [];
  for (const [index, file] of files.entries()) {
    try {
      logs.push({ ...(await readShootout(file)), file });
    } catch (error) {
      onError(asError(file, error));
    }
    onProgress(index + 1, files.length);
  }
  const without = logs.filter(({ kicks }) => kicks.length === 0);
  if (without.length > 0) {
    const more = without.length > 1 ? ` and ${without.length - 1} more` : '';
    onNote(`${without[0].file}${more}: no shoot-out was played`);
  }
  const seen = new SeenMatches();
  const fullestFirst = logs
    .filter(({ kicks }) => kicks.length > 0)
    .sort((a, b) => b.kicks.length - a.kicks.length || a.hidden.length - b.hidden.length);
  const kept = new Set(
    fullestFirst.filter(({ file, fingerprint, note }) => {
      const original = seen.add(file, fingerprint);
      if (original !== undefined) onNote(`${file}: the same match as ${original}, so it counts once`);
      else if (note && !stoppedByPlan(file)) onNote(note);
      return original === undefined;
    }),
  );
  return logs.filter((log) => kept.has(log));
}

export async function readFindings(paths: readonly string[], listeners: Listeners): Promise<Findings> {
  const checkpoints = paths.filter((path) => isCheckpoint(path) && kindOf(path) === 'file');
  const logs = findLogs(
    paths.filter((path) => !checkpoints.includes(path)),
    { ...listeners, onOtherFile: (file) => isCheckpoint(file) && checkpoints.push(file) > 0 },
  );
  // By folder, so that epsilon-0 comes before epsilon-0.1.
  const operand = (file: string) => paths.findIndex((path) => !relative(path, file).startsWith('..'));
  const byFolder = (file: string) => dirname(file).replaceAll(sep, '\0');
  checkpoints.sort((a, b) => operand(a) - operand(b) || (byFolder(a) < byFolder(b) ? -1 : 1));
  return {
    spotRuns: readRuns(checkpoints, SPOT_RUNS, ({ goals }) => goals !== '', listeners),
    shootoutRuns: readRuns(checkpoints, SHOOTOUT_RUNS, ({ rounds }) => rounds.length > 0, listeners),
    shootouts: await readShootouts(logs, listeners),
  };
}

export function resultsOf({ spotRuns, shootoutRuns, shootouts }: Findings): Results[] {
  return [
    spotTask.report(spotRuns),
    shootoutTask.report(shootoutRuns),
    ...pairingsOf(shootouts).map(pairingResults),
  ];
}
