import { CHANNELS, type Play } from './channels.ts';
import { logLikelihood } from './surface.ts';
import type { TeamModel } from './team-model.ts';

/** Running sums of the evidence so far. The difference of two tallies is the evidence in between. */
export class ScoreSums {
  constructor(
    private readonly teams: readonly TeamModel[],
    /** Observations by channel. */
    readonly counts = new Float64Array(CHANNELS.length),
    /** Log-likelihoods by channel, then by team. */
    private readonly sums = new Float64Array(CHANNELS.length * teams.length),
  ) {}

  /** Counts the rows that are not counted yet, up to a share of each channel's. */
  catchUp(play: Play, share = 1): this {
    const { teams, sums, counts } = this;
    CHANNELS.forEach((channel, index) => {
      const rows = play.channels[index];
      const end = Math.floor(share * rows.count);
      const scratch = new Float64Array(channel.targets);
      for (let team = 0; team < teams.length; team++) {
        const surface = teams[team].surfaces[index];
        for (let row = counts[index] | 0; row < end; row++)
          sums[index * teams.length + team] += logLikelihood(channel, surface, rows, row, scratch);
      }
      counts[index] = end;
    });
    return this;
  }

  copy(): ScoreSums {
    return new ScoreSums(this.teams, this.counts.slice(), this.sums.slice());
  }

  /** Each team's weighted score for the evidence since an earlier scoreSums. */
  scoresSince(earlier: ScoreSums, weights: readonly number[]): Float64Array {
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
