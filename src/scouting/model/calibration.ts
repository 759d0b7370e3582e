import { mean as average } from '../../support/intervals.ts';
import type { MatchEvidence } from '../evidence.ts';
import { CHANNELS, type Play } from './channels.ts';
import { ScoreSums, softmax } from './score-sums.ts';
import type { Surface } from './surface.ts';
import { fitSurfaces, playOf, spread, type TeamModel } from './team-model.ts';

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

/** By the surfaces of a team's whole model, which libraries share while the team's matches stay the same. */
const thinnedFits = new WeakMap<Surface[], { key: string; surfaces: Surface[] }>();

function thinnedSurfaces(whole: TeamModel, rest: MatchEvidence[], mostShapes: number): Surface[] {
  const key = `${rest.length} ${mostShapes}`;
  if (thinnedFits.get(whole.surfaces)?.key !== key)
    thinnedFits.set(whole.surfaces, { key, surfaces: fitSurfaces(playOf(rest, mostShapes)) });
  return thinnedFits.get(whole.surfaces)!.surfaces;
}

function quizzesOf(play: Play, teams: TeamModel[], answer: number): Quiz[] {
  const running = new ScoreSums(teams);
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

/**
 * Learns what each channel's evidence counts for from the user's own profiles, by holding out some of their
 * matches and identifying those. It yields between pieces of work.
 */
export function* calibrate(
  matchesByTeam: readonly MatchEvidence[][],
  teams: readonly TeamModel[],
  mostShapes: number,
): Generator<void, number[]> {
  const testable = [...teams.keys()].filter((team) => matchesByTeam[team].length > 1);
  const budget = Math.max(1, Math.floor(MOST_COMPARISONS / Math.max(teams.length, 20)));
  const chosen = spread(testable, budget);
  // Every team sits the quizzes with its thinned model, or the held-out team alone would be handicapped.
  const thinned = [...teams];
  const heldOut: { answer: number; match: MatchEvidence }[] = [];
  for (const answer of chosen) {
    const matches = matchesByTeam[answer];
    const count = Math.min(Math.max(1, Math.floor(matches.length / 4)), Math.floor(budget / chosen.length));
    const held = spread(matches, count);
    const rest = matches.filter((match) => !held.includes(match));
    thinned[answer] = { ...teams[answer], surfaces: thinnedSurfaces(teams[answer], rest, mostShapes) };
    heldOut.push(...held.map((match) => ({ answer, match })));
    yield;
  }
  const quizzes: Quiz[] = [];
  for (const { answer, match } of heldOut) {
    quizzes.push(...quizzesOf(playOf([match]), thinned, answer));
    yield;
  }
  const defaults = CHANNELS.map(({ weight, halfMatches }) =>
    teams.length > 0
      ? weight * average(teams.map(({ matches }) => matches / (matches + halfMatches)))
      : weight,
  );
  return fitWeights(quizzes, defaults);
}
