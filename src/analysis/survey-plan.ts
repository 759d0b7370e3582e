import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { METRICS } from '../similarity/metrics.ts';
import type { Point } from '../soccer/geometry.ts';
import { fileError, TouchlineError } from '../support/errors.ts';
import { Random } from '../support/random.ts';
import { compareTeams } from './comparison.ts';
import { MAX_SURVEY_TEAMS } from './judgement-table.ts';
import type { SurveyKey } from './survey-files.ts';
import { pathsOf, type TeamPlay } from './team-play.ts';

export interface Questionnaire {
  /** Ties the saved answers to their key. */
  survey: string;
  target: Point[][];
  /** Letters only: the page holds no team's name, even in its source. */
  teams: { label: string; paths: Point[][] }[];
  /** Indices of the left and the right team of each question. */
  questions: [number, number][];
}

export interface SurveyPlan {
  questionnaire: Questionnaire;
  key: SurveyKey;
}

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}

function sequencesOf({ name, kicks }: TeamPlay): Point[][] {
  const paths = pathsOf(kicks);
  if (paths.length > 0) return paths;
  throw fileError(name, 'has no sequences to show; a table needs the sequence column of "kicks --csv"');
}

/** Hides the teams behind shuffled letters, and asks about every pair of them in a shuffled order. */
export function planSurvey(target: TeamPlay, given: readonly TeamPlay[], seed: number): SurveyPlan {
  // Nobody can be asked how like the target the target is.
  const others = given.filter(({ kicks }) => !isDeepStrictEqual(kicks, target.kicks));
  if (others.length < 2 || others.length > MAX_SURVEY_TEAMS) {
    throw new TouchlineError(
      'usage',
      `a survey takes 2 to ${MAX_SURVEY_TEAMS} teams besides the target, not ${others.length}`,
    );
  }
  const random = new Random(seed);
  const hidden = shuffled(others, random);
  const teams = hidden.map((team, index) => ({
    label: String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26),
    paths: sequencesOf(team),
  }));
  const pairs = teams.flatMap((_, i) =>
    teams.slice(0, i).map((_, j): [number, number] => (random.chance(0.5) ? [i, j] : [j, i])),
  );
  const survey = createHash('sha256')
    .update(JSON.stringify([target, ...hidden].map(({ name, kicks }) => [name, kicks])))
    .digest('hex')
    .slice(0, 8);
  const questionnaire = { survey, target: sequencesOf(target), teams, questions: shuffled(pairs, random) };
  const named = compareTeams(target.kicks, hidden, METRICS).map((row, index) => ({
    label: teams[index].label,
    name: row.name,
    ...Object.fromEntries(METRICS.map((metric) => [metric, row[metric]])),
  }));
  return { questionnaire, key: { survey, target: target.name, teams: named } };
}
