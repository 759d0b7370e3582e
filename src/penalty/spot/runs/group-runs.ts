import { historyOf, type SpotRun } from './spot-run.ts';

/** Gathers the runs that differ only in seed. A seed that is given twice counts once. */
export function groupRuns(runs: readonly SpotRun[]): SpotRun[][] {
  const groups = new Map<string, Map<number, SpotRun>>();
  for (const [index, run] of runs.entries()) {
    const { label, server, fullstate, settings, opponent } = run;
    // The last kicks of a short run and of a long one are not the same measure.
    const played = historyOf(run).length;
    const key = JSON.stringify([label, server, fullstate, { ...settings, episodes: played }, opponent]);
    const group = groups.get(key) ?? new Map<number, SpotRun>();
    // The real server has its own randomness, so there one seed makes different runs.
    const seed = server === 'real' ? index : run.seed;
    if (played > 0) groups.set(key, group.set(seed, run));
  }
  return [...groups.values()].map((group) => [...group.values()]);
}
