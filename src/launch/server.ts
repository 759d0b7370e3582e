import { randomInt } from 'node:crypto';
import { copyFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UdpLink } from '../net/udp-link.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { makeWritableFolder } from '../support/save-file.ts';
import { findServer } from './find-server.ts';
import { freePorts, portsFrom, type ServerAddress } from './ports.ts';
import { ProcessGroup, type GroupOptions } from './process-group.ts';

/** By the server's own names. `server::` is implied; write `player::random_seed` in full. */
export type ServerSettings = Record<string, string | number | boolean>;

export interface ServerOptions extends Pick<GroupOptions, 'signal' | 'onOutput'> {
  /** The value of `--rcssserver`, if given. */
  program?: string;
  /** A file in the server's syntax. `settings` override it. */
  configFile?: string;
  settings?: ServerSettings;
  /** Where the .rcg and .rcl go. Without it none are written. */
  logDir?: string;
  /** The first of three ports in a row. Without it free ones are found. */
  port?: number;
}

export interface RunningServer extends ServerAddress {
  process: ProcessGroup;
}

const START_LIMIT_MS = 30_000;
/** The order of its lines matters, and two pipes would lose it. */
const IN_ONE_STREAM = 'exec "$0" "$@" 2>&1';
const OPENING_CHARACTERS = 4000;
const PORT_TAKEN = /Address already in use/;

function argument([name, value]: [string, ServerSettings[string]]): string {
  const text = typeof value === 'string' ? `'${value}'` : String(value);
  return `${name.includes('::') ? '' : 'server::'}${name}=${text}`;
}

function copyConfig(path: string, to: string): void {
  try {
    copyFileSync(path, to);
  } catch (error) {
    throw fileError(path, error);
  }
}

/** The server's output is buffered, so it is asked: the coach port refuses anything but `init`, to no other effect. */
async function answering({ host, coachPort }: ServerAddress, group: ProcessGroup): Promise<void> {
  let answered = false;
  const link = await UdpLink.open({ host, port: coachPort, onDatagram: () => (answered = true) });
  const deadline = performance.now() + START_LIMIT_MS;
  try {
    while (!answered) {
      if (performance.now() > deadline) throw new TouchlineError('server', 'the server does not answer');
      link.send('(look)');
      await group.during(sleep(20));
    }
  } catch (error) {
    await group.stop();
    throw error;
  } finally {
    await link.close();
  }
}

async function startOnce(program: string, options: ServerOptions): Promise<RunningServer> {
  const { configFile, logDir, signal, onOutput } = options;
  const address = await (options.port === undefined ? freePorts() : portsFrom(options.port));
  const settings: ServerSettings = {
    game_logging: logDir !== undefined,
    text_logging: logDir !== undefined,
    // The server's own seed is the time in seconds, so servers started together would draw the same player types.
    'player::random_seed': randomInt(2 ** 31),
    ...options.settings,
    port: address.port,
    coach_port: address.trainerPort,
    olcoach_port: address.coachPort,
  };
  // Otherwise the server reads, and creates, files in the user's home that silently change its defaults.
  const confDir = mkdtempSync(join(tmpdir(), 'touchline-server-'));
  try {
    const included = join(confDir, 'included.conf');
    if (configFile) copyConfig(configFile, included);
    if (logDir) makeWritableFolder(logDir);
    const args = [...(configFile ? [`include=${included}`] : []), ...Object.entries(settings).map(argument)];
    const env = { ...process.env, RCSS_CONF_DIR: confDir };
    const cwd = logDir ?? tmpdir();
    const group = new ProcessGroup('/bin/sh', ['-c', IN_ONE_STREAM, program, ...args], {
      label: 'the server',
      cwd,
      env,
      signal,
      onOutput,
    });
    await answering(address, group);
    return { ...address, process: group };
  } finally {
    rmSync(confDir, { recursive: true, force: true });
  }
}

/** Starts rcssserver on free ports, and resolves when it listens. End it with `server.process.stop()`. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const program = findServer(options.program);
  for (let attempt = 1; ; attempt++) {
    let opening = '';
    const onOutput = (text: string): void => {
      if (opening.length < OPENING_CHARACTERS) opening += text;
      options.onOutput?.(text);
    };
    try {
      return await startOnce(program, { ...options, onOutput });
    } catch (cause) {
      // Its word on a wrong setting comes before pages of help.
      const complaints = opening.match(/(?<=: error: ).*/g);
      if (complaints)
        throw new TouchlineError(
          'server',
          `the server did not start: ${complaints.slice(0, 3).join(' | ')}`,
          { cause },
        );
      if (attempt === 3 || !PORT_TAKEN.test(opening)) throw cause;
    }
  }
}
