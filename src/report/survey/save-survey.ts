import { saveSurveyKey } from '../../analysis/survey-files.ts';
import type { SurveyPlan } from '../../analysis/survey-plan.ts';
import { QUESTIONNAIRE } from '../../support/file-kinds.ts';
import { checkReplaceable, saveFile } from '../../support/save-file.ts';
import { renderQuestionnaire } from './questionnaire.ts';

/** Writes the page, and its key beside it. Returns the key's path. */
export function saveSurvey({ questionnaire, key }: SurveyPlan, path: string): string {
  const keyPath = `${path.replace(/\.html?$/i, '')}.key.json`;
  checkReplaceable(path, QUESTIONNAIRE);
  saveSurveyKey(keyPath, key);
  saveFile(path, renderQuestionnaire(questionnaire), QUESTIONNAIRE);
  return keyPath;
}
