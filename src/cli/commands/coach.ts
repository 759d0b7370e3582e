import { basename } from 'node:path';
import type { Command } from 'commander';
import { runCoach } from '../../coach/live/run-coach.ts';
import { checkTeamName } from '../../protocol/log-in.ts';
import { messageOf, TouchlineError } from '../../support/errors.ts';
import { onceEach } from '../../support/once-each.ts';
import { addKitOptions, learnFrom, loadKit, type KitOptions } from '../coach-kit.ts';
import { openLog } from '../coach-log.ts';
import { coachView } from '../coach-view.ts';
import { compileForShortWork } from '../engine-flags.ts';
import { interruptSignal } from '../interrupt.ts';
import { integerBetween, jsonOption, numberBetween } from '../options.ts';
import { outliveOutput, print, printJson } from '../output.ts';
import { addWatchOptions, withMatchPage, type WatchFlags } from '../watch-option.ts';

interface Options extends KitOptions, WatchFlags {
  team: string;
  host: string;
  port: number;
  record?: string;
  wait?: number;
  silence: number;
  json?: boolean;
}

/** How long output that nobody reads may keep the process after its work is done. */
const DRAIN_MS = 400;

export function define(command: Command): void {
  command
    .requiredOption('-t, --team <name>', "our team's name, as its players give it")
    .option('-h, --host <host>', "the server's host", 'localhost')
    .option('-p, --port <port>', "the server's olcoach_port", integerBetween(1, 65_535), 6002)
    .option('--record <file>', 'keep every datagram, in a .wire or .wire.gz file')
    .option('--wait <seconds>', 'give up if not in by then (default: never)', numberBetween(0, 1e6))
    .option('--silence <seconds>', 'leave if the server is silent this long', numberBetween(0.1, 1e6), 10);
  addWatchOptions(addKitOptions(command)).addOption(jsonOption()).action(coach);
}

async function coach(options: Options, command: Command): Promise<void> {
  checkTeamName(options.team);
  compileForShortWork();
  const signal = interruptSignal(['SIGINT', 'SIGTERM']);
  const log = openLog();
  const warn = (message: string): void => log.warn('%s', message);
  const warnOnce = onceEach(warn);
  outliveOutput((error) => warnOnce('output', `standard output is closed: ${messageOf(error)}`));
  process.on('SIGHUP', () => warnOnce('hang-up', 'the terminal has gone; the coach stays in the match'));
  // The server never takes a coach back, so nothing unforeseen may end the process either.
  process.on('uncaughtException', (error) =>
    warnOnce(error.message, `carrying on after: ${messageOf(error)}`),
  );
  const info = (message: string): void => log.info('%s', message);
  const onEvent = options.json ? printJson : coachView(print);
  const kit = loadKit(command, warn);
  const { ending, coach } = await withMatchPage(
    options,
    kit.library,
    (spectator) =>
      runCoach({ ...options, ...kit, spectator, signal, onEvent, onWarning: warn, onStatus: info }),
    { info, warn },
  );
  try {
    if (coach && options.learn !== undefined) {
      const source = options.record ? basename(options.record) : `live ${new Date().toISOString()}`;
      log.info('%s', await learnFrom(coach, source, options.profiles, options.learn));
    }
  } finally {
    if (signal.aborted) setTimeout(() => process.exit(), DRAIN_MS).unref();
  }
  if (ending === 'silence') {
    throw new TouchlineError(
      'server',
      `the server has been silent for ${options.silence} s, so the coach has left`,
    );
  }
  log.info('%s', ending === 'stopped' ? messageOf(signal.reason) : 'the match is over');
}
