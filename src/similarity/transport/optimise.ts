import type { Basis } from './basis.ts';
import { Candidates } from './candidates.ts';
import { CheapestSites } from './pricing.ts';

/** Arcs that each site may propose in a round. */
const PROPOSALS = 8;
/** Arcs for each site that are carried over to the next round. */
const CARRIED = 8;
/** Arcs for each site that are handed down to the next finer problem, where each becomes four. */
const INHERITED = 2;

/**
 * Pivots until no arc at all has a reduced cost below `-tolerance`, which proves the mean distance to be
 * that near the least. A plan that only starts another may stop at a round of `fewPivots`, and its candidates serve
 * as the `coarser` ones there.
 */
export function optimise(
  basis: Basis,
  tolerance: number,
  fewPivots: number,
  coarser?: Candidates,
): Candidates {
  const { suppliers, consumers, potential, root } = basis;
  const first = suppliers.count;
  const candidates = new Candidates(basis, (2 * CARRIED + PROPOSALS + 1) * root);
  if (coarser) {
    coarser.thin(INHERITED * coarser.basis.root);
    candidates.inherit(coarser);
    candidates.exhaust(tolerance);
  }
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
    if (candidates.exhaust(tolerance) <= fewPivots) return candidates;
  }
}
