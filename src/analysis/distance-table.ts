import { METRICS, type Metric } from '../similarity/metrics.ts';
import { bodyOf, columnsOf, numberCell, readCsv, rowError } from '../support/csv.ts';
import { fileError } from '../support/errors.ts';
import { fold } from './judgement-table.ts';

/** A team's distances from the target, or its ranks: only their order counts. */
export type TeamDistances = { name: string; human?: number } & Partial<Record<Metric, number>>;

/** Reads the output of `compare --csv`, or a table of published ranks, which may have a column `human`. */
export function readDistanceTable(path: string): TeamDistances[] {
  const nameColumn = (cells: string[]) => columnsOf(cells).findIndex((cell) => /^(name|team)$/.test(cell));
  const csv = readCsv(
    path,
    (cells) => nameColumn(cells) >= 0 && METRICS.some((metric) => columnsOf(cells).includes(metric)),
  );
  if (!csv) throw fileError(path, `no header row with the column name and one of ${METRICS.join(', ')}`);
  const { header } = csv;
  const columns = columnsOf(header.cells);
  const named = nameColumn(header.cells);
  const seen = new Set<string>();
  return bodyOf(csv, named).map((row) => {
    const team: TeamDistances = { name: row.cells[named] ?? '' };
    if (team.name === '') throw rowError(csv, row, 'the name is empty');
    if (seen.has(fold(team.name))) throw rowError(csv, row, `a second row for "${team.name}"`);
    seen.add(fold(team.name));
    for (const key of [...METRICS, 'human'] as const) {
      if (columns.includes(key)) team[key] = numberCell(csv, row, columns.indexOf(key));
    }
    return team;
  });
}
