import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import type { Command } from 'commander';
import { compareTeams } from '../../../analysis/comparison.ts';
import { MAX_SURVEY_TEAMS } from '../../../analysis/judgement-table.ts';
import { readTargetAndOthers } from '../../../analysis/operands.ts';
import { fileHeader, readSurveyKey } from '../../../analysis/survey-files.ts';
import { pathsOf, type TeamPlay } from '../../../analysis/team-play.ts';
import { saveText } from '../../../support/save-text.ts';
import { renderQuestionnaire } from '../../../report/survey/questionnaire.ts';
import { fileError, TouchlineError } from '../../../support/errors.ts';
import { Random } from '../../../support/random.ts';
import { endingIn, OPERAND_HELP, operandOptions } from '../../analysis-options.ts';
import { integerBetween, profilesOption } from '../../options.ts';
import { plain, print } from '../../output.ts';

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

function shuffled<T>(items: readonly T[], random: Random): T[] {
  const left = [...items];
  return items.map(() => left.splice(random.below(left.length), 1)[0]);
}

function sequencesOf({ name, kicks }: TeamPlay) {
  const paths = pathsOf(kicks);
  if (paths.length > 0) return paths;
  throw fileError(name, 'has no sequences to show; a table needs the sequence column of "kicks --csv"');
}

async function run(first: string, rest: string[], options: Options): Promise<void> {
  // A questionnaire that lacks a team is no use, so here one bad operand stops all.
  const { target, others: given } = await readTargetAndOthers(first, rest, {
    ...operandOptions(options),
    onError: undefined,
    readLogs: undefined,
  });
  // Nobody can be asked how like the target the target is.
  const others = given.filter(({ kicks }) => !isDeepStrictEqual(kicks, target.kicks));
  if (others.length < 2 || others.length > MAX_SURVEY_TEAMS) {
    throw new TouchlineError(
      'usage',
      `a survey takes 2 to ${MAX_SURVEY_TEAMS} teams besides the target, not ${others.length}`,
    );
  }
  const random = new Random(options.seed);
  const teams = shuffled(others, random).map((team, index) => ({
    ...team,
    label: String.fromCharCode(65 + (index % 26)).repeat(1 + index / 26),
    paths: sequencesOf(team),
  }));
  const pairs = teams.flatMap((_, i) =>
    teams.slice(0, i).map((_, j): [number, number] => (random.chance(0.5) ? [i, j] : [j, i])),
  );
  const survey = createHash('sha256')
    .update(JSON.stringify([target, teams]))
    .digest('hex')
    .slice(0, 8);
  const page = renderQuestionnaire({
    header: { ...fileHeader('answers'), survey },
    target: sequencesOf(target),
    teams,
    questions: shuffled(pairs, random),
  });

  const keyPath = `${options.out.replace(/\.html?$/i, '')}.key.json`;
  if (existsSync(keyPath) && readSurveyKey(keyPath).survey !== survey) {
    throw fileError(
      keyPath,
      'is the key of another questionnaire, whose answers need it; choose another --out',
    );
  }
  const hidden = compareTeams(target.kicks, teams).map(({ name, js, l2, emd }, index) => {
    return { label: teams[index].label, name, js, l2, emd };
  });
  saveText(
    keyPath,
    JSON.stringify({ ...fileHeader('key'), survey, target: target.name, teams: hidden }, null, 1),
  );
  saveText(options.out, page);
  print(plain(`Wrote ${options.out}, with ${pairs.length} questions, for the respondents.`));
  print(plain(`Keep ${keyPath} from them: it names the teams, and "survey score" needs it.`));
}
