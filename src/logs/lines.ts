import { messageOf, TouchlineError } from '../support/errors.ts';
import type { ChunkReader } from './log-record.ts';

/** The longest real line, a JSON frame, has about 8 kB. */
const MAX_LINE_BYTES = 2 ** 20;

const [NUL, NEWLINE, SPACE] = [0, 10, 32];

/** Reads one line, given without its surrounding white space. */
export type LineReader = (bytes: Buffer, start: number, end: number) => void;

/** Splits a text log into lines. A bad line is an error, unless it is the last one and was never finished. */
export class Lines implements ChunkReader {
  private count = 0;
  private unfinished: Buffer = Buffer.alloc(0);
  private inPadding = false;

  constructor(private readonly readLine: LineReader) {}

  push(chunk: Buffer): void {
    // A machine that dies while logging leaves the end of the file filled with NULs.
    const paddingStart = this.inPadding ? 0 : chunk.indexOf(NUL);
    if (paddingStart < 0) return this.split(chunk);
    this.split(chunk.subarray(0, paddingStart));
    this.inPadding = true;
    if (chunk.subarray(paddingStart).some((byte) => byte > SPACE)) {
      throw new TouchlineError('input', `line ${this.count + 1}: NUL bytes in the middle of a text log`);
    }
  }

  end(): string | undefined {
    try {
      this.take(this.unfinished, 0, this.unfinished.length);
      return undefined;
    } catch (error) {
      if (!(error instanceof TouchlineError)) throw error;
      return `in the middle of line ${this.count}`;
    }
  }

  private split(chunk: Buffer): void {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) >= 0; start = end + 1) {
      if (this.unfinished.length === 0) {
        this.take(chunk, start, end);
      } else {
        const line = Buffer.concat([this.unfinished, chunk.subarray(0, end)]);
        this.unfinished = Buffer.alloc(0);
        this.take(line, 0, line.length);
      }
    }
    this.unfinished = Buffer.concat([this.unfinished, chunk.subarray(start)]);
    this.checkLength(this.unfinished.length);
  }

  private take(bytes: Buffer, start: number, end: number): void {
    this.checkLength(end - start);
    this.count++;
    while (start < end && bytes[start] <= SPACE) start++;
    while (start < end && bytes[end - 1] <= SPACE) end--;
    try {
      if (start < end) this.readLine(bytes, start, end);
    } catch (error) {
      if (!(error instanceof TouchlineError)) throw error;
      throw new TouchlineError('input', `line ${this.count}: ${messageOf(error)}`);
    }
  }

  private checkLength(length: number): void {
    if (length > MAX_LINE_BYTES) {
      throw new TouchlineError('input', `line ${this.count + 1}: longer than the limit of 1 MiB`);
    }
  }
}
