import { randomInt } from 'node:crypto';
import { findServer } from '../../launch/find-server.ts';
import { playSeries, type SeriesOptions } from '../../launch/series.ts';
import { checkTeamCommand } from '../../launch/team.ts';
import type { Side } from '../../soccer/side.ts';
import {
  playCoachedMatch,
  serverSettingsOf,
  type CoachedMatch,
  type CoachedResult,
} from './coached-match.ts';

export interface MatchesOptions extends SeriesOptions, Omit<CoachedMatch, 'side'> {
  /** For each set-up. */
  matches: number;
  /** Ours. */
  side?: Side | 'alternate';
  /** A second set-up. Each match is then played twice, with the same sides and player types. */
  compare?: Pick<CoachedMatch, 'team' | 'coach'>;
  /** Anything more that must be the same for an unfinished series to go on, such as a hash of a policy. */
  identity?: unknown;
  /** Gets the results in the order of the matches. */
  onResult: (result: SeriesResult) => void;
  /** `match` counts from 1. */
  onFailure?: (error: unknown, match: number) => void;
  /** Told of each match as it ends, whatever the order. */
  onProgress?: (done: number, total: number) => void;
}

export interface SeriesResult extends CoachedResult {
  match: number;
  /** In a comparison: which set-up played, and the seed of the pair's player types. */
  setUp?: 'first' | 'second';
  seed?: number;
}

const kitOf = ({ team, coach }: Pick<CoachedMatch, 'team' | 'coach'>) => [
  team,
  ...[coach?.settings, coach?.playbook, coach?.method, coach?.expect],
];

/** Plays a series between two teams on local servers, with our coach beside one. An unfinished one is resumed. */
export async function playMatches(options: MatchesOptions): Promise<void> {
  const { team, against, matches, side = 'alternate', compare, onResult, onFailure, onProgress } = options;
  [team, against, compare?.team ?? team].forEach(checkTeamCommand);
  findServer(options.rcssserver);
  const setUps = compare ? 2 : 1;
  const count = matches * setUps;
  const matchOf = (index: number) => Math.floor(index / setUps) + 1;
  const seeds = new Map<number, number>();

  async function play(index: number, folder: string, signal: AbortSignal): Promise<SeriesResult> {
    const match = matchOf(index);
    const plan: CoachedMatch = {
      ...options,
      side: side !== 'alternate' ? side : match % 2 === 1 ? 'l' : 'r',
    };
    if (!compare) return { match, ...(await playCoachedMatch(plan, folder, signal)) };
    const seed = Number(options.settings?.['player::random_seed'] ?? seeds.get(match) ?? randomInt(2 ** 31));
    seeds.set(match, seed);
    const setUp = index % 2 === 0 ? 'first' : 'second';
    const settings = { ...options.settings, 'player::random_seed': seed };
    const paired = { ...plan, ...(setUp === 'second' && { coach: undefined, ...compare }), settings };
    return { match, setUp, seed, ...(await playCoachedMatch(paired, folder, signal)) };
  }

  /** A match that broke off is null. */
  const ended = new Map<number, SeriesResult | null>();
  let next = 0;
  const end = (index: number, result: SeriesResult | null): void => {
    ended.set(index, result);
    if (result?.seed !== undefined) seeds.set(result.match, result.seed);
    for (; ended.has(next); next++) if (ended.get(next)) onResult(ended.get(next)!);
    onProgress?.(ended.size, count);
  };
  try {
    await playSeries<SeriesResult>({
      ...options,
      count,
      identity: [
        [against, matches, side, serverSettingsOf(options), options.rcssserver, options.record],
        [kitOf(options), compare && kitOf(compare), options.identity],
      ],
      play,
      onResult: (result, index) => end(index, result),
      onFailure: (error, index) => {
        onFailure?.(error, matchOf(index));
        end(index, null);
      },
    });
  } finally {
    for (; next < count; next++) if (ended.get(next)) onResult(ended.get(next)!);
  }
}
