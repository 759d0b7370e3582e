import { statSync } from 'node:fs';
import * as z from 'zod';
import { fileError } from '../support/errors.ts';
import { storedKind } from '../support/file-kinds.ts';
import { readJsonFile } from '../support/json-file.ts';
import { checkReplaceable, saveFile } from '../support/save-file.ts';
import { stamped } from '../support/stored-format.ts';
import type { TeamDistances } from './distance-table.ts';
import { MAX_SURVEY_TEAMS, type Response } from './judgement-table.ts';

const KEY_STAMP = { format: 'touchline-survey-key', version: 2 };
export const ANSWERS_STAMP = { format: 'touchline-survey-answers', version: 1 };
const KEY = storedKind(KEY_STAMP.format, "a survey's key");
const MAX_BYTES = 2 ** 20;

const teamSchema = z.object({
  label: z.string(),
  name: z.string(),
  js: z.number(),
  l2: z.number(),
  emd: z.number(),
  'partial-emd': z.number().optional(),
});

const keySchema = z.object({
  version: z.number(),
  survey: z.string(),
  target: z.string(),
  teams: z.array(teamSchema).min(2).max(MAX_SURVEY_TEAMS),
});

const answersSchema = z.object({
  survey: z.string(),
  respondent: z.string(),
  answers: z.array(z.object({ closer: z.string(), farther: z.string(), times: z.number().min(1).max(9) })),
});

/** What the questionnaire hides: the team behind each letter, and its distances from the target. */
export interface SurveyKey {
  survey: string;
  target: string;
  teams: (TeamDistances & { label: string })[];
}

export function readSurveyKey(path: string): SurveyKey {
  const schema = stamped(KEY_STAMP.format, KEY.what, keySchema, KEY_STAMP.version);
  const { version, ...key } = readJsonFile(path, schema, MAX_BYTES);
  if (version > 1) return key;
  // Version 1 calls the paper's EMD `emd`.
  return { ...key, teams: key.teams.map(({ emd, ...team }) => ({ ...team, 'partial-emd': emd })) };
}

export function saveSurveyKey(path: string, key: SurveyKey): void {
  checkReplaceable(path, KEY);
  if (statSync(path, { throwIfNoEntry: false })?.size && readSurveyKey(path).survey !== key.survey) {
    throw fileError(path, 'is the key of another questionnaire, whose answers need it; choose another --out');
  }
  saveFile(path, JSON.stringify({ ...KEY_STAMP, ...key }, null, 1), KEY);
}

/** Reads what the questionnaire saved, and puts the teams' names to its letters. */
export function readAnswers(path: string, key: SurveyKey): Response {
  const schema = stamped(ANSWERS_STAMP.format, "a survey's answers", answersSchema, ANSWERS_STAMP.version);
  const { survey, respondent, answers } = readJsonFile(path, schema, MAX_BYTES);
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
