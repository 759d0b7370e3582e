import { basename, join } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import type { CoachEvent } from '../../coach/events.ts';
import type { Side } from '../../soccer/side.ts';
import { findServer } from '../../launch/find-server.ts';
import { keepMatchFiles, openMatchFolder } from '../../launch/match-folder.ts';
import { playMatch, type MatchPlan } from '../../launch/play-match.ts';
import type { ServerSettings } from '../../launch/server.ts';
import { checkTeamCommand } from '../../launch/team.ts';
import { runCoach, type LiveResult } from '../../coach/live/run-coach.ts';
import { messageOf } from '../../support/errors.ts';
import { saveText } from '../../support/save-text.ts';
import { addKitOptions, learnFrom, loadKit, type Kit, type KitOptions } from '../coach-kit.ts';
import { interruptSignal } from '../interrupt.ts';
import { describeResult, doubtsAbout, formatSummary, resultFor, summarise } from '../match-results.ts';
import type { MatchResult } from '../match-results.ts';
import { integerBetween, jsonOption } from '../options.ts';
import { plain, print, printError, printJson, printNote } from '../output.ts';

interface Options extends KitOptions {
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
  rcssserver?: string;
  json?: boolean;
}

const MAX_FAILURES_IN_A_ROW = 3;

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
    .option('--rcssserver <path>', 'the server (default: RCSSSERVER, then PATH)')
    .option('--record', "also keep the coach's datagrams")
    .option('--no-coach', 'leave the coach slot to the team');
  addKitOptions(command).addOption(jsonOption()).action(playSeries);
}

function planFor(side: Side, options: Options): MatchPlan {
  const { team, against } = options;
  return {
    program: options.rcssserver,
    commands: side === 'l' ? { l: team, r: against } : { l: against, r: team },
    settings: {
      synch_mode: !options.realTime,
      game_log_compression: 3,
      text_log_compression: 3,
      ...(options.hideNames && { fixed_teamname_l: 'Left', fixed_teamname_r: 'Right' }),
      ...options.set,
    },
  };
}

async function playOne(ourSide: Side, kit: Kit | undefined, options: Options, signal: AbortSignal) {
  const logDir = openMatchFolder(options.out);
  const events: CoachEvent[] = [];
  let live: LiveResult | undefined;
  const beside: MatchPlan['beside'] = async (side, team, { host, coachPort: port }, signal) => {
    if (!kit || side !== ourSide) return;
    const record = options.record ? join(logDir, 'coach.wire.gz') : undefined;
    const onEvent = (event: CoachEvent): number => events.push(event);
    live = await runCoach({ ...kit, team, host, port, record, signal, onEvent, onWarning: printNote });
  };
  const playing = playMatch({ ...planFor(ourSide, options), logDir, signal, beside });
  // The logs of a match that broke off are kept too.
  await playing.catch(() => undefined);
  const lines = events.map((event) => `${JSON.stringify(event)}\n`);
  if (lines.length > 0) saveText(join(logDir, 'coach.events.jsonl'), lines.join(''));
  const log = keepMatchFiles(logDir, options.out);
  const result = resultFor(ourSide, await playing);
  if (live?.coach && options.learn !== undefined) {
    printNote(await learnFrom(live.coach, basename(log ?? 'live'), options.profiles, options.learn));
  }
  const verdict = events.findLast((event) => event.event === 'verdict');
  return { ...result, verdict: verdict ? (verdict.opponent ?? verdict.state) : null, log };
}

async function playSeries(options: Options, command: Command): Promise<void> {
  for (const each of [options.team, options.against]) checkTeamCommand(each);
  if (!options.coach && (options.record || options.learn !== undefined)) {
    command.error('error: --record and --learn need the coach, so they cannot go with --no-coach');
  }
  findServer(options.rcssserver);
  const kit = options.coach ? loadKit(command, printNote) : undefined;
  const signal = interruptSignal();
  const results: MatchResult[] = [];
  let failuresInARow = 0;
  try {
    for (let match = 1; match <= options.matches; match++) {
      const side = options.side === 'alternate' ? (match % 2 ? 'l' : 'r') : options.side;
      const started = performance.now();
      const result = await playOne(side, kit, options, signal).catch((error: unknown) => {
        // Once the set-up has proved itself, a match that breaks off costs only itself.
        if (signal.aborted || results.length === 0 || ++failuresInARow === MAX_FAILURES_IN_A_ROW) throw error;
        printError(`match ${match}: ${messageOf(error)}`);
      });
      if (!result) continue;
      failuresInARow = 0;
      const seconds = Math.round((performance.now() - started) / 100) / 10;
      results.push(result);
      const verdict = result.verdict === null ? '' : `; verdict: ${result.verdict}`;
      if (options.json) printJson({ match, ...result, seconds });
      else print(plain(`${String(match).padStart(3)}  ${describeResult(result)}${verdict}; ${seconds} s`));
      for (const doubt of doubtsAbout(result)) printNote(`match ${match}: ${doubt}`);
    }
  } finally {
    if (results.length > 0 && options.json) printJson(summarise(results));
    else if (results.length > 0)
      print(`\n${formatSummary(summarise(results))}\n\nLogs are in ${options.out}`);
  }
}
