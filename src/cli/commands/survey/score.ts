import type { Command } from 'commander';
import { readResponses } from '../../../analysis/survey-responses.ts';
import { scoreSurvey, type SurveyScore } from '../../../analysis/survey-score.ts';
import { jsonOption } from '../../options.ts';
import { print, printError, printJson, printNote } from '../../output.ts';
import { formatTable } from '../../table.ts';
import { formatCorrelation } from './correlate.ts';

interface Options {
  key?: string;
  distances?: string;
  json?: boolean;
}

/** The usual bound in the analytic hierarchy process. */
const CONSISTENT = 0.1;

export function define(command: Command): void {
  command
    .argument('<answers...>', 'for each respondent, the saved .json file or a CSV matrix')
    .option('--key <file>', "the questionnaire's key (default for saved answers: survey.key.json)")
    .option('--distances <file>', 'distances or ranks to relate the answers to, as from "compare --csv"')
    .addOption(jsonOption())
    .action(run);
}

function run(paths: string[], options: Options): void {
  const { responses, distances } = readResponses(paths, {
    ...options,
    onError: printError,
    onNote: printNote,
  });
  if (responses.length === 0) return;
  const scores = scoreSurvey(responses, distances);
  if (options.json) scores.forEach(printJson);
  else printScores(scores);
  for (const { respondent, consistencyIndex } of scores) {
    if (respondent === null || consistencyIndex <= CONSISTENT) continue;
    printNote(
      `the answers of ${respondent} contradict each other: their consistency index is above ${CONSISTENT}`,
    );
  }
}

function printScores(scores: SurveyScore[]): void {
  const who = scores.map(({ respondent }) => respondent ?? 'together');
  const { teams, spearman } = scores[scores.length - 1];
  const order = [...teams.keys()].sort((a, b) => teams[a].rank - teams[b].rank);
  const rows = order.map((index) => [
    teams[index].name,
    ...scores.map((score) => `${score.teams[index].similarity.toFixed(4)} (${score.teams[index].rank})`),
  ]);
  print(`${formatTable(['similarity (rank)', ...who], rows)}\n`);
  const head = Object.keys(spearman).map((metric) => `Spearman ${metric.toUpperCase()}`);
  const figures = scores.map((score, index) => [
    who[index],
    score.consistencyIndex.toFixed(4),
    ...Object.values(score.spearman).map(formatCorrelation),
  ]);
  print(formatTable(['respondent', 'consistency index', ...head], figures));
}
