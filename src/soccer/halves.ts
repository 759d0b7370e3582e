import type { ServerParam } from './server-param.ts';

/** The cycles at which the halves end, extra time included. Empty for a match without a clock. */
export function halfEnds(server: ServerParam): number[] {
  const { half_time, extra_half_time, nr_normal_halfs, nr_extra_halfs, simulator_step } = server;
  if (half_time <= 0) return [];
  const cycles = (seconds: number) => Math.round((1000 * seconds) / simulator_step);
  // A damaged log may claim any number of halves.
  const length = Math.min(nr_normal_halfs + nr_extra_halfs, 100);
  let end = 0;
  return Array.from(
    { length },
    (_, half) => (end += cycles(half < nr_normal_halfs ? half_time : extra_half_time)),
  );
}
