import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';

const HEADER = Buffer.from([0x78, 0x01]);
const WINDOW_BYTES = 2 ** 15;
/** The server's messages have 8 kB at most. */
const MAX_TEXT_BYTES = 2 ** 16;
const FLUSHED = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: 2 ** 12 };

/**
 * One direction of a client's link. After `(ok compression N)` it is one zlib stream, flushed at the end of each
 * datagram, in which a datagram may quote the 32 kB of text before it. So once the relay has put in or left out
 * a datagram, the receiver's text is no longer the sender's, and every later datagram must be packed anew.
 */
export class Compression {
  on = false;
  private window: Buffer | undefined;
  private headerSent = false;
  private diverged = false;

  /** The text of the sender's next datagram. */
  unpack(datagram: Buffer): Buffer {
    if (!this.on) return datagram;
    const { window } = this;
    const blocks = window ? datagram : datagram.subarray(HEADER.length);
    const text = inflateRawSync(blocks, { ...FLUSHED, dictionary: window, maxOutputLength: MAX_TEXT_BYTES });
    this.window = Buffer.concat(window ? [window, text] : [text]).subarray(-WINDOW_BYTES);
    return text;
  }

  /** Whether the receiver can be sent the sender's next datagram as it is. If so, it must be. */
  passes(): boolean {
    if (!this.on) return true;
    this.headerSent ||= !this.diverged;
    return !this.diverged;
  }

  /** To be called for a datagram that the receiver is not sent. */
  leaveOut(): void {
    this.diverged ||= this.on;
  }

  /** A datagram that quotes nothing before it. */
  pack(text: Buffer): Buffer {
    if (!this.on) return text;
    const blocks = deflateRawSync(text, FLUSHED);
    const datagram = this.headerSent ? blocks : Buffer.concat([HEADER, blocks]);
    this.headerSent = this.diverged = true;
    return datagram;
  }
}
