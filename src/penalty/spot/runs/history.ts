/** Whether each episode was a goal, at one bit an episode. */
export class History {
  private bytes: Uint8Array;

  constructor(
    public length = 0,
    base64 = '',
  ) {
    this.bytes = Buffer.from(base64, 'base64');
  }

  push(goal: boolean): void {
    if (this.length >> 3 >= this.bytes.length) {
      this.bytes = Buffer.concat([this.bytes], 2 * this.bytes.length + 1024);
    }
    if (goal) this.bytes[this.length >> 3] |= 1 << (this.length & 7);
    this.length++;
  }

  /** Goals in the episodes from `from` up to but not including `to`. */
  goals(from: number, to: number): number {
    let goals = 0;
    for (let i = from; i < to; i++) goals += (this.bytes[i >> 3] >> (i & 7)) & 1;
    return goals;
  }

  /** Goals ÷ shots over that range, cut to the episodes there are. */
  rate(from: number, to: number): number {
    const [start, end] = [Math.max(0, from), Math.min(this.length, to)];
    return end > start ? this.goals(start, end) / (end - start) : 0;
  }

  toBase64(): string {
    return Buffer.from(this.bytes.subarray(0, Math.ceil(this.length / 8))).toString('base64');
  }
}
