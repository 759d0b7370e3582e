import { fitKernels, type Kernels, type KickPoint } from './kernels.ts';
import { massesAt } from './mass-table.ts';
import { samplePair } from './pair-lattice.ts';
import { drawSketch, mapInto, nodesOf, sketchDivergence, type Sketch } from './sketch.ts';
import { dot } from './dot.ts';

/** The Gaussian kernel density estimate of one or more kicks, in x, y and length. */
export class Density {
  readonly kernels: Kernels;
  private drawn?: Sketch;

  /** `smoothedAs` gives the bandwidth of another number of kicks, for pictures that are laid over each other. */
  constructor(kicks: readonly KickPoint[], smoothedAs?: number) {
    this.kernels = fitKernels(kicks, smoothedAs);
  }

  get sketch(): Sketch {
    return (this.drawn ??= drawSketch(this.kernels));
  }

  /** Does, once, the work that `quickJensenShannon` would otherwise do on first meeting this density. */
  prepare(): void {
    for (const spacing of [1, this.sketch.wideSpacing]) nodesOf(this.sketch, spacing);
  }
}

// Nodes per kernel width. A squared density is narrower, and needs more.
const JS_RESOLUTION = 0.75;
const L2_RESOLUTION = 0.85;

/** The Jensen-Shannon divergence in bits, from 0 to 1. */
export function jensenShannon(a: Density, b: Density): number {
  const { p, q, whole } = samplePair(a.kernels, b.kernels, JS_RESOLUTION);
  let sum = 0;
  let mass = 0;
  for (let i = 0; i < p.length; i++) {
    const mixture = (p[i] + q[i]) / 2;
    if (p[i] > 0) sum += p[i] * Math.log2(p[i] / mixture);
    if (q[i] > 0) sum += q[i] * Math.log2(q[i] / mixture);
    mass += mixture;
  }
  // Mass off the lattice belongs to one density alone, and counts in full.
  return Math.min(1, Math.max(0, sum / 2 + (whole ? 0 : 1 - mass)));
}

/** Below this divergence a sketch's absolute error could pass 1% of the result. */
const SKETCH_RESOLVES = 0.02;
/** Kicks that `jensenShannon` gets through in a few milliseconds. */
const FEW_KICKS = 5000;

/**
 * `jensenShannon` to about 1%, far sooner, for densities that are compared again and again. Two nearly equal
 * ones are integrated exactly if they have no more than `fewKicks` together.
 */
export function quickJensenShannon(a: Density, b: Density, fewKicks = FEW_KICKS): number {
  const estimate = sketchDivergence(a.sketch, b.sketch);
  if (estimate < SKETCH_RESOLVES && a.kernels.count + b.kernels.count <= fewKicks) return jensenShannon(a, b);
  return Math.min(1, Math.max(0, estimate));
}

/** The integral of (p - q)^2, per cubic metre. */
export function l2Distance({ kernels: a }: Density, { kernels: b }: Density): number {
  const { p, q, cellVolume, whole } = samplePair(a, b, L2_RESOLUTION);
  if (!whole) {
    const energy = (kernels: Kernels) => {
      const own = samplePair(kernels, kernels, L2_RESOLUTION);
      return dot(own.p, own.p) / own.cellVolume;
    };
    return Math.max(0, energy(a) + energy(b) - (2 * dot(p, q)) / cellVolume);
  }
  for (let i = 0; i < p.length; i++) p[i] -= q[i];
  return dot(p, p) / cellVolume;
}

/** The density per cubic metre at each point; `points` holds the x, y and length of each in turn. */
export function densityAt(density: Density, points: Float32Array): Float32Array {
  const { sketch } = density;
  const metres = mapInto(sketch, [1, 0, 0, 0, 1, 0, 0, 0, 1], [0, 0, 0]);
  return massesAt(sketch.table, points, metres).map((mass) => mass / sketch.cellVolume);
}
