import type { SurveyData } from '../report/page-data.ts';

/** One respondent's work so far. */
export interface AnswerSheet {
  /** Tells two nameless respondents who agree from one file given twice. */
  mark: string;
  respondent: string;
  /** The question on show. */
  at: number;
  /** From -8, for extremely the left team, to 8. */
  answers: (number | null)[];
}

export function blankSheet({ questions }: SurveyData): AnswerSheet {
  return {
    mark: Math.random().toString(36).slice(2),
    respondent: '',
    at: 0,
    answers: questions.map(() => null),
  };
}

/** Another seed may give the same letters, but asks in another order. */
export const slotOf = ({ header, questions }: SurveyData) =>
  `touchline-survey ${header.survey} ${questions.join(' ')}`;

export function recall(survey: SurveyData): AnswerSheet | null {
  try {
    return JSON.parse(localStorage.getItem(slotOf(survey)) ?? 'null') as AnswerSheet | null;
  } catch {
    return null;
  }
}

/** Tells whether the browser has kept it. */
export function keep(survey: SurveyData, sheet: AnswerSheet): boolean {
  try {
    localStorage.setItem(slotOf(survey), JSON.stringify(sheet));
    return true;
  } catch {
    return false;
  }
}

/** Hands a finished sheet to the browser as a file, and gives the file's name. */
export function download({ header, labels, questions }: SurveyData, sheet: AnswerSheet): string {
  const respondent = sheet.respondent.trim();
  const answers = questions.map(([left, right], at) => {
    const answer = sheet.answers[at] ?? 0;
    const [closer, farther] = answer > 0 ? [right, left] : [left, right];
    return { closer: labels[closer], farther: labels[farther], times: Math.abs(answer) + 1 };
  });
  const text = JSON.stringify({ ...header, respondent, mark: sheet.mark, answers }, null, 1);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = `answers-${respondent.replace(/[^\p{L}\p{N}]+/gu, '-') || header.survey}.json`;
  link.click();
  return link.download;
}
