import { SingleBar } from 'cli-progress';

/** A bar on standard error; in a pipe or a job's log, a line every ten seconds. */
export function startProgress(unit: string, total: number): SingleBar {
  const bar = new SingleBar({
    format: `[{bar}] {value}/{total} ${unit}, {duration_formatted}`,
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 10_000,
    linewrap: true,
  });
  bar.start(total, 0);
  return bar;
}

/** Shows a bar while `work` runs, from its first report on. */
export async function withProgress<T>(
  unit: string,
  work: (report: (done: number, total: number) => void) => Promise<T>,
): Promise<T> {
  let bar: SingleBar | undefined;
  try {
    return await work((done, total) => (bar ??= startProgress(unit, total)).update(done));
  } finally {
    bar?.stop();
  }
}
