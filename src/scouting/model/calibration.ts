import { mean as average } from '../../support/intervals.ts';
import type { Profile } from '../evidence.ts';
import { CHANNELS, SHAPE_INDEX, type Play } from './channels.ts';
import { departures, Signature, TYPICAL_VARIANCES } from './misfit.ts';
import { softmax, Tally } from './tally.ts';
import { fitTeam, playOf, spread, type TeamModel } from './team-model.ts';

export interface Calibration {
  /** What each channel's evidence counts for. */
  weights: number[];
  /** How much each entry of a signature varies between a team's own matches. */
  variances: Float64Array;
}

/** A stretch of a held-out match: each channel's scores for every team, and the right answer. */
interface Quiz {
  scores: Float64Array[];
  answer: number;
  /** Its share of its match, since stretches of one match overlap. */
  share: number;
}

/** A held-out match is cut into this many parts, and quizzed in runs of these lengths. */
const PARTS = 18;
const RUNS = [1, 3, 9];
/** The defaults count as much as this many held-out matches. */
const DEFAULTS_WORTH = 10;
/** Bounds the start-up time: held-out matches times profiles. */
const MOST_COMPARISONS = 600;

function quizzesOf(play: Play, teams: TeamModel[], answer: number): Quiz[] {
  const running = new Tally(teams);
  const marks = Array.from({ length: PARTS + 1 }, (_, part) => running.catchUp(play, part / PARTS).copy());
  const alone = CHANNELS.map((_, channel) => CHANNELS.map((__, other) => Number(other === channel)));
  return RUNS.flatMap((run) =>
    Array.from({ length: PARTS / run }, (_, index) => ({
      scores: alone.map((weights) => marks[(index + 1) * run].scoresSince(marks[index * run], weights)),
      answer,
      share: run / PARTS,
    })),
  );
}

/**
 * The weights that best predict the held-out matches, by Newton steps on each log-weight in turn,
 * under a normal prior around the defaults.
 */
function fitWeights(quizzes: Quiz[], defaults: number[]): number[] {
  const weights = [...defaults];
  for (let step = 0; step < 5 * CHANNELS.length; step++) {
    const channel = step % CHANNELS.length;
    let slope = DEFAULTS_WORTH * Math.log(defaults[channel] / weights[channel]);
    let curvature = DEFAULTS_WORTH;
    for (const { scores, answer, share } of quizzes) {
      const chances = softmax(
        scores[0].map((_, team) =>
          weights.reduce((sum, weight, each) => sum + weight * scores[each][team], 0),
        ),
      );
      let [mean, square] = [0, 0];
      chances.forEach((chance, team) => {
        const lead = weights[channel] * (scores[channel][answer] - scores[channel][team]);
        mean += chance * lead;
        square += chance * lead * lead;
      });
      // One freak stretch must not silence a whole channel.
      slope += share * Math.max(mean, -5);
      curvature += share * (square - mean * mean + Math.abs(Math.max(mean, -5)));
    }
    weights[channel] *= Math.exp(slope / curvature);
  }
  return weights;
}

/** Learns from the user's own profiles, by holding out some of their matches and identifying those. */
export function calibrate(profiles: readonly Profile[], teams: TeamModel[], mostShapes: number): Calibration {
  const testable = [...profiles.keys()].filter((index) => profiles[index].matches.length > 1);
  const budget = Math.max(1, Math.floor(MOST_COMPARISONS / Math.max(profiles.length, 20)));
  const chosen = spread(testable, budget);
  const quizzes: Quiz[] = [];
  const squares = TYPICAL_VARIANCES.map((variance) => variance * DEFAULTS_WORTH);
  let stretches = DEFAULTS_WORTH;
  // Every team sits the quizzes with its thinned model, or the held-out team alone would be handicapped.
  const thinned = [...teams];
  const heldOut = chosen.map((answer) => {
    const { matches } = profiles[answer];
    const held = spread(
      matches,
      Math.min(Math.max(1, Math.floor(matches.length / 4)), Math.floor(budget / chosen.length)),
    );
    thinned[answer] = fitTeam(
      playOf(
        matches.filter((match) => !held.includes(match)),
        mostShapes,
      ),
    );
    return { answer, held };
  });
  for (const { answer, held } of heldOut) {
    const own = thinned[answer];
    for (const match of held) {
      const play = playOf([match]);
      quizzes.push(...quizzesOf(play, thinned, answer));
      const size = Math.floor(play.shapes.count / 4);
      for (let quarter = 0; quarter < 4 && size > 0; quarter++) {
        const seen = new Signature(own.surfaces[SHAPE_INDEX]).add(
          play.shapes,
          quarter * size,
          (quarter + 1) * size,
        );
        // A mislabelled match must not make every stranger look familiar.
        departures(seen, own).forEach(
          (square, entry) => (squares[entry] += Math.min(square, 12 * TYPICAL_VARIANCES[entry]) / 2),
        );
        stretches += 1 / 2;
      }
    }
  }
  // Differences between thin profiles are partly the accidents of their few matches.
  const reliability = teams.length > 0 ? average(teams.map(({ matches }) => matches / (matches + 1))) : 1;
  const defaults = CHANNELS.map(({ weight }) => weight * reliability);
  return { weights: fitWeights(quizzes, defaults), variances: squares.map((sum) => sum / stretches) };
}
