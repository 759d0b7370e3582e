import { basename } from 'node:path';
import { Option, type Command } from 'commander';
import type { Coach, CoachOptions } from '../../coach/coach.ts';
import { playMatches, type SeriesResult } from '../../coach/live/coached-matches.ts';
import { readPlaybook } from '../../coach/playbook/playbook.ts';
import { coachSettings } from '../../coach/settings.ts';
import { doubtsAbout } from '../../launch/results.ts';
import type { ServerSettings } from '../../launch/server.ts';
import { shootoutPolicy } from '../../penalty/shootout/policy.ts';
import { fingerprintOf, relayedCommand } from '../../penalty/shootout/real/team-commands.ts';
import type { Part } from '../../penalty/shootout/real/team-member.ts';
import type { Side } from '../../soccer/side.ts';
import { messageOf } from '../../support/errors.ts';
import { addKitOptions, learnFrom, loadKit, type Kit, type KitOptions } from '../coach-kit.ts';
import { interruptSignal } from '../interrupt.ts';
import { describeResult, formatSeries, summariseSeries } from '../match-results.ts';
import { integerBetween, jsonOption } from '../options.ts';
import { plain, print, printError, printJson, printNote } from '../output.ts';
import { withProgress } from '../progress.ts';
import { addSeriesOptions, relayOption, setOption, type SeriesFlags } from '../series-options.ts';
import { addWatchOptions, withMatchPage, type WatchFlags } from '../watch-option.ts';

interface Options extends KitOptions, SeriesFlags, WatchFlags {
  team: string;
  against: string;
  matches: number;
  out: string;
  side: Side | 'alternate';
  coach: boolean;
  record?: boolean;
  realTime?: boolean;
  hideNames?: boolean;
  set?: ServerSettings;
  compare?: string;
  compareTeam?: string;
  relay?: Part;
  policy?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .requiredOption('--team <command>', 'starts our team without its coach, as in "./start.sh -C -p {port}"')
    .requiredOption(
      '--against <command>',
      'starts the opponent; {host}, {port} and {coachPort} are filled in',
    )
    .option('-n, --matches <count>', 'how many to play', integerBetween(1, 1e6), 1)
    .option('--out <dir>', 'folder for the logs', 'runs/matches')
    .addOption(
      new Option('--side <side>', "our team's side").choices(['l', 'r', 'alternate']).default('alternate'),
    )
    .option('--real-time', 'play at ten cycles a second, not in synch mode')
    .option('--hide-names', "hide each team's name from the other")
    .addOption(setOption())
    .option('--compare <playbook>', 'play each match again with this playbook, or with "none" for no advice')
    .option('--compare-team <command>', 'play each match again with this team as ours')
    .addOption(relayOption())
    .option('--policy <policy>', 'for the players of --relay, as in pk team')
    .option('--record', "also keep the coach's datagrams")
    .option('--no-coach', 'leave the coach slot to the team');
  addWatchOptions(addKitOptions(addSeriesOptions(command)))
    .addOption(jsonOption())
    .action(play);
}

function printResult(result: SeriesResult, json = false): void {
  const { match, setUp, verdict, seconds } = result;
  const line = `${describeResult(result)}${verdict === null ? '' : `; verdict: ${verdict}`}; ${seconds} s`;
  if (json) printJson(result);
  else print(plain(`${String(match).padStart(3)}  ${setUp ? setUp.padEnd(8) : ''}${line}`));
  for (const doubt of doubtsAbout(result)) printNote(`match ${match}: ${doubt}`);
}

/** The kit for the second set-up of a comparison. */
function comparedKit(kit: Kit, compare: string | undefined): Kit {
  const { settings = coachSettings() } = kit;
  if (compare === undefined) return kit;
  const advice = { ...settings.advice, enabled: compare !== 'none' };
  return {
    ...kit,
    settings: { ...settings, advice },
    playbook: advice.enabled ? readPlaybook(compare) : undefined,
  };
}

async function play(options: Options, command: Command): Promise<void> {
  const { team, relay, policy, learn, json } = options;
  if (
    !options.coach &&
    (options.record || options.watch || (learn ?? options.playbook ?? options.compare) !== undefined)
  ) {
    command.error(
      'error: --record, --learn, --playbook, --compare and --watch need the coach, so they cannot go with --no-coach',
    );
  }
  if (policy !== undefined && !relay) command.error('error: --policy needs --relay');
  const afterMatch = async (coach: Coach, log = 'live'): Promise<void> => {
    if (learn !== undefined) printNote(await learnFrom(coach, basename(log), options.profiles, learn));
  };
  const fielded = (start: string) => (relay ? relayedCommand(start, relay, policy) : start);
  const coach = options.coach ? loadKit(command, printNote) : undefined;
  const compare =
    (options.compare ?? options.compareTeam) === undefined
      ? undefined
      : { team: fielded(options.compareTeam ?? team), coach: coach && comparedKit(coach, options.compare) };
  const total = options.matches * (compare ? 2 : 1);
  const results: SeriesResult[] = [];
  const playAll = (spectator: CoachOptions['spectator']) =>
    withProgress('matches', (onProgress) => {
      if (total > 1) onProgress(0, total);
      return playMatches({
        ...options,
        team: fielded(team),
        identity: [options.profiles, learn, relay && fingerprintOf(shootoutPolicy(policy))],
        settings: options.set,
        coach: coach && { ...coach, spectator },
        compare: compare && { ...compare, coach: compare.coach && { ...compare.coach, spectator } },
        signal: interruptSignal(),
        afterMatch,
        onResult: (result) => printResult(results[results.push(result) - 1], json),
        onFailure: (error, match) => printError(`match ${match}: ${messageOf(error)}`),
        onNote: printNote,
        onProgress: total > 1 ? onProgress : undefined,
      });
    });
  try {
    await withMatchPage(options, coach?.library, playAll);
  } finally {
    if (results.length > 0 && json) printJson(summariseSeries(results));
    else if (results.length > 0) print(`\n${formatSeries(results)}\n\nLogs are in ${options.out}`);
  }
}
