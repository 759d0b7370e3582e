import type { Command } from 'commander';
import { readPlaybook } from '../../../coach/playbook/playbook.ts';
import { findingsOf } from '../../../playbook/findings.ts';
import { TrialFolder } from '../../../playbook/trials.ts';
import { playbookPage } from '../../../report/playbook/playbook-page.ts';
import { savePage } from '../../../report/save-page.ts';
import { kindOf } from '../../../support/path-kind.ts';
import { jsonOption } from '../../options.ts';
import { print, printJson, printNote } from '../../output.ts';
import { formatPlaybook } from '../../playbook-view.ts';

function show(path: string, { out, json }: { out?: string; json?: boolean }): void {
  const playbook = readPlaybook(kindOf(path) === 'folder' ? new TrialFolder(path).playbookFile : path);
  if (out !== undefined) {
    savePage(playbookPage(playbook), out);
    printNote(`the page is ${out}`);
  }
  if (!json) return print(formatPlaybook(playbook));
  const { cells = [], doubts = [], baseline = null } = findingsOf(playbook) ?? {};
  for (const cell of cells) printJson(cell);
  printJson({ baseline, default: playbook.default ?? null, opponents: playbook.opponents, doubts });
}

export function define(command: Command): void {
  command
    .argument('[playbook]', 'a playbook, or the folder of "playbook learn"', 'runs/playbook')
    .option('-o, --out <file>', 'also draw it as an HTML page')
    .addOption(jsonOption())
    .action(show);
}
