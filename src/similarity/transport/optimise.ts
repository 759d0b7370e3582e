import type { Basis } from './basis.ts';
import { CheapestSites } from './pricing.ts';

/** Arcs that each site may propose in a round. */
const PROPOSALS = 6;
/** Arcs for each site that are carried over to the next round. */
const CARRIED = 8;
/** Arcs looked at for each pivot. */
const BLOCK = 24;

/** The few arcs, of all the suppliers times consumers, that the simplex method looks at. */
class Candidates {
  count = 0;
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly cost: Float64Array;

  constructor(
    private readonly basis: Basis,
    capacity: number,
  ) {
    this.from = new Int32Array(capacity);
    this.to = new Int32Array(capacity);
    this.cost = new Float64Array(capacity);
  }

  add(from: number, to: number): void {
    this.from[this.count] = from;
    this.to[this.count] = to;
    this.cost[this.count++] = this.basis.cost(from, to);
  }

  /** Forgets the arcs that are furthest from entering, to leave about `wanted`. */
  thin(wanted: number): void {
    const { from, to, cost, count } = this;
    if (count <= wanted) return;
    const { potential } = this.basis;
    const sample = Float64Array.from({ length: 64 }, (_, k) => {
      const arc = Math.floor((k * count) / 64);
      return cost[arc] - potential[from[arc]] + potential[to[arc]];
    }).sort();
    const limit = sample[Math.floor((64 * wanted) / count)];
    let kept = 0;
    for (let arc = 0; arc < count && kept < 2 * wanted; arc++) {
      if (cost[arc] - potential[from[arc]] + potential[to[arc]] > limit) continue;
      from[kept] = from[arc];
      to[kept] = to[arc];
      cost[kept++] = cost[arc];
    }
    this.count = kept;
  }

  /** Pivots on the best arc of each block in turn, until none would lower the cost. Returns how often. */
  exhaust(tolerance: number): number {
    let pivots = 0;
    const { from, to, cost, count, basis } = this;
    const { potential } = basis;
    for (let start = 0, idle = 0; idle < count;) {
      const end = Math.min(count, start + BLOCK);
      let best = -1;
      let least = -tolerance;
      for (let arc = start; arc < end; arc++) {
        const reduced = cost[arc] - potential[from[arc]] + potential[to[arc]];
        if (reduced < least) {
          least = reduced;
          best = arc;
        }
      }
      if (best >= 0) {
        basis.pivot(from[best], to[best], least);
        pivots++;
      }
      idle = best >= 0 ? 0 : idle + end - start;
      start = end < count ? end : 0;
    }
    return pivots;
  }
}

/**
 * Pivots until no arc at all has a reduced cost below `-tolerance`, which proves the mean distance to be
 * that near the least. A plan that only starts another may stop at a round of `fewPivots`.
 */
export function optimise(basis: Basis, tolerance: number, fewPivots: number): void {
  const { suppliers, consumers, potential, root } = basis;
  const first = suppliers.count;
  const candidates = new Candidates(basis, (2 * CARRIED + PROPOSALS + 1) * root);
  const cheapSuppliers = new CheapestSites(suppliers, PROPOSALS);
  const cheapConsumers = new CheapestSites(consumers, PROPOSALS);
  const askConsumers = () => {
    cheapSuppliers.setValues(potential, 1);
    for (let j = 0; j < consumers.count; j++) {
      const count = cheapSuppliers.search(consumers.x[j], consumers.y[j], -potential[first + j] - tolerance);
      for (let k = 0; k < count; k++) candidates.add(cheapSuppliers.found[k], first + j);
    }
  };
  const askSuppliers = () => {
    cheapConsumers.setValues(potential.subarray(first), -1);
    for (let i = 0; i < first; i++) {
      const count = cheapConsumers.search(suppliers.x[i], suppliers.y[i], potential[i] - tolerance);
      for (let k = 0; k < count; k++) candidates.add(i, first + cheapConsumers.found[k]);
    }
  };
  for (let round = 0; ; round++) {
    basis.refreshPotentials();
    candidates.thin(CARRIED * root);
    // Either side's search covers every arc; taking turns spreads the proposals over both.
    (round % 2 === 0 ? askConsumers : askSuppliers)();
    for (let i = 0; i < first; i++) if (potential[i] > tolerance) candidates.add(i, root);
    if (candidates.exhaust(tolerance) <= fewPivots) return;
  }
}
