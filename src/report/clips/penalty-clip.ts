import type { Point } from '../../soccer/geometry.ts';
import type { Clip, Track } from '../page-data.ts';
import { keysOf } from './keys.ts';

/** In metres. A duel is decided by less than a match's move is. */
const TOLERANCE = 0.1;

/** A point a cycle for each, with the goal at +x. */
export interface Duel extends Record<'ball' | 'kicker' | 'goalie', Point[]> {
  /** The kicker's. */
  unum: number;
  /** The last. */
  cycle: number;
}

export function penaltyClip(
  title: string,
  teams: Clip['teams'],
  duel: Duel,
  ending: string,
): Clip | undefined {
  const cycles = duel.ball.length - 1;
  if (cycles < 1) return undefined;
  const track = (path: Point[], piece: Omit<Track, 'keys'>): Track[] => {
    const sightings = path.map(({ x, y }, cycle) => ({ cycle, x, y }));
    return path.length > 0 ? [{ ...piece, keys: keysOf(sightings, 0, TOLERANCE) }] : [];
  };
  const tracks = [
    ...track(duel.kicker, { part: 'own', unum: duel.unum }),
    ...track(duel.goalie, { part: 'other', goalie: true }),
    ...track(duel.ball, { part: 'ball' }),
  ];
  const call = `${ending[0].toUpperCase()}${ending.slice(1)}`;
  return { title, teams, from: duel.cycle - cycles, cycles, tracks, calls: [[cycles, call]] };
}
