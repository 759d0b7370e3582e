import { resolve } from 'node:path';
import type { Command } from 'commander';
import { readCheckpoint } from '../../../penalty/spot/runs/checkpoint.ts';
import { findRuns, groupRuns } from '../../../penalty/spot/runs/find-runs.ts';
import { groupTable, summariseGroup } from '../../../penalty/spot/runs/study.ts';
import { summarise } from '../../../penalty/spot/runs/summary.ts';
import type { Section } from '../../../report/page.ts';
import { trainingSections } from '../../../report/penalty/training-sections.ts';
import { savePage } from '../../../report/save-page.ts';
import { jsonOption } from '../../options.ts';
import { plain, print, printJson } from '../../output.ts';
import { formatTable } from '../../table.ts';

interface ReportFlags {
  out: string;
  svg?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<path...>', 'folders of training runs or of pk shootout, or logs with a shoot-out')
    .option('--out <file>', 'the page to write', 'penalties.html')
    .option('--svg <dir>', 'also write each figure here')
    .addOption(jsonOption())
    .action(report);
}

/** For the paths that hold no run of spot kicks. */
async function otherSections(paths: string[]): Promise<Section[]> {
  return paths.length === 0 ? [] : (await import('./report-shootout.ts')).shootoutSections(paths);
}

async function report(paths: string[], { out, svg, json }: ReportFlags): Promise<void> {
  const found = paths.map((path) => findRuns(path));
  const folders = new Map(found.flat().map((folder) => [resolve(folder), folder]));
  const groups = groupRuns([...folders.values()].map(readCheckpoint));
  const others = await otherSections(paths.filter((_, index) => found[index].length === 0));
  savePage(
    { title: 'Penalties', subtitle: paths.join(', '), sections: [...trainingSections(groups), ...others] },
    out,
    svg,
  );

  const summaries = groups.map((runs) => summariseGroup(runs.map(summarise)));
  if (json) {
    for (const group of summaries) printJson({ group });
    return printJson({ page: out });
  }
  const { head, rows } = groupTable(summaries);
  if (rows.length > 0) print(formatTable(head, rows));
  print(`Wrote ${plain(out)}`);
}
