import type { Command } from 'commander';
import { readFindings } from '../../../penalty/findings.ts';
import { penaltyReport } from '../../../report/penalty/penalty-report.ts';
import { savePage } from '../../../report/save-page.ts';
import { fileError } from '../../../support/errors.ts';
import { PAGE } from '../../../support/file-kinds.ts';
import { checkReplaceable } from '../../../support/save-file.ts';
import { jsonOption } from '../../options.ts';
import { plain, print, printError, printJson, printNote } from '../../output.ts';
import { withProgress } from '../../progress.ts';
import { printResults } from './run-job.ts';

interface ReportFlags {
  out: string;
  svg?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<path...>', 'folders of training runs or of pk shootout, or logs with a shoot-out')
    .option('-o, --out <file>', 'the page to write', 'penalties.html')
    .option('--svg <dir>', 'also write each figure here')
    .addOption(jsonOption())
    .action(report);
}

async function report(paths: string[], { out, svg, json }: ReportFlags): Promise<void> {
  checkReplaceable(out, PAGE);
  const errors: Error[] = [];
  const notes: string[] = [];
  const findings = await withProgress('logs', (onProgress) =>
    readFindings(paths, {
      onProgress,
      onError: (error) => errors.push(error),
      onNote: (note) => notes.push(note),
    }),
  );
  notes.forEach((note) => printNote(note));
  errors.forEach((error) => printError(error));
  const page = penaltyReport(findings, paths);
  if (page.sections.length === 0) {
    if (errors.length > 0) return;
    throw fileError(paths.join(', '), 'holds no training and no shoot-out to draw');
  }
  savePage(page, out, svg);
  for (const results of findings.results) printResults(results, json);
  if (json) printJson({ page: out });
  else print(`Wrote ${plain(out)}`);
}
