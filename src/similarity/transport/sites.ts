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
  kdOrder(weighty).forEach(({ x, y, length }, index) => {
    sites.x[index] = x;
    sites.y[index] = y;
    sites.mass[index] = Math.round(length / unit);
  });
  return sites;
}

function kdOrder(kicks: KickPoint[], ordered: KickPoint[] = []): KickPoint[] {
  if (kicks.length <= 2) {
    ordered.push(...kicks);
    return ordered;
  }
  let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
  for (const { x, y } of kicks) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  kicks.sort(right - left > bottom - top ? (a, b) => a.x - b.x : (a, b) => a.y - b.y);
  const cut = 1 << (31 - Math.clz32(kicks.length - 1));
  return kdOrder(kicks.slice(cut), kdOrder(kicks.slice(0, cut), ordered));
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
