import { InvalidArgumentError, type Command } from 'commander';
import { evaluate } from '../../scouting/evaluation/evaluate.ts';
import { firstOfGroup, profilesFrom } from '../../store/build-profiles.ts';
import { TouchlineError } from '../../support/errors.ts';
import { formatEvaluation } from '../evaluation-view.ts';
import { jsonOption } from '../options.ts';
import { print, printJson, printNote } from '../output.ts';
import { noteLeftOut } from '../profile-notes.ts';
import { withProgress } from '../progress.ts';
import { readLogs } from '../read-logs.ts';

function addGroup(text: string, groups: string[][] = []): string[][] {
  const names = text.split(/[,=]/).map((name) => name.trim());
  if (names.length < 2 || names.includes(''))
    throw new InvalidArgumentError('Give two or more names, as in NAME,OTHER.');
  return [...groups, names];
}

async function run(
  paths: string[],
  { same = [], json }: { same?: string[][]; json?: boolean },
): Promise<void> {
  const logs = await readLogs(paths);
  if (logs.length === 0) return;
  const present = profilesFrom(logs).map(({ name }) => name);
  const stranger = same.flat().find((name) => !present.includes(name));
  if (stranger)
    throw new TouchlineError(
      'input',
      `--same: no team named "${stranger}"; the logs have ${present.join(', ')}`,
    );
  const profiles = profilesFrom(logs, { rename: firstOfGroup(same), onLeftOut: noteLeftOut });
  const evaluation = await withProgress('rounds', (report) => evaluate(profiles, report));
  const single = profiles.filter(({ matches }) => matches.length === 1).map(({ name }) => name);
  if (single.length > 0)
    printNote(`with one match each, these are tested only as unknown teams: ${single.join(', ')}`);
  if (!json) return print(formatEvaluation(evaluation));
  for (const [table, rows] of Object.entries(evaluation) as [string, object[]][]) {
    for (const row of rows) printJson({ table, ...row });
  }
}

export function define(command: Command): void {
  command
    .argument('<logs...>', 'logs, and folders of them')
    .option('--same <names>', 'treat these as one team, as in NAME,OTHER (may be repeated)', addGroup)
    .addOption(jsonOption())
    .action(run);
}
