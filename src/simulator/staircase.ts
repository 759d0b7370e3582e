/**
 * A rising step function by table look-up, for roundings that would otherwise cost a logarithm or an
 * arctangent for every flag in every sight. Step k has the value `valueOf(k)` and ends at `endOf(k)`.
 * The range from `low` to `high` is cut into buckets, each narrower than any step, so one comparison settles it.
 */
export class Staircase {
  private readonly stepAt: Uint16Array;
  private readonly ends: Float64Array;
  private readonly values: Float64Array;

  constructor(
    private readonly low: number,
    high: number,
    private readonly bucketsPerUnit: number,
    endOf: (step: number) => number,
    valueOf: (step: number) => number,
  ) {
    const ends = [endOf(0)];
    this.stepAt = new Uint16Array(Math.ceil((high - low) * bucketsPerUnit) + 1);
    for (let bucket = 0; bucket < this.stepAt.length; bucket++) {
      while (ends[ends.length - 1] <= low + bucket / bucketsPerUnit) ends.push(endOf(ends.length));
      this.stepAt[bucket] = ends.length - 1;
    }
    this.ends = Float64Array.from(ends);
    this.values = Float64Array.from({ length: ends.length + 1 }, (_, step) => valueOf(step));
  }

  /** `x` must lie in the range. */
  at(x: number): number {
    const step = this.stepAt[((x - this.low) * this.bucketsPerUnit) | 0];
    return this.values[step + Number(x >= this.ends[step])];
  }
}
