import { join } from 'node:path';
import { findServer } from '../../launch/find-server.ts';
import { keepMatchFiles } from '../../launch/match-folder.ts';
import { playMatch, type MatchPlan } from '../../launch/play-match.ts';
import { type TeamResult, resultFor } from '../../launch/results.ts';
import { playSeries, type SeriesOptions } from '../../launch/series.ts';
import type { ServerSettings } from '../../launch/server.ts';
import { checkTeamCommand } from '../../launch/team.ts';
import type { Side } from '../../soccer/side.ts';
import { JSON_LINES } from '../../support/file-kinds.ts';
import { saveFile } from '../../support/save-file.ts';
import type { Coach, CoachOptions } from '../coach.ts';
import type { CoachEvent } from '../events.ts';
import { runCoach } from './run-coach.ts';

export interface MatchesOptions extends SeriesOptions {
  /** Shell commands that start the two teams, with `{port}` for the server's port. */
  team: string;
  against: string;
  matches: number;
  /** The folder for the logs. */
  out: string;
  /** Ours. */
  side?: Side | 'alternate';
  realTime?: boolean;
  hideNames?: boolean;
  settings?: ServerSettings;
  rcssserver?: string;
  /** What our coach brings. Without it the slot is left to the team. */
  coach?: Omit<CoachOptions, 'side' | 'send' | 'onEvent' | 'onWarning'>;
  /** Also keeps the coach's datagrams. */
  record?: boolean;
  /** Anything more that must be the same for an unfinished series to go on, such as a hash of a policy. */
  identity?: unknown;
  /** Called with the coach after each match that was played to its end. */
  afterMatch?: (coach: Coach, log: string | undefined) => Promise<void>;
  /** Gets the results in the order of the matches. */
  onResult: (result: SeriesResult) => void;
  /** `match` counts from 1. */
  onFailure?: (error: unknown, match: number) => void;
  /** Told of each match as it ends, whatever the order. */
  onProgress?: (done: number, total: number) => void;
}

export interface SeriesResult extends TeamResult {
  match: number;
  /** The coach's last: a profile's name, or its state. */
  verdict: string | null;
  log: string | undefined;
  seconds: number;
}

function settingsOf({ realTime, hideNames, settings }: MatchesOptions): ServerSettings {
  return {
    synch_mode: !realTime,
    game_log_compression: 3,
    text_log_compression: 3,
    ...(hideNames && { fixed_teamname_l: 'Left', fixed_teamname_r: 'Right' }),
    ...settings,
  };
}

async function playOne(
  options: MatchesOptions,
  index: number,
  logDir: string,
  signal: AbortSignal,
): Promise<SeriesResult> {
  const { team, against, side: sides = 'alternate', onNote: onWarning = () => {} } = options;
  const ourSide = sides !== 'alternate' ? sides : index % 2 === 0 ? 'l' : 'r';
  const started = performance.now();
  const events: CoachEvent[] = [];
  let coach: Coach | undefined;
  const beside: MatchPlan['beside'] = async (side, team, { host, coachPort: port }, signal) => {
    if (!options.coach || side !== ourSide) return;
    const record = options.record ? join(logDir, 'coach.wire.gz') : undefined;
    const onEvent = (event: CoachEvent): number => events.push(event);
    ({ coach } = await runCoach({ ...options.coach, team, host, port, record, signal, onEvent, onWarning }));
  };
  const commands = ourSide === 'l' ? { l: team, r: against } : { l: against, r: team };
  const playing = playMatch({
    program: options.rcssserver,
    commands,
    settings: settingsOf(options),
    logDir,
    signal,
    beside,
  });
  // The logs of a match that broke off are kept too.
  await playing.catch(() => undefined);
  const log = keepMatchFiles(logDir, options.out);
  const lines = events.map((event) => `${JSON.stringify(event)}\n`);
  if (log && lines.length > 0)
    saveFile(log.replace(/\.rcg(\.gz)?$/, '.events.jsonl'), lines.join(''), JSON_LINES);
  const result = resultFor(ourSide, await playing);
  if (coach) await options.afterMatch?.(coach, log);
  const last = events.findLast((event) => event.event === 'verdict');
  const seconds = Math.round((performance.now() - started) / 100) / 10;
  return { match: index + 1, ...result, verdict: last ? (last.opponent ?? last.state) : null, log, seconds };
}

/** Plays a series between two teams on local servers, with our coach beside one. An unfinished one is resumed. */
export async function playMatches(options: MatchesOptions): Promise<void> {
  const { team, against, matches, side, coach, onResult, onFailure, onProgress } = options;
  [team, against].forEach(checkTeamCommand);
  findServer(options.rcssserver);
  /** A match that broke off is null. */
  const ended = new Map<number, SeriesResult | null>();
  let next = 0;
  const end = (index: number, result: SeriesResult | null): void => {
    ended.set(index, result);
    for (; ended.has(next); next++) if (ended.get(next)) onResult(ended.get(next)!);
    onProgress?.(ended.size, matches);
  };
  try {
    await playSeries<SeriesResult>({
      ...options,
      count: matches,
      identity: [
        [team, against, matches, side, settingsOf(options), options.rcssserver, options.record],
        [coach?.settings, coach?.method, coach?.expect, options.identity],
      ],
      play: (index, folder, signal) => playOne(options, index, folder, signal),
      onResult: (result, index) => end(index, result),
      onFailure: (error, index) => {
        onFailure?.(error, index + 1);
        end(index, null);
      },
    });
  } finally {
    for (; next < matches; next++) if (ended.get(next)) onResult(ended.get(next)!);
  }
}
