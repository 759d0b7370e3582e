import { CHANNELS } from './channels.ts';
import { logLikelihood, type Row } from './surface.ts';
import type { TeamModel } from './team-model.ts';

/** Running sums of the evidence so far. The difference of two tallies is the evidence in between. */
export class Tally {
  private readonly scratch = new Float64Array(Math.max(...CHANNELS.map(({ targets }) => targets)));

  constructor(
    private readonly teams: readonly TeamModel[],
    /** Observations by channel. */
    readonly counts = new Float64Array(CHANNELS.length),
    /** Log-likelihoods by channel, then by team. */
    private readonly sums = new Float64Array(CHANNELS.length * teams.length),
  ) {}

  add(channel: number, row: Row): void {
    const { teams, sums } = this;
    this.counts[channel]++;
    for (let team = 0; team < teams.length; team++) {
      sums[channel * teams.length + team] += logLikelihood(
        CHANNELS[channel],
        teams[team].surfaces[channel],
        row,
        this.scratch,
      );
    }
  }

  copy(): Tally {
    return new Tally(this.teams, this.counts.slice(), this.sums.slice());
  }

  /** Each team's weighted score for the evidence since an earlier tally. */
  scoresSince(earlier: Tally, weights: readonly number[]): Float64Array {
    const scores = new Float64Array(this.teams.length);
    for (let channel = 0; channel < CHANNELS.length; channel++) {
      const factor =
        weights[channel] /
        (1 + (this.counts[channel] - earlier.counts[channel]) / CHANNELS[channel].saturation);
      for (let team = 0, at = channel * scores.length; team < scores.length; team++, at++) {
        scores[team] += factor * (this.sums[at] - earlier.sums[at]);
      }
    }
    return scores;
  }
}

export function indexOfMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** Turns scores into probabilities, in place. */
export function softmax(scores: Float64Array): Float64Array {
  const top = scores[indexOfMax(scores)];
  let total = 0;
  for (let index = 0; index < scores.length; index++) total += scores[index] = Math.exp(scores[index] - top);
  for (let index = 0; index < scores.length; index++) scores[index] /= total;
  return scores;
}
