import { execFile } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { createSocket, type Socket } from 'node:dgram';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { startTeam } from '../launch/team.ts';
import { TouchlineError } from '../support/errors.ts';
import type { Installation } from './installation.ts';
import type { TeamConf } from './team-conf.ts';

export const COACH = 12;

const LOG_IN_SECONDS = 30;
/** A client that fails just after its log-in does so within this time. */
const STAYING_MS = 200;
const KILL_SECONDS = 3;

export function clientName(client: number): string {
  return `client ${client}${client === 1 ? ' (the goalie)' : client === COACH ? ' (the coach)' : ''}`;
}

/** Whether this client can reach no server but one on the team's fixed port. */
export function needsFixedPort({ fixed_port, take, own_coach }: TeamConf, client: number): boolean {
  return fixed_port !== '' && (client === COACH ? own_coach !== '' : take === '');
}

function fail(message: string): never {
  throw new TouchlineError('server', message);
}

/** Stands in for the server, at a loopback address of its own where the system has more than one. */
async function listen(port: number): Promise<Socket> {
  const host = process.platform === 'linux' ? `127.${randomInt(201, 255)}.${randomInt(256)}.1` : '127.0.0.1';
  const socket = createSocket('udp4').bind(port, host);
  await once(socket, 'listening').catch(() => {
    socket.close();
    fail(`the team knows only UDP port ${port}, which is in use; stop the server that holds it`);
  });
  return socket;
}

function checkLogIn(init: string, team: string, client: number): void {
  const name = /^\(init\s+([^\s()]+)/.exec(init)?.[1];
  if (name !== team)
    fail(`${clientName(client)} logs in as ${name ?? 'no team'}, but the team is named ${team}; see -t`);
  if (/\(goalie\)/.test(init) !== (client === 1))
    fail(`${clientName(client)} logs in as ${client === 1 ? 'a field player; see --goalie' : 'a goalie'}`);
}

/** Starts one client alone. It must log in as what it is, stay in the foreground, and end on `kill`. */
export async function checkClient(
  installation: Installation,
  conf: TeamConf,
  client: number,
  signal?: AbortSignal,
): Promise<void> {
  signal?.throwIfAborted();
  const offset = client === COACH ? 2 : 0;
  const socket = await listen(needsFixedPort(conf, client) ? Number(conf.fixed_port) + offset : 0);
  const { address: host, port } = socket.address();
  const address = { host, port: port - offset, trainerPort: 0, coachPort: port };
  const label = clientName(client);
  // `cat` lives as long as anything that `start` has started, so the group ends only when all of it has.
  const command = `{ ${installation.start(client, { needsRelay: true })}; echo "start returned with status $?"; } 2>&1 4>&1 | cat; exit 1`;
  const group = startTeam(command, address, { label, signal });
  const within = <T>(seconds: number, work: Promise<T>, otherwise: string) =>
    Promise.race([
      work,
      sleep(1000 * seconds, undefined, { ref: false }).then(() => fail(`${label} ${otherwise}`)),
    ]);
  try {
    const heard = group.during(once(socket, 'message'));
    const [init] = (await within(LOG_IN_SECONDS, heard, `has not logged in after ${LOG_IN_SECONDS} s`)) as [
      Buffer,
    ];
    checkLogIn(init.toString('latin1'), conf.team, client);
    await group.during(sleep(STAYING_MS));
    await promisify(execFile)('/bin/sh', ['-c', installation.kill()]);
    await within(KILL_SECONDS, group.ended, 'is not ended by kill; is it left in the background?');
  } finally {
    socket.close();
    await group.stop();
  }
}
