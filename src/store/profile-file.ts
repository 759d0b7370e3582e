import { crc32 } from 'node:zlib';
import * as z from 'zod';
import { KICK_WIDTH, type MatchEvidence } from '../scouting/evidence.ts';
import { SHAPE_WIDTH } from '../scouting/shape-sample.ts';
import { fileError } from '../support/errors.ts';
import { storedKind } from '../support/file-kinds.ts';
import { MAX_TEXT_BYTES, readJsonFile } from '../support/json-file.ts';
import { stamped } from '../support/stored-format.ts';

const FORMAT = 'touchline-profile';
/** Version 2 added `kickOffs` and `record`, which a match that came from version 1 goes on lacking. */
const VERSION = 2;

export const PROFILE_FILE = storedKind(FORMAT, 'a Touchline profile');

const point = z.object({ x: z.number(), y: z.number() });
const score = z.object({ l: z.int().nonnegative(), r: z.int().nonnegative() });
const kickOff = z.object({ cycle: z.int(), taking: z.boolean(), places: z.array(point).min(1).max(22) });
const result = z.object({
  goals: score,
  penalties: score.nullable(),
  final: z.boolean(),
  winner: z.enum(['l', 'r']).nullable(),
  decidedBy: z.enum(['goals', 'penalties', 'coin']).nullable(),
});
const storedMatch = z.object({
  id: z.string(),
  source: z.string(),
  cycles: z.int().nonnegative(),
  positions: z.array(z.object({ unum: z.int(), attacking: point, defending: point })),
  kickOffs: z.array(kickOff).max(64).optional(),
  record: z.object({ opponent: z.string().nullable(), result, events: z.string() }).optional(),
  checksum: z.int(),
  kicks: z.string(),
  shapes: z.string(),
});
const storedProfile = stamped(
  FORMAT,
  PROFILE_FILE.what,
  z.object({ matches: z.array(storedMatch) }),
  VERSION,
);

const bytesOf = (values: ArrayBufferView) => Buffer.from(values.buffer, values.byteOffset, values.byteLength);

/** Copied, because a small Buffer lies at any offset in a shared pool. */
const decode = (base64: string) => new Uint8Array(Buffer.from(base64, 'base64'));

/** zlib answers an empty array with 0 or with the running value, depending on where the array came from. */
const checksumOf = (...parts: (Uint8Array | undefined)[]) =>
  parts.reduce((sum, part) => (part?.length ? crc32(part, sum) : sum), 0);

/** The matches in a profile's file. */
export function readProfileFile(path: string): MatchEvidence[] {
  return readJsonFile(path, storedProfile).matches.map(({ checksum, record: stored, ...match }, index) => {
    const [kicks, shapes] = [decode(match.kicks), decode(match.shapes)];
    const record = stored && { ...stored, events: decode(stored.events) };
    const wholeRows = kicks.length % (4 * KICK_WIDTH) === 0 && shapes.length % (2 * SHAPE_WIDTH) === 0;
    if (!wholeRows || checksumOf(kicks, shapes, record?.events) !== checksum) {
      throw fileError(path, `matches.${index}: damaged, its data does not match its checksum`);
    }
    const tables = { kicks: new Int32Array(kicks.buffer), shapes: new Int16Array(shapes.buffer) };
    return { ...match, ...tables, ...(record && { record }) };
  });
}

/** The text of a profile's file: JSON with one match a line. */
export function profileText(path: string, matches: readonly MatchEvidence[]): string {
  const lines = matches.map(({ id, source, cycles, positions, kickOffs, record, ...packed }) => {
    const [kicks, shapes] = [bytesOf(packed.kicks), bytesOf(packed.shapes)];
    return JSON.stringify({
      ...{ id, source, cycles, positions, kickOffs },
      record: record && {
        opponent: record.opponent,
        // In the reader's order of keys, so that a file is the same however it came about.
        result: result.parse(record.result),
        events: bytesOf(record.events).toString('base64'),
      },
      checksum: checksumOf(kicks, shapes, record?.events),
      kicks: kicks.toString('base64'),
      shapes: shapes.toString('base64'),
    });
  });
  const text = `{"format":"${FORMAT}","version":${VERSION},"matches":[\n${lines.join(',\n')}\n]}\n`;
  // What could not be read back must not replace what can.
  if (Buffer.byteLength(text) > MAX_TEXT_BYTES)
    throw fileError(path, `${matches.length} matches would pass the limit of 256 MiB a profile`);
  return text;
}
