export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** A share with Wilson's 95% interval, which stays sound near 0 and 1. */
export function rateInterval(hits: number, trials: number): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / trials;
  const shrink = 1 + (Z * Z) / trials;
  const centre = (value + (Z * Z) / (2 * trials)) / shrink;
  const half = (Z * Math.sqrt((value * (1 - value)) / trials + (Z / (2 * trials)) ** 2)) / shrink;
  return { value, low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** Student's 97.5% quantile: tabled where its expansion around the normal one is poor. */
function studentQuantile(freedom: number): number {
  const expansion =
    Z + (Z ** 3 + Z) / (4 * freedom) + (5 * Z ** 5 + 16 * Z ** 3 + 3 * Z) / (96 * freedom ** 2);
  return [12.706, 4.303, 3.182, 2.776, 2.571, 2.447][freedom - 1] ?? expansion;
}

/** A mean with Student's 95% interval. One value bounds nothing, so its interval is infinite. */
export function meanInterval(values: readonly number[]): Estimate {
  const value = mean(values);
  const freedom = values.length - 1;
  if (freedom < 1) return { value, low: -Infinity, high: Infinity };
  const half =
    studentQuantile(freedom) * Math.sqrt(mean(values.map((each) => (each - value) ** 2)) / freedom);
  return { value, low: value - half, high: value + half };
}

export function normalInterval(value: number, deviation: number): Estimate {
  return { value, low: value - Z * deviation, high: value + Z * deviation };
}
