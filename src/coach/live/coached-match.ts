import { join } from 'node:path';
import { keepMatchFiles } from '../../launch/match-folder.ts';
import { playMatch, type MatchPlan } from '../../launch/play-match.ts';
import { type TeamResult, resultFor } from '../../launch/results.ts';
import type { ServerSettings } from '../../launch/server.ts';
import type { Side } from '../../soccer/side.ts';
import { JSON_LINES } from '../../support/file-kinds.ts';
import { saveFile } from '../../support/save-file.ts';
import type { Coach, CoachOptions } from '../coach.ts';
import type { CoachEvent } from '../events.ts';
import { runCoach } from './run-coach.ts';

export interface CoachedMatch {
  /** Shell commands that start the two teams, with `{port}` for the server's port. */
  team: string;
  against: string;
  /** The folder for the logs. */
  out: string;
  /** Ours. */
  side: Side;
  realTime?: boolean;
  hideNames?: boolean;
  settings?: ServerSettings;
  rcssserver?: string;
  /** What our coach brings. Without it the slot is left to the team. */
  coach?: Omit<CoachOptions, 'side' | 'send' | 'onEvent' | 'onWarning'>;
  /** Also keeps the coach's datagrams. */
  record?: boolean;
  /** Called with the coach after a match that was played to its end. */
  afterMatch?: (coach: Coach, log: string | undefined) => Promise<void>;
  onNote?: (text: string) => void;
}

export interface CoachedResult extends TeamResult {
  /** The coach's last: a profile's name, or its state. */
  verdict: string | null;
  log: string | undefined;
  seconds: number;
}

export function serverSettingsOf({
  realTime,
  hideNames,
  settings,
}: Omit<CoachedMatch, 'side'>): ServerSettings {
  return {
    synch_mode: !realTime,
    // At its default of 1 µs, the server's polling for (done) takes a sixth of the match's processor time.
    synch_micro_sleep: 500,
    game_log_compression: 3,
    text_log_compression: 3,
    ...(hideNames && { fixed_teamname_l: 'Left', fixed_teamname_r: 'Right' }),
    ...settings,
  };
}

/** Plays one match with our coach beside one team. The server writes in `logDir`, and its files end up in `out`. */
export async function playCoachedMatch(
  options: CoachedMatch,
  logDir: string,
  signal: AbortSignal,
): Promise<CoachedResult> {
  const { team, against, side: ourSide, onNote: onWarning = () => {} } = options;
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
    settings: serverSettingsOf(options),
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
  return { ...result, verdict: last ? (last.opponent ?? last.state) : null, log, seconds };
}
