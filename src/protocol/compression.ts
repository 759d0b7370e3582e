// After `(ok compression N)`, each datagram in either direction is a zlib stream of its own, flushed but not ended.
import { constants, deflateSync, inflateSync } from 'node:zlib';

/** The server's messages have 8 kB at most. */
const OPTIONS = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 12, maxOutputLength: 2 ** 16 };

export function compress(text: Buffer): Buffer {
  return deflateSync(text, OPTIONS);
}

export function decompress(datagram: Buffer): Buffer {
  return inflateSync(datagram, OPTIONS);
}
