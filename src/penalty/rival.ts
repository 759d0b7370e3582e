// The real team that `pk train --against` names: its duels, from logs or from new shoot-outs.
import { readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { crc32 } from 'node:zlib';
import type { ShootoutKick } from '../match/shootout-kicks.ts';
import { findServer } from '../launch/find-server.ts';
import { type Role, wins } from '../soccer/shootout-rules.ts';
import { otherSide, SIDES } from '../soccer/side.ts';
import { findLogs, rethrow } from '../store/find-logs.ts';
import type { LoggedShootout } from '../store/shootout-logs.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { freePath } from '../support/free-path.ts';
import { kindOf } from '../support/path-kind.ts';
import { removeFile, saveFile } from '../support/save-file.ts';
import type { Listeners } from '../training/task.ts';
import { readShootouts } from './logged-shootouts.ts';
import { SHOOTOUT_POLICY, type ShootoutPolicy } from './shootout/policy.ts';
import { holdsFinishedRun, holdsRun } from './shootout/real/run-record.ts';
import { canResume, playShootouts } from './shootout/real/shootouts.ts';
import { fingerprintOf, OWN_TEAM_NAME, ownTeamCommand } from './shootout/real/team-commands.ts';
import { formatRate } from './shootout/tally.ts';
import type { Recording, Rival, ShootoutTrainRequest } from './shootout/tuning.ts';

/** The policy that the real players read while they play. The run's own is saved only once there is a fit. */
const PLAYING_FILE = '.playing.json';

const nameOf = ({ names }: LoggedShootout, side: 'l' | 'r') => names[side] ?? `the unnamed team (${side})`;

async function recordingIn(
  path: string,
  wanted: string | undefined,
  listeners: Listeners,
): Promise<Recording> {
  const reading = { onError: rethrow, onNote: listeners.onNote ?? (() => {}), onProgress: () => {} };
  const logs = await readShootouts(findLogs([path], reading), reading);
  if (logs.length === 0) throw fileError(path, 'holds no shoot-out');
  const names = [...new Set(logs.flatMap((log) => SIDES.map((side) => nameOf(log, side))))];
  const candidates = names.filter((name) =>
    wanted === undefined ? name !== OWN_TEAM_NAME : name === wanted,
  );
  if (candidates.length !== 1)
    throw new TouchlineError('usage', `${path}: give --opponent one of its teams: ${names.join(', ')}`);
  const [name] = candidates;
  const duels: Record<Role, ShootoutKick[]> = { kicker: [], goalie: [] };
  let playedByUs = true;
  for (const log of logs) {
    const side = SIDES.find((each) => nameOf(log, each) === name);
    if (!side) continue;
    playedByUs &&= nameOf(log, otherSide(side)) === OWN_TEAM_NAME;
    for (const kick of log.kicks)
      if (kick.ending !== 'not-taken') duels[kick.taker === side ? 'goalie' : 'kicker'].push(kick);
  }
  return { name, duels, playedByUs };
}

/** Each policy's logs get a folder of their own, which is played only once. */
async function play(
  request: ShootoutTrainRequest,
  command: string,
  policy: ShootoutPolicy,
  kicks: number,
  listeners: Listeners,
) {
  const { out, jobs, rcssserver, restart } = request;
  const identity = fingerprintOf([policy, command, kicks]);
  const logDir = join(out, `real-${identity.slice(0, 8)}`);
  const playing = resolve(out, PLAYING_FILE);
  const series = { ours: ownTeamCommand(playing), theirs: command, kicks, identity, logDir };
  if (holdsRun(logDir) && (restart || !(holdsFinishedRun(logDir) || canResume(logDir, series)))) {
    const kept = freePath(logDir);
    renameSync(logDir, kept);
    listeners.onNote?.(`these kicks are played anew, and the earlier logs are kept as ${kept}`);
  }
  const counts = { kicker: { duels: 0, won: 0 }, goalie: { duels: 0, won: 0 } };
  const rate = (role: Role) => formatRate(counts[role].won, counts[role].duels);
  if (!holdsFinishedRun(logDir)) {
    saveFile(playing, JSON.stringify(policy), SHOOTOUT_POLICY);
    await playShootouts({
      ...series,
      jobs,
      rcssserver,
      signal: listeners.signal,
      onNote: listeners.onNote,
      onKick({ team, ending }) {
        const role = team === 'ours' ? 'kicker' : 'goalie';
        counts[role].duels++;
        counts[role].won += Number(wins(role, ending));
        const played = counts.kicker.duels + counts.goalie.duels;
        if (played % 22 > 0 && played < 2 * kicks) return;
        listeners.onNote?.(
          `${played} of ${2 * kicks} real kicks: the kicker scores ${rate('kicker')}, the goalie saves ${rate('goalie')}`,
        );
      },
    }).finally(() => removeFile(playing, SHOOTOUT_POLICY));
  }
  return recordingIn(logDir, undefined, listeners);
}

/** The same wherever the logs lie, and another if one is added or replaced. */
function fingerprintOfLogs(path: string): string {
  const checksumOf = (file: string): number => {
    try {
      return crc32(readFileSync(file));
    } catch (error) {
      throw fileError(file, error);
    }
  };
  return fingerprintOf(findLogs([path]).map(checksumOf).sort());
}

/** `against` is a team's command if it has `{port}`, and otherwise a log or a folder of logs. */
export function rivalOf(request: ShootoutTrainRequest, against: string): Rival {
  if (against.includes('{port}')) {
    if (request.opponent !== undefined)
      throw new TouchlineError('usage', "--opponent goes with logs, and not with a team's command");
    findServer(request.rcssserver);
    return { live: true, identity: [against], record: (...given) => play(request, against, ...given) };
  }
  if (!kindOf(against))
    throw new TouchlineError('usage', `--against ${against}: neither logs nor a team's command with {port}`);
  for (const option of ['kicks', 'rcssserver'] as const) {
    if (request[option] !== undefined)
      throw new TouchlineError('usage', `--${option} goes with a team's command, and not with logs`);
  }
  return {
    live: false,
    identity: [fingerprintOfLogs(against), ...(request.opponent === undefined ? [] : [request.opponent])],
    record: (_policy, _kicks, listeners) => recordingIn(against, request.opponent, listeners),
  };
}
