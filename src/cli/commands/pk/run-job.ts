import type { Command } from 'commander';
import type { SpotSpectator } from '../../../penalty/spot/real/real-arena.ts';
import { taskOf, type PenaltyTask } from '../../../penalty/tasks.ts';
import { TouchlineError } from '../../../support/errors.ts';
import type { Job, Results } from '../../../training/task.ts';
import { interruptSignal } from '../../interrupt.ts';
import { plain, print, printJson, printNote } from '../../output.ts';
import { withProgress } from '../../progress.ts';
import { formatTable } from '../../table.ts';
import { withLivePage, type WatchFlags } from '../../watch-option.ts';

/** The task of a preset or policy, unless the command line has an option that it would ignore. */
export async function taskFor(operand: string | undefined, command: Command): Promise<PenaltyTask> {
  const task = await taskOf(operand);
  for (const option of command.options) {
    const name = option.attributeName();
    if (name === 'json' || command.getOptionValueSource(name) !== 'cli') continue;
    const advice = task.refuses?.(name, command.getOptionValue(name));
    if (advice !== undefined)
      throw new TouchlineError('usage', `${option.long} does not apply to ${task.name}${advice}`);
  }
  return task;
}

export function printResults({ lines, head, rows, sentences = [] }: Results, json?: boolean): void {
  if (json) return lines.forEach((line) => printJson(line));
  if (rows.length > 0) print(formatTable(head, rows));
  for (const sentence of sentences) print(plain(sentence));
}

/** Lends `work` the live page's spectator, if a page is asked for. */
export function withSpectator(
  flags: WatchFlags & { server?: string },
  work: (spectator?: SpotSpectator) => Promise<void>,
): Promise<void> {
  if (flags.watch && flags.server === 'embedded')
    throw new TouchlineError('usage', '--watch needs --server real or attach, and is best with --real-time');
  return withLivePage('penalties', flags, async (page) =>
    work(page && (await import('../../../watch/penalty-feed.ts')).spotFeed(page)),
  );
}

/** Runs a job with a progress bar and Ctrl-C. JSON lines are printed as they come, and one table at the end. */
export async function runJob(job: Job, json?: boolean, afterStop?: string): Promise<void> {
  const signal = interruptSignal();
  const parts: Results[] = [];
  let done = 0;
  try {
    await withProgress('episodes', (report) =>
      job.run(
        { signal, onNote: printNote, onProgress: (count) => report((done += count), job.episodes) },
        (results) => (json ? printResults(results, json) : parts.push(results)),
      ),
    );
  } finally {
    if (parts.length > 0) printResults({ ...parts[0], rows: parts.flatMap(({ rows }) => rows) });
    if (signal.aborted && afterStop) printNote(afterStop);
  }
}
