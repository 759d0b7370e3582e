import type { Command } from 'commander';
import { shootoutPolicy } from '../../../penalty/shootout/policy.ts';
import { kickLine, type ShootoutTotals } from '../../../penalty/shootout/real/run-record.ts';
import { playShootouts, type ShootoutsOptions } from '../../../penalty/shootout/real/shootouts.ts';
import {
  fingerprintOf,
  ownTeamCommand,
  relayedCommand,
} from '../../../penalty/shootout/real/team-commands.ts';
import type { Part } from '../../../penalty/shootout/real/team-member.ts';
import { comparisonRows } from '../../../penalty/shootout/tally.ts';
import { interruptSignal } from '../../interrupt.ts';
import { integerBetween, jsonOption } from '../../options.ts';
import { print, printJson, printNote } from '../../output.ts';
import { withProgress } from '../../progress.ts';
import { addSeriesOptions, relayOption, type SeriesFlags } from '../../series-options.ts';
import { formatTable } from '../../table.ts';
import { addWatchOptions, withLivePage, type WatchFlags } from '../../watch-option.ts';

interface Options extends SeriesFlags, WatchFlags {
  against: string;
  team?: string;
  relay?: Part;
  policy?: string;
  kicks: number;
  out?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .requiredOption('--against <command>', "starts the opponents; {port} stands for the server's port")
    .option('--team <command>', 'starts another team in place of our players')
    .addOption(relayOption())
    .option('--policy <policy>', 'for our players, as in pk team')
    .option('--kicks <n>', 'kicks for each team', integerBetween(1, 1e6), 100)
    .option('--out <dir>', 'folder for the logs and results (default: a new one in ./runs)');
  addWatchOptions(addSeriesOptions(command)).addOption(jsonOption()).action(play);
}

function printTotals(totals: ShootoutTotals, json = false): void {
  const { ours, theirs, logs } = totals;
  if (json) return printJson(totals);
  if (ours.taken + theirs.taken === 0) return;
  print(formatTable(['', ours.name, theirs.name], comparisonRows(ours, theirs)));
  printNote(`logs and results are in ${logs}`);
}

async function play(options: Options, command: Command): Promise<void> {
  const { team, relay, policy, json } = options;
  if (relay && team === undefined) command.error('error: --relay needs --team');
  const oursPlay = team === undefined || relay !== undefined;
  if (policy !== undefined && !oursPlay) command.error('error: --policy goes with --team only under --relay');
  let kicks = 0;
  let totals: ShootoutTotals | undefined;
  const playAll = (feed?: Pick<ShootoutsOptions, 'onFrame' | 'onKick'>) =>
    withProgress('kicks', (onProgress) =>
      playShootouts({
        ...options,
        ours:
          team === undefined ? ownTeamCommand(policy) : relay ? relayedCommand(team, relay, policy) : team,
        theirs: options.against,
        // A bad policy is better reported here than as a team that failed to start.
        identity: oursPlay && fingerprintOf(shootoutPolicy(policy)),
        logDir: options.out,
        signal: interruptSignal(),
        onFrame: feed?.onFrame,
        onKick: (kick) => {
          feed?.onKick(kick);
          if (json) printJson(kickLine(kick));
          onProgress(++kicks, 2 * options.kicks);
        },
        onTotals: (all) => (totals = all),
        onNote: printNote,
      }),
    );
  try {
    await withLivePage('penalties', options, async (page) =>
      playAll(page && (await import('../../../watch/penalty-feed.ts')).shootoutFeed(page)),
    );
  } finally {
    if (totals) printTotals(totals, json);
  }
}
