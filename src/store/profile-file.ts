import { crc32 } from 'node:zlib';
import * as z from 'zod';
import { KICK_WIDTH, type MatchEvidence } from '../scouting/evidence.ts';
import { SHAPE_WIDTH } from '../scouting/shape-sample.ts';
import { fileError } from '../support/errors.ts';
import { MAX_TEXT_BYTES, readJsonFile, validate } from '../support/json-file.ts';

const FORMAT = 'touchline-profile';
const VERSION = 1;

const header = z.looseObject({
  format: z.literal(FORMAT, 'not a Touchline profile'),
  version: z.int().positive(),
});
const point = z.object({ x: z.number(), y: z.number() });
const storedMatch = z.object({
  id: z.string(),
  source: z.string(),
  cycles: z.int().nonnegative(),
  positions: z.array(z.object({ unum: z.int(), attacking: point, defending: point })),
  checksum: z.int(),
  kicks: z.string(),
  shapes: z.string(),
});
const body = z.object({ matches: z.array(storedMatch) });

const bytesOf = (values: Int16Array | Int32Array) =>
  Buffer.from(values.buffer, values.byteOffset, values.byteLength);

/** Copied, because a small Buffer lies at any offset in a shared pool. */
const decode = (base64: string) => new Uint8Array(Buffer.from(base64, 'base64'));

/** zlib answers an empty array with 0 or with the running value, depending on where the array came from. */
const checksumOf = (...parts: Uint8Array[]) =>
  parts.reduce((sum, part) => (part.length > 0 ? crc32(part, sum) : sum), 0);

/** The matches in a profile's file. */
export function readProfileFile(path: string): MatchEvidence[] {
  const file = readJsonFile(path, header);
  if (file.version > VERSION) throw fileError(path, `profile format ${file.version} needs a newer Touchline`);
  return validate(path, file, body).matches.map(({ checksum, ...match }, index) => {
    const [kicks, shapes] = [decode(match.kicks), decode(match.shapes)];
    const wholeRows = kicks.length % (4 * KICK_WIDTH) === 0 && shapes.length % (2 * SHAPE_WIDTH) === 0;
    if (!wholeRows || checksumOf(kicks, shapes) !== checksum) {
      throw fileError(path, `matches.${index}: damaged, its data does not match its checksum`);
    }
    return { ...match, kicks: new Int32Array(kicks.buffer), shapes: new Int16Array(shapes.buffer) };
  });
}

/** The text of a profile's file: JSON with one match a line. */
export function profileText(path: string, matches: readonly MatchEvidence[]): string {
  const lines = matches.map(({ id, source, cycles, positions, ...packed }) => {
    const [kicks, shapes] = [bytesOf(packed.kicks), bytesOf(packed.shapes)];
    const checksum = checksumOf(kicks, shapes);
    return JSON.stringify({
      id,
      source,
      cycles,
      positions,
      checksum,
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
