import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { ServerSettings } from '../launch/server.ts';
import { PARTS } from '../penalty/shootout/real/team-member.ts';
import { integerBetween } from './options.ts';

export interface SeriesFlags {
  jobs: number;
  restart?: boolean;
  rcssserver?: string;
}

/** What every command that plays a series shares. */
export function addSeriesOptions(command: Command): Command {
  return command
    .option('--jobs <n>', 'servers at a time', integerBetween(1, 256), availableParallelism())
    .option('--restart', 'begin again, though an unfinished series like this one could be resumed')
    .option('--rcssserver <path>', 'the server (default: RCSSSERVER, then PATH)');
}

/** A command that takes this also takes `--policy`. */
export function relayOption(): Option {
  return new Option('--relay [part]', "put our shoot-out players in the team's shirts, through pk relay")
    .choices(PARTS)
    .preset('both');
}

function serverSetting(text: string, earlier: ServerSettings = {}): ServerSettings {
  const [, name, value] = /^(?:server::)?((?:\w+::)?\w+)=(.*)$/.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('It must be NAME=VALUE, such as half_time=60.');
  if (/^(true|false|on|off)$/.test(value)) return { ...earlier, [name]: /^(true|on)$/.test(value) };
  return { ...earlier, [name]: /^-?\d*\.?\d+$/.test(value) ? Number(value) : value };
}

export function setOption(): Option {
  return new Option('--set <name=value>', 'a server setting; may be repeated').argParser(serverSetting);
}
