import { LEAST_KICKS } from './js-reach.ts';
import type { Judge, Opinion } from './judge.ts';
import type { Library } from './library.ts';
import { indexOfMax, softmax } from './model/score-sums.ts';

/** The paper's method: the nearest kick density wins, unless it is farther than that profile's own matches are. */
export class JsJudge implements Judge {
  constructor(private readonly library: Library) {}

  opinion(js: readonly number[] | undefined, kicks: number): Opinion {
    const scores = new Float64Array(this.library.profiles.length);
    if (!js || kicks < LEAST_KICKS) return { chances: softmax(scores), unknown: 0, ready: false };
    // Differences in JS mean more as kicks come in, until the variation between matches takes over.
    // This sharpness and the one below were tuned for calibration on the corpus.
    const sharpness = 40 * (kicks / (kicks + 100));
    const chances = softmax(scores.map((_, profile) => -sharpness * js[profile]));
    const nearest = indexOfMax(chances);
    const excess = js[nearest] - this.library.reaches[nearest].after(kicks);
    // Only a team beyond the reach is more likely unknown than not.
    return { chances, unknown: 1 / (1 + Math.exp(-100 * excess)), ready: true };
  }
}
