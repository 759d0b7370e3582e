import type { Command } from 'commander';
import { readDistanceTable } from '../../../analysis/distance-table.ts';
import { correlate } from '../../../analysis/survey-score.ts';
import { fileError } from '../../../support/errors.ts';
import { jsonOption } from '../../options.ts';
import { print, printJson } from '../../output.ts';
import { formatTable } from '../../table.ts';

export function formatCorrelation(value: number | null): string {
  return value?.toFixed(4) ?? '-';
}

export function define(command: Command): void {
  command
    .argument(
      '<table>',
      'a CSV with the columns name, human (ranks, 1 the likest) and any of js, l2, emd, partial-emd',
    )
    .addOption(jsonOption())
    .action((path: string, { json }: { json?: boolean }) => {
      const teams = readDistanceTable(path);
      if (teams.length < 2) throw fileError(path, `a correlation needs 2 teams or more, not ${teams.length}`);
      if (teams[0].human === undefined) throw fileError(path, 'no column "human"');
      const correlations = Object.entries(
        correlate(
          teams.map(({ human }) => human!),
          teams,
        ),
      );
      if (json) return correlations.forEach(([metric, spearman]) => printJson({ metric, spearman }));
      const rows = correlations.map(([metric, value]) => [metric.toUpperCase(), formatCorrelation(value)]);
      print(formatTable(['distance', 'Spearman with people'], rows));
    });
}
