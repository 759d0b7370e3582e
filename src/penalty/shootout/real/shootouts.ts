import { readdirSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { findServer } from '../../../launch/find-server.ts';
import { unfinishedSeries } from '../../../launch/series-folder.ts';
import { playSeries, type SeriesOptions } from '../../../launch/series.ts';
import { checkTeamCommand } from '../../../launch/team.ts';
import type { Frame } from '../../../soccer/observation.ts';
import type { Side } from '../../../soccer/side.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { kindOf } from '../../../support/path-kind.ts';
import { playShootout, ROUNDS_A_SERVER } from './one-shootout.ts';
import {
  holdsRun,
  logNameOf,
  saveRun,
  type SeriesKick,
  type ShootoutTotals,
  totalsOf,
} from './run-record.ts';

export interface ShootoutsOptions extends SeriesOptions {
  /** Shell commands that start the two teams, with `{port}` for the server's port. */
  ours: string;
  theirs: string;
  /** For each team. */
  kicks: number;
  /** The default is a new folder in `runs`, or the one there that holds this run unfinished. */
  logDir?: string;
  rcssserver?: string;
  /** Anything more that must be the same for an unfinished run to go on, such as a hash of a policy. */
  identity?: unknown;
  onKick: (kick: SeriesKick) => void;
  /** Gets the frames of one server at a time: the oldest that is still playing. */
  onFrame?: (frame: Frame, ourSide: Side, names: Partial<Record<Side, string>>) => void;
  /** Called at the end, also after a failure. */
  onTotals?: (totals: ShootoutTotals) => void;
}

const RUNS = 'runs';

type Series = Pick<ShootoutsOptions, 'ours' | 'theirs' | 'kicks' | 'identity'>;

const identityOf = ({ ours, theirs, kicks, identity }: Series) => [ours, theirs, kicks, identity];

export function canResume(folder: string, series: Series): boolean {
  return unfinishedSeries(folder, identityOf(series)).length > 0;
}

function folderFor(options: ShootoutsOptions): string {
  const { logDir, restart } = options;
  const isUnfinished = (folder: string): boolean => canResume(folder, options);
  if (logDir === undefined) {
    const earlier =
      kindOf(RUNS) === 'folder' && !restart ? readdirSync(RUNS).map((name) => join(RUNS, name)) : [];
    return (
      earlier.findLast(isUnfinished) ??
      join(RUNS, `shootout-${new Date().toISOString().replace(/[-:]/g, '')}`)
    );
  }
  if (!holdsRun(logDir) || isUnfinished(logDir)) return logDir;
  throw new TouchlineError('usage', `${logDir}: holds an earlier run's logs; name another folder with --out`);
}

/** Plays shoot-outs until each team has had its kicks. The first failure ends them all, and is thrown. */
export async function playShootouts(options: ShootoutsOptions): Promise<void> {
  [options.ours, options.theirs].forEach(checkTeamCommand);
  const identity = identityOf(options);
  const out = folderFor(options);
  const program = findServer(options.rcssserver);
  const ours = { label: 'our team', command: options.ours };
  const theirs = { label: 'the opposing team', command: options.theirs };
  const all: SeriesKick[] = [];
  const count = (kick: SeriesKick): void => {
    all.push(kick);
    options.onKick(kick);
  };

  const playing = new Set<number>();

  async function play(index: number, logDir: string, signal: AbortSignal): Promise<SeriesKick[]> {
    const ourSide: Side = index % 2 === 0 ? 'l' : 'r';
    const logName = logNameOf(index);
    const kicks: SeriesKick[] = [];
    playing.add(index);
    try {
      await playShootout({
        teams: ourSide === 'l' ? { l: ours, r: theirs } : { l: theirs, r: ours },
        rounds: Math.min(ROUNDS_A_SERVER, options.kicks - index * ROUNDS_A_SERVER),
        program,
        logDir,
        logName,
        signal,
        onFrame: (frame, names) => index === Math.min(...playing) && options.onFrame?.(frame, ourSide, names),
        onKick: (kick, name) => {
          if (signal.aborted) return;
          kicks.push({
            ...kick,
            team: kick.taker === ourSide ? 'ours' : 'theirs',
            name,
            log: `${logName}.rcg.gz`,
          });
          count(kicks[kicks.length - 1]);
        },
      });
    } finally {
      playing.delete(index);
      // Logs without a kick would only bar the folder to the next try.
      for (const file of kicks.length > 0 ? readdirSync(logDir) : [])
        renameSync(join(logDir, file), join(out, file));
    }
    return kicks;
  }

  let failure: unknown;
  try {
    await playSeries<SeriesKick[]>({
      ...options,
      out,
      identity,
      count: Math.ceil(options.kicks / ROUNDS_A_SERVER),
      play,
      onResult: (kicks, _, earlier) => earlier && kicks.forEach(count),
    });
  } catch (error) {
    failure = error;
    throw error;
  } finally {
    const totals = totalsOf(all, out, failure);
    options.onTotals?.(totals);
    if (all.length > 0) saveRun(totals, all);
  }
}
