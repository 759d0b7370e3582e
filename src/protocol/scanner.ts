import { TouchlineError } from '../support/errors.ts';

const [SPACE, QUOTE, OPEN, CLOSE, PLUS, MINUS, ZERO, LOWER_E] = Buffer.from(' "()+-0e');
const HEX_DIGITS = Int8Array.from({ length: 256 }, (_, byte) =>
  '0123456789abcdef'.indexOf(String.fromCharCode(byte)),
);
const POWERS_OF_TEN = Float64Array.from({ length: 10 }, (_, power) => Number(`1e${power}`));
const ONE_NUMBER = new Float64Array(1);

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

  /** A finite decimal number, with or without an exponent, or a hexadecimal one such as `0x1f`. */
  number(): number {
    this.numbers(ONE_NUMBER, 1);
    return ONE_NUMBER[0];
  }

  /** Reads at least `least` numbers, and as many more as follow and fit. Returns their count. */
  numbers(into: Float64Array, least: number): number {
    // Local, so that the compiler folds them into the loops.
    const space = 32,
      minus = 45,
      dot = 46,
      zero = 48,
      e = 101,
      x = 120;
    const { bytes, end } = this;
    let { at } = this;
    let count = 0;
    for (; count < into.length; count++) {
      while (at < end && bytes[at] === space) at++;
      const start = at;
      const negative = bytes[at] === minus;
      if (negative) at++;
      const from = at;
      let digits = 0;
      let decimals = 0;
      let digit = 0;
      for (; at < end && (digit = bytes[at] - zero) >= 0 && digit <= 9; at++)
        digits = (digits * 10 + digit) | 0;
      let length = at - from;
      if (digit === dot - zero) {
        const fraction = ++at;
        for (; at < end && (digit = bytes[at] - zero) >= 0 && digit <= 9; at++)
          digits = (digits * 10 + digit) | 0;
        decimals = at - fraction;
        length += decimals;
      }
      if (length === 0) {
        at = start;
        break;
      }
      if (digit === x - zero && length === 1 && digits === 0) {
        for (at++; at < end && (digit = HEX_DIGITS[bytes[at]]) >= 0; at++) digits = (digits << 4) | digit;
        into[count] = digits;
      } else if (length > 9 || digit === e - zero) {
        this.at = start;
        into[count] = this.longNumber(at);
        at = this.at;
      } else {
        // One exact integer over one exact power of ten rounds just as Number() does.
        into[count] = digits / (negative ? -POWERS_OF_TEN[decimals] : POWERS_OF_TEN[decimals]);
      }
    }
    this.at = at;
    if (count < least) this.fail('a number');
    return count;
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
