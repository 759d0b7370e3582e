import * as z from 'zod';
import { fileError } from '../support/errors.ts';
import { readJsonFile, validate } from '../support/json-file.ts';
import { MAX_SURVEY_TEAMS, type Response } from './judgement-table.ts';

const VERSION = 1;
const MAX_BYTES = 2 ** 20;

const keySchema = z.object({
  survey: z.string(),
  target: z.string(),
  teams: z
    .array(z.object({ label: z.string(), name: z.string(), js: z.number(), l2: z.number(), emd: z.number() }))
    .min(2)
    .max(MAX_SURVEY_TEAMS),
});

const answersSchema = z.object({
  survey: z.string(),
  respondent: z.string(),
  answers: z.array(z.object({ closer: z.string(), farther: z.string(), times: z.number().min(1).max(9) })),
});

/** What the questionnaire hides: the team behind each letter, and its distances from the target. */
export type SurveyKey = z.infer<typeof keySchema>;

export function fileHeader(kind: 'key' | 'answers'): { format: string; version: number } {
  return { format: `touchline-survey-${kind}`, version: VERSION };
}

function readSurveyFile<T>(path: string, kind: 'key' | 'answers', schema: z.ZodType<T>): T {
  const file = readJsonFile(path, z.looseObject({}), MAX_BYTES);
  if (file.format !== fileHeader(kind).format) throw fileError(path, `not a survey's ${kind} file`);
  const { version } = validate(path, file, z.object({ version: z.int().min(1) }));
  if (version > VERSION) throw fileError(path, `format version ${version} needs a newer Touchline`);
  return validate(path, file, schema);
}

export function readSurveyKey(path: string): SurveyKey {
  return readSurveyFile(path, 'key', keySchema);
}

/** Reads what the questionnaire saved, and puts the teams' names to its letters. */
export function readAnswers(path: string, key: SurveyKey): Response {
  const { survey, respondent, answers } = readSurveyFile(path, 'answers', answersSchema);
  if (survey !== key.survey) {
    throw fileError(path, `answers questionnaire ${survey}, but the key is that of ${key.survey}`);
  }
  const labels = key.teams.map(({ label }) => label);
  const matrix = labels.map((_, i) => labels.map((_, j): number => (i === j ? 1 : 0)));
  for (const { closer, farther, times } of answers) {
    const [i, j] = [labels.indexOf(closer), labels.indexOf(farther)];
    if (i < 0 || j < 0 || i === j) throw fileError(path, `no question compares ${closer} with ${farther}`);
    if (matrix[i][j] > 0) throw fileError(path, `${closer} against ${farther} is answered twice`);
    matrix[i][j] = times;
    matrix[j][i] = 1 / times;
  }
  matrix.forEach((row, i) => {
    if (row.includes(0))
      throw fileError(path, `${labels[i]} against ${labels[row.indexOf(0)]} is not answered`);
  });
  return { respondent, teams: key.teams.map(({ name }) => name), matrix };
}
