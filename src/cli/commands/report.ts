import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { readScouted } from '../../analysis/dossier/read-scouted.ts';
import { isLog } from '../../analysis/operands.ts';
import { shortcomingOf } from '../../analysis/team-play.ts';
import { watchMatch } from '../../analysis/watch-match.ts';
import { PITCH, type Point } from '../../soccer/geometry.ts';
import { SIDES } from '../../soccer/side.ts';
import { sideOfTeam } from '../../logs/teams.ts';
import { matchReport } from '../../report/match-report.ts';
import type { Page } from '../../report/page.ts';
import { savePage } from '../../report/save-page.ts';
import { MOST_IN_FULL, teamsReport } from '../../report/teams-report.ts';
import { lackingRecords } from '../../scouting/evidence.ts';
import type { Method } from '../../scouting/identifier.ts';
import { cachedLibrary } from '../../store/fit-cache.ts';
import type { Metric } from '../../similarity/metrics.ts';
import { loadProfiles } from '../../store/profile-folder.ts';
import { parseNumber } from '../../support/csv.ts';
import { fileError, TouchlineError } from '../../support/errors.ts';
import { PAGE } from '../../support/file-kinds.ts';
import { checkReplaceable } from '../../support/save-file.ts';
import {
  byMatchOption,
  endingIn,
  matrixWithProgress,
  metricOption,
  OPERAND_HELP,
  operandOptions,
  type OperandFlags,
} from '../analysis-options.ts';
import { configOption, loadCoachSettings, loadPlaybook, playbookOption } from '../coach-settings.ts';
import { jsonOption, methodOption, profilesOption, repeated } from '../options.ts';
import { plain, print, printError, printJson, printNote } from '../output.ts';

interface Options extends OperandFlags {
  out: string;
  svg?: string;
  opponent?: string;
  against?: string[];
  metric: Metric;
  point: Point;
  method: Method;
  config?: string;
  playbook?: string;
}

function parsePoint(text: string): Point {
  const [x, y, ...rest] = text.split(',').map((part) => parseNumber(part.trim()));
  if (rest.length === 0 && Math.abs(x) <= PITCH.halfLength && Math.abs(y) <= PITCH.halfWidth) return { x, y };
  throw new InvalidArgumentError('It must be a place on the pitch in metres, such as 20,-15.');
}

export function define(command: Command): void {
  command
    .argument('[operands...]', 'one log, for a match report; or teams (default: every profile)')
    .option('-o, --out <file>', 'the HTML page', endingIn('.html'), 'report.html')
    .option('--svg <dir>', 'also write each figure there')
    .option('--opponent <team>', 'of a match, report on this team only: l, r or a name')
    .option(
      '--against <team>',
      'of teams, only the matches against this opponent (may be repeated)',
      repeated,
    )
    .addOption(metricOption())
    .addOption(
      new Option('--point <x,y>', 'where to show the length density')
        .argParser(parsePoint)
        .default({ x: 0, y: 0 }, '0,0'),
    )
    .addOption(byMatchOption())
    .addOption(profilesOption())
    .addOption(methodOption())
    .addOption(configOption())
    .addOption(playbookOption())
    .addOption(jsonOption())
    .addHelpText('after', OPERAND_HELP)
    .action(async (operands: string[], options: Options) => {
      // A report is over too soon for deep inlining to repay its compile time.
      setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
      checkReplaceable(options.out, PAGE);
      const oneLog = operands.length === 1 && isLog(operands[0], options.profiles);
      const profilesAskedFor = command.getOptionValueSource('profiles') !== 'default';
      const page = await (oneLog
        ? onMatch(operands[0], options, profilesAskedFor)
        : onTeams(operands, options));
      savePage(page, options.out, options.svg);
      const figures = page.sections.flatMap(({ figures = [] }) => figures.map(({ name }) => name));
      if (options.json) printJson({ report: options.out, figures });
      else
        print(
          plain(
            `Wrote ${options.out}${options.svg ? `, and ${figures.length} figures in ${options.svg}` : ''}`,
          ),
        );
    });
}

async function onMatch(path: string, options: Options, profilesAskedFor: boolean): Promise<Page> {
  if (options.against)
    throw new TouchlineError(
      'usage',
      '--against goes with teams; of a single log, choose one with --opponent',
    );
  const stored = profilesAskedFor || existsSync(options.profiles);
  const library = cachedLibrary(stored ? loadProfiles(options.profiles, printError) : []);
  const match = await watchMatch(path, {
    library,
    method: options.method,
    settings: loadCoachSettings(options),
    playbook: loadPlaybook(options),
  });
  const sides = options.opponent === undefined ? SIDES : [sideOfTeam(path, match.names, options.opponent)];
  const teams = sides.map((side) => match.teams[side]);
  if (teams.every(shortcomingOf))
    throw fileError(path, `nothing to draw: ${teams[0].name} ${shortcomingOf(teams[0])}`);
  if (match.note) printNote(match.note);
  if (library.profiles.length === 0)
    printNote(`no profiles in ${options.profiles}, so the report identifies no team`);
  return matchReport(match, { ...options, profiles: library.profiles, sides });
}

async function onTeams(operands: string[], options: Options): Promise<Page> {
  if (options.opponent !== undefined)
    throw new TouchlineError(
      'usage',
      '--opponent goes with a single log; to choose matches by opponent, use --against',
    );
  if (options.playbook !== undefined) throw new TouchlineError('usage', '--playbook goes with a single log');
  const { teams, archive } = await readScouted(operands, options.against, operandOptions(options));
  if (teams.length > MOST_IN_FULL)
    printNote(
      `all ${teams.length} teams are compared, and the first ${MOST_IN_FULL} are drawn in full; name others to see them`,
    );
  const lacking = teams.filter(({ matches }) => lackingRecords(matches).length > 0).length;
  if (lacking > 0)
    printNote(
      `${lacking} of ${teams.length} teams have matches stored without events; the page names the logs to build again`,
    );
  const { metric, point, against } = options;
  const names = teams.map(({ name }) => name);
  const matrix = await matrixWithProgress(metric, teams);
  return teamsReport(teams, { metric, names, matrix }, point, { archive, against });
}
