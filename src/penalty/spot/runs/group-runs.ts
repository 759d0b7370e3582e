import { historyOf, type SpotRun } from './spot-run.ts';

/** Gathers the runs that differ only in seed. A run that is given twice counts once. */
export function groupRuns(runs: readonly SpotRun[]): SpotRun[][] {
  const groups = new Map<string, Map<string, SpotRun>>();
  for (const run of runs) {
    const { label, server, fullstate, settings, opponent } = run;
    // The last kicks of a short run and of a long one are not the same measure.
    const played = historyOf(run).length;
    const key = JSON.stringify([label, server, fullstate, { ...settings, episodes: played }, opponent]);
    const group = groups.get(key) ?? new Map<string, SpotRun>();
    // The real server has its own randomness, so there one seed makes different runs.
    const seed = server === 'real' ? `${run.seconds} ${run.goals}` : String(run.seed);
    groups.set(key, group.set(seed, run));
  }
  return [...groups.values()].map((group) => [...group.values()]);
}
