import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { findServer } from '../launch/find-server.ts';
import { playMatch, type MatchReport } from '../launch/play-match.ts';
import type { ServerAddress } from '../launch/ports.ts';
import { pkCommand, startTeam } from '../launch/team.ts';
import { messageOf, TouchlineError } from '../support/errors.ts';
import { checkClient, clientName, COACH, needsFixedPort } from './check-client.ts';
import { Installation } from './installation.ts';
import { readTeamConf, type TeamConf } from './team-conf.ts';

export interface CheckOptions {
  /** The server's program. Without it the usual places are tried, and if there is none no match is played. */
  rcssserver?: string;
  /** The length of the match, 60 unless given. With 0 there is none. */
  seconds?: number;
  signal?: AbortSignal;
  onNote?: (text: string) => void;
}

export interface CheckReport {
  team: string;
  coach: 'touchline' | 'own';
  /** What the relays take over, if there are any. */
  relay: string | null;
  asOtherUser: boolean;
  match: ({ seconds: number } & Pick<MatchReport, 'goals' | 'missedCycles'>) | null;
}

const CLIENTS = Array.from({ length: COACH }, (_, index) => index + 1);

/** Four seconds before the kick-off let the coach log in and choose the player types. */
const ONE_HALF = { nr_normal_halfs: 1, nr_extra_halfs: 0, penalty_shoot_outs: false, kick_off_wait: 40 };

/** The server has gone this long after the final whistle. A crash on the way out, as helios-base's, is no fault. */
const AFTER_WHISTLE_MS = 3000;

function serverFor({ rcssserver, seconds, onNote }: CheckOptions): string | undefined {
  try {
    return seconds === 0 ? undefined : findServer(rcssserver);
  } catch (error) {
    if (rcssserver !== undefined) throw error;
    onNote?.(`no match is played: ${messageOf(error)}`);
    return undefined;
  }
}

/** Runs every client but the goalie until `signal` ends the match. The first to fail fails it. */
async function runOthers(
  installation: Installation,
  server: ServerAddress,
  signal: AbortSignal,
): Promise<void> {
  const groups = CLIENTS.slice(1).map((client) =>
    startTeam(installation.start(client), server, { label: clientName(client) }),
  );
  try {
    const failure = Promise.all(
      groups.map(async ({ ended }) => {
        const { how, message } = await ended;
        await sleep(AFTER_WHISTLE_MS, undefined, { ref: false });
        if (how === 'failed') throw new TouchlineError('server', message);
      }),
    );
    await Promise.race([failure, once(signal, 'abort')]);
  } finally {
    await Promise.all(groups.map((group) => group.stop()));
  }
}

/** In real time, against our own eleven, who stand still. */
async function play(installation: Installation, conf: TeamConf, program: string, options: CheckOptions) {
  const { seconds = 60, signal, onNote } = options;
  onNote?.(`playing ${seconds} s on the server`);
  const { players, departed, goals, missedCycles } = await playMatch({
    program,
    signal,
    port: CLIENTS.some((client) => needsFixedPort(conf, client)) ? Number(conf.fixed_port) : undefined,
    settings: { ...ONE_HALF, half_time: seconds },
    commands: { l: installation.start(1), r: pkCommand('team', ['-t', 'PackCheck']) },
    beside: (side, _, server, over) => (side === 'l' ? runOthers(installation, server, over) : undefined),
  });
  const stayed = players.l - departed.l;
  if (stayed < 11)
    throw new TouchlineError('server', `only ${stayed} players of ${conf.team} played to the end`);
  return { seconds, goals, missedCycles };
}

/** Runs a packed folder as organisers would: each client alone, and then, given a server, all in a short match. */
export async function checkPackedFolder(folder: string, options: CheckOptions = {}): Promise<CheckReport> {
  const conf = readTeamConf(folder);
  const program = serverFor(options);
  const installation = new Installation();
  try {
    installation.install(folder);
    options.onNote?.(`starting each of the ${COACH} clients alone`);
    for (const client of CLIENTS) await checkClient(installation, conf, client, options.signal);
    return {
      team: conf.team,
      coach: conf.own_coach ? 'own' : 'touchline',
      relay: conf.take || null,
      asOtherUser: installation.asOtherUser,
      match: program === undefined ? null : await play(installation, conf, program, options),
    };
  } finally {
    installation.remove();
  }
}
