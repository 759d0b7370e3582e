import { availableParallelism } from 'node:os';
import { type Command, Option } from 'commander';
import { PARTS } from '../penalty/shootout/real/team-member.ts';
import { integerBetween } from './options.ts';

export interface SeriesFlags {
  jobs: number;
  restart?: boolean;
  rcssserver?: string;
}

/** What `match` and `pk shootout` share. */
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
