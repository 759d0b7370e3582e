import type { Command } from 'commander';
import { readTargetAndOthers } from '../../../analysis/operands.ts';
import { planSurvey } from '../../../analysis/survey-plan.ts';
import { saveSurvey } from '../../../report/survey/save-survey.ts';
import { analyseLogs } from '../../../store/analyse-logs.ts';
import { endingIn, OPERAND_HELP, operandOptions } from '../../analysis-options.ts';
import { integerBetween, profilesOption } from '../../options.ts';
import { plain, print, printNote } from '../../output.ts';

interface Options {
  out: string;
  seed: number;
  profiles: string;
}

export function define(command: Command): void {
  command
    .argument('<target>', 'the team that the others are likened to')
    .argument('[others...]', 'the teams to judge (default: every profile)')
    .option(
      '-o, --out <file>',
      'the page; its key goes beside it as NAME.key.json',
      endingIn('.html'),
      'survey.html',
    )
    .option('--seed <number>', 'shuffles letters and questions', integerBetween(0, 2 ** 31 - 1), 1)
    .addOption(profilesOption())
    .addHelpText('after', OPERAND_HELP)
    .action(run);
}

async function run(first: string, rest: string[], options: Options): Promise<void> {
  // A questionnaire that lacks a team is no use, so here one bad operand stops all.
  const { target, others } = await readTargetAndOthers(first, rest, {
    ...operandOptions(options),
    onError: undefined,
    readLogs: (paths) => analyseLogs(paths, { onNote: printNote }),
  });
  const plan = planSurvey(target, others, options.seed);
  const keyPath = saveSurvey(plan, options.out);
  print(
    plain(
      `Wrote ${options.out}, with ${plan.questionnaire.questions.length} questions, for the respondents.`,
    ),
  );
  print(plain(`Keep ${keyPath} from them: it names the teams, and "survey score" needs it.`));
}
