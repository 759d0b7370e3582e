import { distance, type Point } from '../soccer/geometry.ts';
import type { Touch } from '../match/kick-tracker.ts';
import type { MatchResult } from '../match/score.ts';
import type { KickOff } from './kick-off.ts';

/** A kick in a sequence, in the team's attack frame. */
export interface Kick extends Omit<Touch, 'side' | 'sequence'> {
  sequence: number;
  /** The cycle at which the coach learnt its length. */
  knownAt: number;
}

/** Where one player stood on average during open play, in the attack frame. */
export interface MeanPosition {
  unum: number;
  attacking: Point;
  defending: Point;
}

/** What happened in a match, to both teams. */
export interface MatchRecord {
  /** The other team, or null if its name was hidden. */
  opponent: string | null;
  result: MatchResult;
  /** Both sides' events, for `unpackEvents`. */
  events: Uint8Array;
}

/** What one team showed in one match. Kicks and shapes stay packed, since a coach may load thousands of matches. */
export interface MatchEvidence {
  /** The same for every copy and format of the match; it ends in the team's side. */
  id: string;
  /** Where it came from, for people: a log's file name. */
  source: string;
  cycles: number;
  kicks: Int32Array;
  /** Rows of `SHAPE_WIDTH` values: see `shape-sample.ts`. */
  shapes: Int16Array;
  positions: MeanPosition[];
  /** Its different sets of places. This and `record` are missing from a match that was stored in format 1. */
  kickOffs?: readonly KickOff[];
  record?: MatchRecord;
}

/** A named team or tactic, with its evidence match by match. */
export interface Profile {
  name: string;
  matches: MatchEvidence[];
}

export const KICK_WIDTH = 10;
/** Logs give places to a tenth of a millimetre. */
const PER_METRE = 10_000;
const [TACKLE, SET_PIECE] = [1, 2];

export function packKicks(kicks: readonly Kick[]): Int32Array {
  return Int32Array.from(
    kicks.flatMap((kick) => [
      ...[kick.cycle, kick.knownAt, kick.sequence, kick.unum, kick.receiver ?? 0],
      (kick.kind === 'tackle' ? TACKLE : 0) | (kick.setPiece ? SET_PIECE : 0),
      ...[kick.x, kick.y, kick.end.x, kick.end.y].map((metres) => Math.round(metres * PER_METRE)),
    ]),
  );
}

/** The kick distribution of some matches. Sequence numbers are counted within each match. */
export function kicksOf(matches: readonly Pick<MatchEvidence, 'kicks'>[]): Kick[] {
  const kicks: Kick[] = [];
  for (const { kicks: packed } of matches) {
    for (let at = 0; at < packed.length; at += KICK_WIDTH) {
      const start = { x: packed[at + 6] / PER_METRE, y: packed[at + 7] / PER_METRE };
      const end = { x: packed[at + 8] / PER_METRE, y: packed[at + 9] / PER_METRE };
      kicks.push({
        cycle: packed[at],
        knownAt: packed[at + 1],
        sequence: packed[at + 2],
        unum: packed[at + 3],
        receiver: packed[at + 4] || null,
        kind: packed[at + 5] & TACKLE ? 'tackle' : 'kick',
        setPiece: (packed[at + 5] & SET_PIECE) !== 0,
        x: start.x,
        y: start.y,
        end,
        length: distance(start, end),
      });
    }
  }
  return kicks;
}

export function kickCount(matches: readonly MatchEvidence[]): number {
  return matches.reduce((count, { kicks }) => count + kicks.length / KICK_WIDTH, 0);
}

/** The matches that were stored in format 1, and need their logs again for events and kick-off places. */
export function lackingRecords(matches: readonly MatchEvidence[]): MatchEvidence[] {
  return matches.filter(({ record }) => !record);
}

export function byText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** A kick's cycle, shirt and place to a decimetre, as one number. */
function kickKeys({ kicks }: MatchEvidence): number[] {
  const decimetres = (at: number) => Math.round((10 * kicks[at]) / PER_METRE) & 0x7ff;
  return Array.from({ length: kicks.length / KICK_WIDTH }, (_, index) => {
    const at = index * KICK_WIDTH;
    return ((kicks[at] * 16 + kicks[at + 3]) * 0x800 + decimetres(at + 6)) * 0x800 + decimetres(at + 7);
  });
}

/** A copy with a record is worth a few kicks, which releases count a little differently. */
const fullness = ({ kicks, record }: MatchEvidence) =>
  record ? 1.1 * (kicks.length + 2 * KICK_WIDTH) : kicks.length;

/**
 * Each match once, in its fullest copy, whatever the order of the input. A copy that lacks the opening has
 * an id of its own, and is known by sharing most of its kicks with a fuller one.
 */
export function distinctMatches(matches: readonly MatchEvidence[]): MatchEvidence[] {
  const fullestFirst = matches.toSorted(
    (a, b) =>
      fullness(b) - fullness(a) ||
      b.shapes.length - a.shapes.length ||
      byText(a.id, b.id) ||
      byText(a.source, b.source),
  );
  const ids = new Set<string>();
  const seen = new Set<number>();
  const kept = fullestFirst.filter((match) => {
    const keys = kickKeys(match);
    // Kick-offs are alike in many matches, so a few shared kicks prove nothing.
    if (ids.has(match.id) || keys.filter((key) => seen.has(key)).length > Math.max(4, keys.length / 2))
      return false;
    ids.add(match.id);
    for (const key of keys) seen.add(key);
    return true;
  });
  return kept.sort((a, b) => byText(a.id, b.id));
}
