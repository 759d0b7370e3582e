import { TouchlineError } from '../support/errors.ts';
import type { KickPoint } from './kernels.ts';
import { Basis, type Shipment } from './transport/basis.ts';
import type { Candidates } from './transport/candidates.ts';
import { optimise } from './transport/optimise.ts';
import { gap, merged, sitesOf, type Sites } from './transport/sites.ts';

/** Some 600 matches. Exact transport takes more than linear time, so it needs a bound. */
const MAX_KICKS = 300_000;

type Kicks = readonly KickPoint[];

/** Lengths become whole numbers of up to this many units, so that flows add up exactly. */
const UNITS = 2 ** 52;

/**
 * The exact earth mover's distance in metres: the least mean distance over which one table's kick lengths can
 * be moved onto the other's kicks, once both are scaled to one total.
 */
export function earthMoversDistance(a: Kicks, b: Kicks): number {
  return leastMeanMove(a, totalLength(a) / UNITS, b, totalLength(b) / UNITS);
}

/** The paper's EMD, which moves only the smaller total. A small table is therefore near to any large one. */
export function partialEarthMoversDistance(a: Kicks, b: Kicks): number {
  const unit = Math.max(totalLength(a), totalLength(b)) / UNITS;
  return leastMeanMove(a, unit, b, unit);
}

/**
 * Serves the lighter table from the heavier. Each plan starts from the best one for half as many sites, so it
 * needs few pivots, and no step holds the full matrix of distances.
 */
function leastMeanMove(a: Kicks, unitOfA: number, b: Kicks, unitOfB: number): number {
  const [consumers, suppliers] = [sitesOf(a, unitOfA), sitesOf(b, unitOfB)].sort(
    (p, q) => totalMass(p) - totalMass(q),
  );
  const moved = totalMass(consumers);
  if (moved === 0) throw new TouchlineError('input', 'one table weighs nothing beside the other');
  const tolerance = 1e-12 * Math.max(reachOf(a), reachOf(b));

  let plan: Shipment[] = [
    { from: 0, to: 0, amount: moved },
    { from: 0, to: 1, amount: totalMass(suppliers) - moved },
  ];
  let candidates: Candidates | undefined;
  let shifts = [suppliers, consumers].map(({ count }) => 32 - Math.clz32(count - 1));
  while (Math.max(...shifts) > 0) {
    const finer = shifts.map((shift) => Math.max(0, shift - 1));
    const from = merged(suppliers, finer[0]);
    const to = merged(consumers, finer[1]);
    plan = split(plan, 'from', from, shifts[0] - finer[0]);
    plan = split(plan, 'to', to, shifts[1] - finer[1]);
    shifts = finer;
    const basis = new Basis(from, to, plan);
    candidates = optimise(basis, tolerance, Math.max(...shifts) > 0 ? 0.3 * basis.root : 0, candidates);
    plan = basis.plan();
  }
  let cost = 0;
  for (const { from, to, amount } of plan) {
    if (to < consumers.count) cost += amount * gap(suppliers, from, consumers, to);
  }
  return cost / moved;
}

function totalLength(kicks: Kicks): number {
  if (kicks.length > MAX_KICKS) {
    throw new TouchlineError(
      'input',
      `${kicks.length} kicks are more than EMD's limit of ${MAX_KICKS}; JS and L2 have none`,
    );
  }
  if (!kicks.every(({ x, y, length }) => Number.isFinite(x * x + y * y + length * length) && length >= 0)) {
    throw new TouchlineError('input', 'every kick needs a finite x and y, and a length of 0 or more');
  }
  const total = kicks.reduce((sum, { length }) => sum + length, 0);
  if (total === 0) throw new TouchlineError('input', 'EMD needs a kick longer than 0 in each table');
  return total;
}

function totalMass({ mass }: Sites): number {
  return mass.reduce((sum, each) => sum + each, 0);
}

function reachOf(kicks: Kicks): number {
  return kicks.reduce((most, { x, y }) => Math.max(most, Math.abs(x), Math.abs(y)), 1e-3);
}

/** Hands each merged site's shipments to its 2^shift parts, filling one after another, which makes no cycle. */
function split(plan: Shipment[], end: 'from' | 'to', parts: Sites, shift: number): Shipment[] {
  const room = parts.mass.slice();
  const groups = ((parts.count - 1) >> shift) + 1;
  const finer: Shipment[] = [];
  for (const shipment of plan) {
    let { amount } = shipment;
    const send = (part: number, sent: number) => {
      finer.push(
        end === 'from'
          ? { from: part, to: shipment.to, amount: sent }
          : { from: shipment.from, to: part, amount: sent },
      );
      amount -= sent;
    };
    // The dump comes after the last consumer at every level.
    if (shipment[end] === groups && amount > 0) send(parts.count, amount);
    for (let part = shipment[end] << shift; amount > 0; part++) {
      const sent = Math.min(amount, room[part]);
      room[part] -= sent;
      if (sent > 0) send(part, sent);
    }
  }
  return finer;
}
