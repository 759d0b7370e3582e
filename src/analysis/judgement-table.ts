import { bodyOf, parseNumber, readCsv, rowError, type Csv, type CsvRow } from '../support/csv.ts';
import { fileError } from '../support/errors.ts';
import type { Judgements } from '../similarity/judgements.ts';

/** One person's judgements of the named teams. */
export interface Response {
  respondent: string;
  teams: string[];
  matrix: Judgements;
}

/** A questionnaire of this many has 1,225 questions. */
export const MAX_SURVEY_TEAMS = 50;

/** 0.33 and 0.14 pass for 1/3 and 1/7; 0.3 and 0.1 do not. */
const ROUNDING = 0.0051;

/** A number or a fraction such as 1/3. */
function ratioIn(cell: string): number {
  const [top, bottom = '1', ...rest] = cell.replace(/^=/, '').split('/');
  return rest.length > 0 ? NaN : parseNumber(top.trim()) / parseNumber(bottom.trim());
}

/**
 * Reads a square table whose first row and first column name the teams. A cell says how many times more
 * like the target its row's team is than its column's. Of each pair of cells, one may be left empty.
 */
export function readJudgementTable(path: string): Omit<Response, 'respondent'> {
  const csv = readCsv(path, (cells, below) => {
    const names = cells.slice(1).filter(Boolean).map(fold);
    return new Set(names).size > 1 && below !== undefined && names.includes(fold(below[0]));
  });
  if (!csv) throw fileError(path, 'no matrix: its first row and first column must both name the teams');
  const { header } = csv;
  const rows = bodyOf(csv, 0);
  const teams = header.cells.slice(1);
  // Columns of remarks may follow the matrix.
  const isRemarks = (column: number) =>
    rows.every(
      ({ cells }) => fold(cells[0]) !== fold(teams[column - 1]) && Number.isNaN(ratioIn(cells[column] ?? '')),
    );
  while (teams.length <= 2 * MAX_SURVEY_TEAMS && isRemarks(teams.length)) teams.pop();
  if (teams.length > MAX_SURVEY_TEAMS)
    throw fileError(path, `more than the limit of ${MAX_SURVEY_TEAMS} teams`);
  const byTeam = new Map<string, CsvRow>();
  for (const row of rows) {
    const name = row.cells[0];
    if (!teams.map(fold).includes(fold(name))) throw rowError(csv, row, `"${name}" has no column`);
    if (byTeam.has(fold(name))) throw rowError(csv, row, `a second row for "${name}"`);
    if (row.cells.slice(header.cells.length).some(Boolean)) throw rowError(csv, row, 'more cells than teams');
    byTeam.set(fold(name), row);
  }
  const ordered = teams.map((team, index) => {
    if (teams.map(fold).indexOf(fold(team)) < index) throw rowError(csv, header, `two columns for "${team}"`);
    const row = byTeam.get(fold(team));
    if (!row) throw fileError(path, `"${team}" has no row`);
    return row;
  });
  return { teams, matrix: teams.map((_, i) => teams.map((_, j) => judgement(csv, ordered, teams, i, j))) };
}

export function fold(name: string): string {
  return name.toLowerCase();
}

function judgement(csv: Csv, rows: CsvRow[], teams: string[], i: number, j: number): number {
  const read = (row: number, column: number) => {
    const cell = rows[row].cells[column + 1] ?? '';
    if (cell === '' || cell === '-') return undefined;
    const value = ratioIn(cell);
    if (value >= 1 / 9 - ROUNDING && value <= 9) return value;
    const hint = /\d[-. ]+[a-z]{3}|^[a-z]{3}[- ]\d|\d{4}|\/.*\//i.test(cell)
      ? '; if a spreadsheet made a date of a fraction, type =1/3'
      : '';
    throw rowError(
      csv,
      rows[row],
      `"${cell.slice(0, 40)}" under ${teams[column]} is not from 1/9 to 9${hint}`,
    );
  };
  const [forth, back] = [read(i, j), read(j, i)];
  if (i === j) {
    if ((forth ?? 1) === 1) return 1;
    throw rowError(csv, rows[i], `${teams[i]} against itself must be 1, not ${forth}`);
  }
  if (forth === undefined || back === undefined) {
    if (forth !== undefined) return unrounded(forth);
    if (back !== undefined) return 1 / unrounded(back);
    throw rowError(csv, rows[i], `no judgement of ${teams[i]} against ${teams[j]}`);
  }
  const [large, small] = [Math.max(forth, back), Math.min(forth, back)];
  if (Math.abs(small - 1 / large) <= ROUNDING) return forth === back ? 1 : forth > back ? large : 1 / large;
  const [first, second] = [rows[i].cells[j + 1], rows[j].cells[i + 1]];
  const cause = `${teams[i]} against ${teams[j]} is ${first}, but the reverse is ${second}`;
  throw rowError(csv, rows[i], `the matrix is not reciprocal: ${cause}`);
}

/** The step of the scale that a rounded decimal such as 0.33 stands for. */
function unrounded(value: number): number {
  const step = 1 / Math.round(1 / value);
  return value < 1 && Math.abs(value - step) <= ROUNDING ? step : value;
}
