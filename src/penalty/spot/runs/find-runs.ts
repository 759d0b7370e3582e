import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { kindOf } from '../../../support/path-kind.ts';
import { CHECKPOINT_FILE, historyOf, type Checkpoint } from './checkpoint.ts';

/** A sweep's runs lie at epsilon-E/seed-S, and a folder of sweeps is one level more. */
const DEPTH = 3;

/** The folders at or under `path` that hold a run. */
export function findRuns(path: string, depth = DEPTH): string[] {
  if (kindOf(path) !== 'folder') return [];
  const inside = depth === 0 ? [] : readdirSync(path).sort();
  return [
    ...(existsSync(join(path, CHECKPOINT_FILE)) ? [path] : []),
    ...inside.flatMap((name) => findRuns(join(path, name), depth - 1)),
  ];
}

/** Gathers the runs that differ only in seed and length. A seed given twice would count twice, so its longer run is kept. */
export function groupRuns(runs: readonly Checkpoint[]): Checkpoint[][] {
  const groups = new Map<string, Map<number, Checkpoint>>();
  for (const [index, run] of runs.entries()) {
    const { label, server, fullstate, settings, opponent } = run;
    // The last kicks of a short run and of a long one are not the same measure.
    const played = historyOf(run).length;
    const key = JSON.stringify([label, server, fullstate, { ...settings, episodes: played }, opponent]);
    const group = groups.get(key) ?? new Map<number, Checkpoint>();
    // The real server has its own randomness, so there one seed makes different runs.
    const seed = server === 'real' ? index : run.seed;
    if (played > 0) groups.set(key, group.set(seed, run));
  }
  return [...groups.values()].map((group) => [...group.values()]);
}
