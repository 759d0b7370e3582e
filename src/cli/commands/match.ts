import { basename } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { Coach } from '../../coach/coach.ts';
import { playMatches, type SeriesResult } from '../../coach/live/coached-matches.ts';
import { doubtsAbout, summarise } from '../../launch/results.ts';
import type { ServerSettings } from '../../launch/server.ts';
import { shootoutPolicy } from '../../penalty/shootout/policy.ts';
import { fingerprintOf, relayedCommand } from '../../penalty/shootout/real/team-commands.ts';
import type { Part } from '../../penalty/shootout/real/team-member.ts';
import type { Side } from '../../soccer/side.ts';
import { messageOf } from '../../support/errors.ts';
import { addKitOptions, learnFrom, loadKit, type KitOptions } from '../coach-kit.ts';
import { interruptSignal } from '../interrupt.ts';
import { describeResult, formatSummary } from '../match-results.ts';
import { integerBetween, jsonOption } from '../options.ts';
import { plain, print, printError, printJson, printNote } from '../output.ts';
import { withProgress } from '../progress.ts';
import { addSeriesOptions, relayOption, type SeriesFlags } from '../series-options.ts';

interface Options extends KitOptions, SeriesFlags {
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
  relay?: Part;
  policy?: string;
  json?: boolean;
}

function serverSetting(text: string, earlier: ServerSettings = {}): ServerSettings {
  const [, name, value] = /^(?:server::)?((?:\w+::)?\w+)=(.*)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('It must be NAME=VALUE, such as half_time=60.');
  if (/^(true|false|on|off)$/.test(value)) return { ...earlier, [name]: /^(true|on)$/.test(value) };
  return { ...earlier, [name]: /^-?\d*\.?\d+$/.test(value) ? Number(value) : value };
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
    .option('--set <name=value>', 'a server setting; may be repeated', serverSetting)
    .addOption(relayOption())
    .option('--policy <policy>', 'for the players of --relay, as in pk team')
    .option('--record', "also keep the coach's datagrams")
    .option('--no-coach', 'leave the coach slot to the team');
  addKitOptions(addSeriesOptions(command)).addOption(jsonOption()).action(play);
}

function printResult(result: SeriesResult, json = false): void {
  const { match, verdict, seconds } = result;
  const line = `${describeResult(result)}${verdict === null ? '' : `; verdict: ${verdict}`}; ${seconds} s`;
  if (json) printJson(result);
  else print(plain(`${String(match).padStart(3)}  ${line}`));
  for (const doubt of doubtsAbout(result)) printNote(`match ${match}: ${doubt}`);
}

async function play(options: Options, command: Command): Promise<void> {
  const { team, relay, policy, learn, json } = options;
  if (!options.coach && (options.record || learn !== undefined)) {
    command.error('error: --record and --learn need the coach, so they cannot go with --no-coach');
  }
  if (policy !== undefined && !relay) command.error('error: --policy needs --relay');
  const afterMatch = async (coach: Coach, log = 'live'): Promise<void> => {
    if (learn !== undefined) printNote(await learnFrom(coach, basename(log), options.profiles, learn));
  };
  const results: SeriesResult[] = [];
  try {
    await withProgress('matches', (onProgress) => {
      if (options.matches > 1) onProgress(0, options.matches);
      return playMatches({
        ...options,
        team: relay ? relayedCommand(team, relay, policy) : team,
        identity: [options.profiles, learn, relay && fingerprintOf(shootoutPolicy(policy))],
        settings: options.set,
        coach: options.coach ? loadKit(command, printNote) : undefined,
        signal: interruptSignal(),
        afterMatch,
        onResult: (result) => printResult(results[results.push(result) - 1], json),
        onFailure: (error, match) => printError(`match ${match}: ${messageOf(error)}`),
        onNote: printNote,
        onProgress: options.matches > 1 ? onProgress : undefined,
      });
    });
  } finally {
    if (results.length > 0 && json) printJson(summarise(results));
    else if (results.length > 0)
      print(`\n${formatSummary(summarise(results))}\n\nLogs are in ${options.out}`);
  }
}
