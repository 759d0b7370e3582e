import { poolJudgements, scoreJudgements } from '../similarity/judgements.ts';
import { METRICS, type Metric } from '../similarity/metrics.ts';
import { ranksOf, spearman } from '../similarity/ranks.ts';
import { TouchlineError } from '../support/errors.ts';
import { didYouMean } from '../support/spelling.ts';
import type { TeamDistances } from './distance-table.ts';
import { fold, type Response } from './judgement-table.ts';

/** Null where one of the two rankings is all ties. */
export type Correlations = Partial<Record<Metric, number | null>>;

export interface SurveyScore {
  /** Null for all respondents together. */
  respondent: string | null;
  teams: { name: string; similarity: number; rank: number }[];
  lambdaMax: number;
  consistencyIndex: number;
  spearman: Correlations;
}

/** Spearman's correlation of people's ranks with each distance that the teams have. */
export function correlate(humanRanks: readonly number[], teams: readonly TeamDistances[]): Correlations {
  const metrics = METRICS.filter((metric) => teams.length > 0 && teams.every((team) => metric in team));
  return Object.fromEntries(
    metrics.map((metric) => [
      metric,
      spearman(
        humanRanks,
        teams.map((team) => team[metric]!),
      ),
    ]),
  );
}

/** A score for each response and, if there are several, a last one for all together. */
export function scoreSurvey(
  responses: readonly Response[],
  distances?: readonly TeamDistances[],
): SurveyScore[] {
  const { teams, respondent: first } = responses[0];
  const find = (team: string, names: readonly string[], place: string) => {
    const index = names.includes(team) ? names.indexOf(team) : names.map(fold).indexOf(fold(team));
    if (index >= 0) return index;
    throw new TouchlineError('input', `"${team}" is missing from ${place}${didYouMean(team, names)}`);
  };
  const matrices = responses.map(({ respondent, teams: own, matrix }) => {
    for (const team of own) find(team, teams, `the answers of ${first}`);
    const order = teams.map((team) => find(team, own, `the answers of ${respondent}`));
    return order.map((i) => order.map((j) => matrix[i][j]));
  });
  const names = distances?.map(({ name }) => name);
  const known = distances && names ? teams.map((team) => distances[find(team, names, 'the distances')]) : [];
  return [...matrices, ...(matrices.length > 1 ? [poolJudgements(matrices)] : [])].map((matrix, index) => {
    const { similarity, ...consistency } = scoreJudgements(matrix);
    const ranks = ranksOf(similarity.map((value) => -value));
    return {
      respondent: responses[index]?.respondent ?? null,
      teams: teams.map((name, at) => ({ name, similarity: similarity[at], rank: ranks[at] })),
      ...consistency,
      spearman: correlate(ranks, known),
    };
  });
}
