import { Option, type Command } from 'commander';
import type { CoachOptions } from '../coach/coach.ts';
import { messageOf } from '../support/errors.ts';
import type { Dispatches } from '../watch/dispatches.ts';
import type { LivePage } from '../watch/live-page.ts';
import { integerBetween } from './options.ts';
import { printNote } from './output.ts';

export interface WatchFlags {
  watch?: boolean;
  watchPort?: number;
}

export function addWatchOptions(command: Command): Command {
  return command
    .option('--watch', 'serve a live page to this machine, and print its address')
    .addOption(
      new Option('--watch-port <port>', 'the same, on this port (default: any free one)')
        .argParser(integerBetween(1, 65_535))
        .implies({ watch: true }),
    );
}

interface Log {
  info: (message: string) => void;
  warn: (message: string) => void;
}

/**
 * Lends `work` a live page, if one is asked for; if not, none of its code is loaded. With a `log` the work
 * does not wait for the page, and goes on if there can be none.
 */
export async function withLivePage<Subject extends keyof Dispatches, Result>(
  subject: Subject,
  { watch, watchPort: port }: WatchFlags,
  work: (page?: LivePage<Subject>) => Promise<Result>,
  log?: Log,
): Promise<Result> {
  if (!watch) return work();
  const { LivePage } = await import('../watch/live-page.ts');
  const page = new LivePage(subject, { port, onWarning: log?.warn ?? printNote });
  const announced = page.url.then((url) => (log?.info ?? printNote)(`watch at ${url}`));
  try {
    if (log) announced.catch((error) => log.warn(messageOf(error)));
    else await announced;
    return await work(page);
  } finally {
    await page.close();
  }
}

/** The same for a command with coaches: `work` gets their `spectator`. Without a library there is no coach. */
export function withMatchPage<Result>(
  flags: WatchFlags,
  library: CoachOptions['library'] | undefined,
  work: (spectator: CoachOptions['spectator']) => Promise<Result>,
  log?: Log,
): Promise<Result> {
  const feed = async (page?: LivePage<'match'>) =>
    work(page && library && (await import('../watch/match-feed.ts')).matchFeed(page, library));
  return withLivePage('match', flags, feed, log);
}
