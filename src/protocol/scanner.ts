import { TouchlineError } from '../support/errors.ts';

const [SPACE, QUOTE, OPEN, CLOSE, PLUS, MINUS, DOT, ZERO, LOWER_A, LOWER_E] = Buffer.from(' "()+-.0ae');
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));

/** Reads S-expressions straight from bytes, without building a tree: for the messages that come every cycle. */
export class Scanner {
  constructor(
    readonly bytes: Buffer,
    public at = 0,
    readonly end = bytes.length,
    private readonly start = at,
  ) {}

  /** The next byte that is not a space, unconsumed; -1 at the end. */
  peek(): number {
    const { bytes, end } = this;
    let at = this.at;
    while (at < end && bytes[at] === SPACE) at++;
    this.at = at;
    return at < end ? bytes[at] : -1;
  }

  atOpen(): boolean {
    return this.peek() === OPEN;
  }

  atClose(): boolean {
    return this.peek() === CLOSE;
  }

  atNumber(): boolean {
    const byte = this.peek();
    return byte === MINUS || (byte >= ZERO && byte <= ZERO + 9);
  }

  open(): void {
    if (!this.atOpen()) this.fail('"("');
    this.at++;
  }

  /** Skips the rest of the current list, with any lists inside it, and its closing parenthesis. */
  close(): void {
    const { bytes, end } = this;
    let depth = 1;
    for (let at = this.at; at < end; at++) {
      const byte = bytes[at];
      // The two parentheses differ only in their last bit.
      if ((byte | 1) === CLOSE && (depth += byte === OPEN ? 1 : -1) === 0) {
        this.at = at + 1;
        return;
      }
    }
    this.at = end;
    this.fail('")"');
  }

  /** Consumes `text` if it comes next. */
  accept(text: string): boolean {
    this.peek();
    const { bytes, at } = this;
    if (at + text.length > this.end) return false;
    for (let i = 0; i < text.length; i++) if (bytes[at + i] !== text.charCodeAt(i)) return false;
    this.at += text.length;
    return true;
  }

  /** A bare word, or a quoted string without its quotes. */
  word(): string {
    const { bytes, end } = this;
    const quoted = this.peek() === QUOTE;
    const from = this.at + Number(quoted);
    let at = from;
    if (quoted) while (at < end && bytes[at] !== QUOTE) at++;
    else while (at < end && bytes[at] > SPACE && (bytes[at] | 1) !== CLOSE) at++;
    if (quoted ? at === end : at === from) this.fail(quoted ? 'a closing quote' : 'a word');
    this.at = at + Number(quoted);
    return bytes.toString('utf8', from, at);
  }

  /** A finite decimal number, with or without an exponent. */
  number(): number {
    const { bytes, end } = this;
    const negative = this.peek() === MINUS;
    const from = negative ? this.at + 1 : this.at;
    let at = from;
    let digits = 0;
    let dot = -1;
    for (; at < end; at++) {
      const digit = bytes[at] - ZERO;
      if (digit >= 0 && digit <= 9) digits = digits * 10 + digit;
      else if (bytes[at] === DOT && dot < 0) dot = at;
      else break;
    }
    if (at === from || (dot === from && at === from + 1)) this.fail('a number');
    // Up to 15 digits, one exact integer over one exact power of ten rounds just as Number() does.
    if (at - from > 15 || (at < end && bytes[at] === LOWER_E)) return this.longNumber(at);
    this.at = at;
    const value = dot < 0 ? digits : digits / POWERS_OF_TEN[at - dot - 1];
    return negative ? -value : value;
  }

  /** `0x1f`, or a plain `0`. */
  hexadecimal(): number {
    if (!this.accept('0x')) return this.number();
    const { bytes, end } = this;
    let value = 0;
    for (; this.at < end; this.at++) {
      const byte = bytes[this.at];
      if (byte >= ZERO && byte <= ZERO + 9) value = (value << 4) | (byte - ZERO);
      else if (byte >= LOWER_A && byte <= LOWER_A + 5) value = (value << 4) | (byte - LOWER_A + 10);
      else break;
    }
    return value;
  }

  private longNumber(at: number): number {
    const { bytes, end } = this;
    if (bytes[at] === LOWER_E) at += bytes[at + 1] === MINUS || bytes[at + 1] === PLUS ? 2 : 1;
    while (at < end && bytes[at] >= ZERO && bytes[at] <= ZERO + 9) at++;
    const value = Number(bytes.toString('latin1', this.at, at));
    if (!Number.isFinite(value)) this.fail('a number');
    this.at = at;
    return value;
  }

  fail(expected: string): never {
    throw new TouchlineError('input', `expected ${expected} at column ${this.at - this.start + 1}`);
  }
}
