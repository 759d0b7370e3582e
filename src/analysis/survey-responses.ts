import { basename, extname } from 'node:path';
import { fileError } from '../support/errors.ts';
import { readTextFile } from '../support/json-file.ts';
import { readDistanceTable, type TeamDistances } from './distance-table.ts';
import { readJudgementTable, type Response } from './judgement-table.ts';
import { readAnswers, readSurveyKey } from './survey-files.ts';
import { scoreSurvey } from './survey-score.ts';

interface Sources {
  /** The questionnaire's key. Saved answers need one, by default `survey.key.json`. */
  key?: string;
  /** A table of distances, which takes the place of the key's. */
  distances?: string;
  /** Takes the error of a bad file, which is then left out. */
  onError: (error: unknown) => void;
  onNote: (note: string) => void;
}

/** Up to this many teams there are so few questions that two people may well agree on all. */
const FEW_TEAMS = 3;

const isSaved = (path: string) => extname(path).toLowerCase() === '.json';

/** Of two files with one content. Saved answers hold a mark of their own, which a matrix lacks. */
function isCopy(path: string, { respondent, teams }: Response, earlier: Response): boolean {
  const sameName = respondent.includes(earlier.respondent) || earlier.respondent.includes(respondent);
  return isSaved(path) || teams.length > FEW_TEAMS || sameName;
}

/** One response for each respondent's file, saved by the questionnaire or typed as a matrix. */
export function readResponses(
  paths: readonly string[],
  { onError, onNote, ...sources }: Sources,
): { responses: Response[]; distances?: TeamDistances[] } {
  const key =
    sources.key || paths.some(isSaved) ? readSurveyKey(sources.key ?? 'survey.key.json') : undefined;
  const distances = sources.distances ? readDistanceTable(sources.distances) : key?.teams;
  const kept: { path: string; text: string; response: Response }[] = [];
  for (const path of paths) {
    try {
      const read =
        key && isSaved(path) ? readAnswers(path, key) : { respondent: '', ...readJudgementTable(path) };
      const response = { ...read, respondent: read.respondent || basename(path, extname(path)) };
      checkTeams(path, response, kept.at(0)?.response ?? response, distances);
      const text = readTextFile(path);
      const original = kept.find((each) => each.text === text && isCopy(path, response, each.response));
      if (original) onNote(`${path} is the same file as ${original.path}, and counts once`);
      else kept.push({ path, text, response });
    } catch (error) {
      onError(error);
    }
  }
  return { responses: kept.map(({ response }) => response), distances };
}

/** A response about other teams than the first costs only itself. */
function checkTeams(path: string, response: Response, first: Response, distances?: TeamDistances[]): void {
  try {
    scoreSurvey([first, response], distances);
  } catch (error) {
    throw fileError(path, error);
  }
}
