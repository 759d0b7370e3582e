import type { Side } from '../../../soccer/side.ts';
import { findServer } from '../../../launch/find-server.ts';
import { checkTeamCommand } from '../../../launch/team.ts';
import type { ShootoutKick } from '../../../match/shootout-kicks.ts';
import { playBout } from './bout.ts';

export interface SeriesOptions {
  /** Shell commands that start the two teams, with `{port}` for the server's port. */
  ours: string;
  theirs: string;
  /** For each team. */
  kicks: number;
  /** Servers at a time. */
  jobs: number;
  logDir: string;
  rcssserver?: string;
  signal?: AbortSignal;
  onKick: (kick: SeriesKick) => void;
}

export interface SeriesKick extends ShootoutKick {
  team: 'ours' | 'theirs';
  /** The kicking team's name. */
  name: string;
  /** The game log, within `logDir`. */
  log: string;
}

/** One turn for every player. Stamina capacity never refills, and a busy goalie's is gone after about twenty. */
const ROUNDS_A_BOUT = 11;

/** Plays shoot-outs until each team has had its kicks. The first failure ends them all, and is thrown. */
export async function playShootouts(options: SeriesOptions): Promise<void> {
  const { kicks, logDir, onKick } = options;
  [options.ours, options.theirs].forEach(checkTeamCommand);
  const rcssserver = findServer(options.rcssserver);
  const ours = { label: 'our team', command: options.ours };
  const theirs = { label: 'the opposing team', command: options.theirs };
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, ...(options.signal ? [options.signal] : [])]);
  const bouts = Math.ceil(kicks / ROUNDS_A_BOUT);

  const play = (bout: number) => {
    const ourSide: Side = bout % 2 === 0 ? 'l' : 'r';
    const logName = `shootout-${String(bout + 1).padStart(3, '0')}`;
    return playBout({
      teams: ourSide === 'l' ? { l: ours, r: theirs } : { l: theirs, r: ours },
      rounds: Math.min(ROUNDS_A_BOUT, kicks - bout * ROUNDS_A_BOUT),
      logDir,
      logName,
      rcssserver,
      signal,
      onKick: (kick, names) => {
        const team = kick.taker === ourSide ? 'ours' : 'theirs';
        if (!signal.aborted)
          onKick({ ...kick, team, name: names[kick.taker] ?? '', log: `${logName}.rcg.gz` });
      },
    });
  };

  let next = 0;
  const work = async () => {
    while (next < bouts && !signal.aborted)
      await play(next++).catch((error: unknown) => failure.abort(error));
  };
  await Promise.all(Array.from({ length: Math.min(options.jobs, bouts) }, work));
  signal.throwIfAborted();
}
