import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { constants, createGunzip } from 'node:zlib';

const CHUNK_BYTES = 2 ** 19;

/** A file's bytes, gunzipped if need be. The file is opened once, so a pipe works too. */
export async function* fileChunks(path: string): AsyncGenerator<Buffer> {
  const file = createReadStream(path, { highWaterMark: CHUNK_BYTES });
  try {
    const rest = file[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
    const first = await rest.next();
    if (first.done) return;
    const head = first.value;
    const whole = (async function* () {
      yield head;
      yield* rest;
    })();
    if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* whole;
    // The sync flush yields all that a cut file holds. The high-water mark lets zlib's thread run ahead of us.
    const options = {
      finishFlush: constants.Z_SYNC_FLUSH,
      chunkSize: CHUNK_BYTES,
      readableHighWaterMark: 2 * CHUNK_BYTES,
    };
    yield* pipeline(whole, createGunzip(options), () => {}) as AsyncIterable<Buffer>;
  } finally {
    file.destroy();
  }
}
