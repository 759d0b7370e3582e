// What `pk report` draws: the training runs and the shoot-outs in some files and folders.
import { realpathSync } from 'node:fs';
import { basename, dirname, relative, sep } from 'node:path';
import { findLogs } from '../store/find-logs.ts';
import type { TouchlineError } from '../support/errors.ts';
import { kindOf } from '../support/path-kind.ts';
import { CHECKPOINT_FILES, readCheckpoint, type RunFormat } from '../training/run-folder.ts';
import type { Results } from '../training/task.ts';
import type { ReadListeners } from './logged-shootouts.ts';
import { type Pairing, pairingResults, pairingsOf } from './pairings.ts';
import type { ShootoutRun } from './shootout/learning/shootout-run.ts';
import { SPOT_RUNS, type SpotRun } from './spot/runs/spot-run.ts';
import { spotTask } from './spot/task.ts';

export interface Findings {
  spotRuns: SpotRun[];
  shootoutRuns: ShootoutRun[];
  pairings: Pairing[];
  results: Results[];
}

const isCheckpoint = (file: string) => Object.values(CHECKPOINT_FILES).includes(basename(file));

function readRuns<Run>(
  files: string[],
  format: RunFormat<Run>,
  isBegun: (run: Run) => boolean,
  { onError, onNote }: ReadListeners,
): Run[] {
  const seen = new Set<string>();
  return files.flatMap((file) => {
    const real = kindOf(file) ? realpathSync(file) : file;
    if (basename(file) !== format.checkpointFile || seen.has(real)) return [];
    seen.add(real);
    try {
      const run = readCheckpoint(dirname(file), format);
      if (isBegun(run)) return [run];
      onNote(`${file}: this run has played no episode yet`);
      return [];
    } catch (error) {
      onError(error as TouchlineError);
      return [];
    }
  });
}

export async function readFindings(paths: readonly string[], listeners: ReadListeners): Promise<Findings> {
  const checkpoints = paths.filter((path) => isCheckpoint(path) && kindOf(path) === 'file');
  const logs = findLogs(
    paths.filter((path) => !checkpoints.includes(path)),
    { ...listeners, onOtherFile: (file) => isCheckpoint(file) && checkpoints.push(file) > 0 },
  );
  // By folder, so that epsilon-0 comes before epsilon-0.1.
  const operand = (file: string) => paths.findIndex((path) => !relative(path, file).startsWith('..'));
  const byFolder = (file: string) => dirname(file).replaceAll(sep, '\0');
  checkpoints.sort((a, b) => operand(a) - operand(b) || (byFolder(a) < byFolder(b) ? -1 : 1));
  const spotRuns = readRuns(checkpoints, SPOT_RUNS, ({ goals }) => goals !== '', listeners);
  const findings: Findings = {
    spotRuns,
    shootoutRuns: [],
    pairings: [],
    results: [spotTask.report(spotRuns)],
  };
  // The shoot-out's players and the log readers are slow to load, so a report that has no use for them does not.
  if (checkpoints.some((file) => basename(file) === CHECKPOINT_FILES.shootout)) {
    const { SHOOTOUT_RUNS } = await import('./shootout/learning/shootout-run.ts');
    findings.shootoutRuns = readRuns(
      checkpoints,
      SHOOTOUT_RUNS,
      ({ rounds }) => rounds.length > 0,
      listeners,
    );
    findings.results.push((await import('./shootout/task.ts')).report(findings.shootoutRuns));
  }
  if (logs.length > 0) {
    const { readShootouts } = await import('./logged-shootouts.ts');
    findings.pairings = pairingsOf(await readShootouts(logs, listeners));
    findings.results.push(...findings.pairings.map(pairingResults));
  }
  return findings;
}
