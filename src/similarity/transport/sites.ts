import type { KickPoint } from '../kernels.ts';

/** Places with whole-numbered masses, ordered so that each aligned run of 2^k lies close together. */
export interface Sites {
  count: number;
  x: Float64Array;
  y: Float64Array;
  mass: Float64Array;
}

function allocate(count: number): Sites {
  return { count, x: new Float64Array(count), y: new Float64Array(count), mass: new Float64Array(count) };
}

/** Whole numbers below 2^53 add and subtract exactly, so a flow that should be zero is zero. */
export function sitesOf(kicks: readonly KickPoint[], unit: number): Sites {
  const weighty = kicks.filter(({ length }) => Math.round(length / unit) > 0);
  const sites = allocate(weighty.length);
  kdOrder(weighty).forEach((kick, index) => {
    sites.x[index] = weighty[kick].x;
    sites.y[index] = weighty[kick].y;
    sites.mass[index] = Math.round(weighty[kick].length / unit);
  });
  return sites;
}

/** The kicks' indexes, halved again and again along the longer side. Both orders are sorted once, and kept in step. */
function kdOrder(kicks: readonly KickPoint[]): number[] {
  const byX = [...kicks.keys()].sort((a, b) => kicks[a].x - kicks[b].x);
  const byY = [...kicks.keys()].sort((a, b) => kicks[a].y - kicks[b].y);
  const isLate = new Uint8Array(kicks.length);
  const late = new Int32Array(kicks.length);
  const divide = (from: number, to: number): void => {
    if (to - from <= 2) return;
    const wide = kicks[byX[to - 1]].x - kicks[byX[from]].x > kicks[byY[to - 1]].y - kicks[byY[from]].y;
    const leading = wide ? byX : byY;
    const following = wide ? byY : byX;
    const cut = from + (1 << (31 - Math.clz32(to - from - 1)));
    for (let at = from; at < to; at++) isLate[leading[at]] = Number(at >= cut);
    for (let at = from, early = from, held = cut; at < to; at++) {
      if (isLate[following[at]]) late[held++] = following[at];
      else following[early++] = following[at];
    }
    for (let at = cut; at < to; at++) following[at] = late[at];
    divide(from, cut);
    divide(cut, to);
  };
  divide(0, kicks.length);
  return byX;
}

/** Each run of 2^shift sites as one, at its centre of mass. */
export function merged(sites: Sites, shift: number): Sites {
  if (shift === 0) return sites;
  const groups = allocate(((sites.count - 1) >> shift) + 1);
  for (let i = 0; i < sites.count; i++) groups.mass[i >> shift] += sites.mass[i];
  for (let i = 0; i < sites.count; i++) {
    const share = sites.mass[i] / groups.mass[i >> shift];
    groups.x[i >> shift] += share * sites.x[i];
    groups.y[i >> shift] += share * sites.y[i];
  }
  return groups;
}

export function gap(a: Sites, i: number, b: Sites, j: number): number {
  const dx = a.x[i] - b.x[j];
  const dy = a.y[i] - b.y[j];
  return Math.sqrt(dx * dx + dy * dy);
}
