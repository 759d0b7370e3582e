import { valuesOf } from '../coach/playbook/tactic.ts';
import { solveInPlace } from '../support/cholesky.ts';
import { mean } from '../support/intervals.ts';
import { normalBelow } from '../support/normal.ts';
import { wordsOf, type Candidate } from './candidates.ts';

/** One tactic against one opponent, each by its index. */
export interface Cell {
  opponent: number;
  tactic: number;
}

export interface Outcome extends Cell {
  ours: number;
  theirs: number;
}

/** A difference in goals a match. */
export interface Gain {
  value: number;
  deviation: number;
  /** The probability that it is above 0, supposing that tactics matter at all. */
  sure: number;
}

/** Standard deviations of a tactic's effect, in goals. */
const SCALES = [0.5, 1, 2, 4];
/** The shares of that effect that hold against all opponents, against those of like strength, and against one. */
const SHARINGS = [
  [0.7, 0.2, 0.1],
  [0.2, 0.65, 0.15],
  [0.45, 0.1, 0.45],
  [0.05, 0.05, 0.9],
];
/** The share of a tactic's effect that follows from its settings. */
const SMOOTHNESSES = [0.4, 0.9];
/** Opponents this many goals apart in strength begin to call for different tactics. */
const STRENGTH_REACH = 4;
/** An opponent's own level is all but unknown. */
const LEVEL_VARIANCE = 100;
/** Until an opponent's matches show their spread, goals are taken as Poisson's, with the weight of so many matches. */
const POISSON_WEIGHT = 12;
/** Real effects have heavier tails than the model's. Without this, 95% intervals covered 92% in simulation. */
const WIDENING = 1.1;
const NEGLIGIBLE = 0.02;

/** How alike each two tactics are by their settings, from 0 to 1. Tactics with other words share nothing. */
function tacticLikeness(candidates: readonly Candidate[]): number[][] {
  const values = candidates.map(({ tactic }) => new Map(valuesOf(tactic)));
  const words = candidates.map(wordsOf);
  const names = [...new Set(values.flatMap((each) => [...each.keys()]))];
  const columns = names.map((name) => {
    const column = values.map((each) => each.get(name) ?? 0);
    const spread = Math.max(...column) - Math.min(...column);
    return column.map((value) => (spread > 0 ? value / spread : 0));
  });
  const reach = Math.max(1, names.length / 2);
  const apart = (a: number, b: number) =>
    columns.reduce((sum, column) => sum + (column[a] - column[b]) ** 2, 0);
  return words.map((_, a) =>
    words.map((_, b) => (words[a] === words[b] ? Math.exp(-apart(a, b) / reach) : 0)),
  );
}

type Kernel = (a: Cell, b: Cell) => number;

interface Fit {
  kernel: Kernel;
  share: number;
  /** For each played cell, a row: its covariance with every cell, and its weight in every cell's estimate. */
  shared: Float64Array;
  weights: Float64Array;
}

/**
 * What the matches so far say of every tactic against every opponent. Goal difference is a Gaussian process over
 * the cells, whose covariance is the tactics' likeness times the opponents'. How large effects are, and how far
 * they carry, is itself unknown, so the answers are averaged over a few such processes by their likelihood.
 */
export class Belief {
  /** Matches, by opponent and tactic. */
  readonly counts: number[][];
  /** The variance of one match's goal difference, by opponent. */
  readonly noise: number[];
  private readonly played: (Cell & { residual: number; variance: number })[] = [];
  private readonly fits: Fit[];
  /** The probability that no tactic matters, which is a half before any match. */
  readonly noEffect: number;

  constructor(opponents: number, candidates: readonly Candidate[], outcomes: readonly Outcome[]) {
    const results = Array.from({ length: opponents }, () => candidates.map((): Outcome[] => []));
    for (const outcome of outcomes) results[outcome.opponent][outcome.tactic].push(outcome);
    const differences = results.map((row) =>
      row.map((cell) => cell.map(({ ours, theirs }) => ours - theirs)),
    );
    this.counts = results.map((row) => row.map((cell) => cell.length));
    const levels = differences.map((row) => mean(row.filter((cell) => cell.length > 0).map(mean)) || 0);
    this.noise = differences.map((row, opponent) => {
      const goals = 0.5 + (mean(results[opponent].flat().map(({ ours, theirs }) => ours + theirs)) || 0);
      const squares = row.flatMap((cell) => cell.map((each) => (each - mean(cell)) ** 2));
      const freedom = row.reduce((sum, cell) => sum + Math.max(0, cell.length - 1), 0);
      return (
        (POISSON_WEIGHT * goals + squares.reduce((sum, each) => sum + each, 0)) / (POISSON_WEIGHT + freedom)
      );
    });
    differences.forEach((row, opponent) =>
      row.forEach((cell, tactic) => {
        const [residual, variance] = [mean(cell) - levels[opponent], this.noise[opponent] / cell.length];
        if (cell.length > 0) this.played.push({ opponent, tactic, residual, variance });
      }),
    );
    const alike = tacticLikeness(candidates);
    const near = levels.map((a) => levels.map((b) => Math.exp(-(((a - b) / STRENGTH_REACH) ** 2) / 2)));
    const kernelOf =
      (scale: number, [all, like, one]: number[], smooth: number): Kernel =>
      (a, b) => {
        const same = Number(a.opponent === b.opponent);
        const tactics = smooth * alike[a.tactic][b.tactic] + (1 - smooth) * Number(a.tactic === b.tactic);
        return (
          same * LEVEL_VARIANCE +
          scale ** 2 * tactics * (all + like * near[a.opponent][b.opponent] + one * same)
        );
      };
    const kernels = SCALES.flatMap((scale) =>
      SHARINGS.flatMap((sharing) => SMOOTHNESSES.map((smooth) => kernelOf(scale, sharing, smooth))),
    );
    const logs = kernels.map((kernel) => this.logLikelihood(kernel));
    const odds = logs.map((log) => Math.exp(log - Math.max(...logs)));
    const flat = this.logLikelihood(kernelOf(0, SHARINGS[0], 0));
    this.noEffect = 1 / (1 + mean(odds) / Math.exp(flat - Math.max(...logs)));
    const total = odds.reduce((sum, each) => sum + (each > NEGLIGIBLE ? each : 0), 0);
    this.fits = kernels.flatMap((kernel, at) =>
      odds[at] > NEGLIGIBLE ? [this.fit(kernel, odds[at] / total)] : [],
    );
  }

  /** The mean gain of one tactic over another against these opponents. */
  gain(tactic: number, over: number, opponents: readonly number[]): Gain {
    if (tactic === over) return { value: 0, deviation: 0, sure: 0 };
    const [tactics, cells] = [this.counts[0].length, this.counts.length * this.counts[0].length];
    const contrast = (ofCell: (opponent: number, tactic: number) => number) =>
      opponents.reduce((sum, opponent) => sum + ofCell(opponent, tactic) - ofCell(opponent, over), 0) /
      opponents.length;
    const moments = { first: 0, second: 0, above: 0 };
    for (const { kernel, share, shared, weights } of this.fits) {
      let value = 0;
      let variance = contrast((opponent, tactic) =>
        contrast((other, its) => kernel({ opponent, tactic }, { opponent: other, tactic: its })),
      );
      this.played.forEach(({ residual }, row) => {
        const weight = contrast((opponent, tactic) => weights[row * cells + opponent * tactics + tactic]);
        value += weight * residual;
        variance -=
          weight * contrast((opponent, tactic) => shared[row * cells + opponent * tactics + tactic]);
      });
      moments.first += share * value;
      moments.second += share * (variance + value ** 2);
      moments.above += share * normalBelow(value / Math.sqrt(variance));
    }
    const { first, second, above } = moments;
    return { value: first, deviation: WIDENING * Math.sqrt(second - first ** 2), sure: above };
  }

  /** The lower triangle of the played cells' covariance. */
  private covariance(kernel: Kernel): Float64Array {
    const { played } = this;
    const matrix = new Float64Array(played.length ** 2);
    played.forEach((cell, i) => {
      for (let j = 0; j <= i; j++)
        matrix[i * played.length + j] = kernel(cell, played[j]) + (i === j ? cell.variance : 0);
    });
    return matrix;
  }

  private logLikelihood(kernel: Kernel): number {
    const residuals = Float64Array.from(this.played, ({ residual }) => residual);
    const [factor, size] = [this.covariance(kernel), residuals.length];
    const solved = solveInPlace(factor, residuals.slice(), size);
    return residuals.reduce(
      (sum, each, i) => sum - (each * solved[i]) / 2 - Math.log(factor[i * size + i]),
      0,
    );
  }

  private fit(kernel: Kernel, share: number): Fit {
    const cells = this.counts.flatMap((row, opponent) => row.map((_, tactic) => ({ opponent, tactic })));
    const shared = new Float64Array(this.played.length * cells.length);
    this.played.forEach((played, row) =>
      cells.forEach((cell, at) => (shared[row * cells.length + at] = kernel(played, cell))),
    );
    return {
      kernel,
      share,
      shared,
      weights: solveInPlace(this.covariance(kernel), shared.slice(), this.played.length),
    };
  }
}
