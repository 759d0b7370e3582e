import Papa from 'papaparse';
import { fileError, TouchlineError } from './errors.ts';
import { readTextFile } from './json-file.ts';

type Cell = string | number | boolean | null | undefined;

/** Rows as CSV, with no final line end. Text that a spreadsheet would run as a formula gets a leading `'`. */
export function formatCsv(rows: readonly (readonly Cell[])[]): string {
  return Papa.unparse(rows as Cell[][], { newline: '\n', escapeFormulae: /^[=+\-@\t\r]/ });
}

export interface CsvRow {
  /** The row's number in a spreadsheet, from 1. */
  line: number;
  cells: string[];
}

export interface Csv {
  path: string;
  header: CsvRow;
  /** Visits the rows below the header, without the empty ones, and keeps none. Cells are trimmed. */
  eachRow: (visit: (row: CsvRow) => void) => void;
}

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_BYTES = 64 * 2 ** 20;
/** How far down a header is looked for, below titles and notes. */
const HEAD_ROWS = 50;
/** The characters that are parsed at once. */
const CHUNK = 2 ** 20;
/** For a table that is held whole: one with a row for each team. */
const MAX_BODY_ROWS = 100_000;

/**
 * Reads a table from its header on. A title may hold any punctuation, so the separator is the one under
 * which some row, seen with the one below it, passes `isHeader`; without such a row the result is undefined.
 */
export function readCsv(
  path: string,
  isHeader: (cells: string[], below?: string[]) => boolean,
): Csv | undefined {
  const text = readTextFile(path, MAX_BYTES).replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw fileError(path, 'the file is empty');
  for (const delimiter of SEPARATORS) {
    const dialect = { delimiter, newline: '\n' } as const;
    const { data } = Papa.parse<string[]>(text.slice(0, CHUNK), { ...dialect, preview: HEAD_ROWS });
    const head = data.map((cells) => cells.map(cleanCell));
    const start = head.findIndex((cells, at) =>
      isHeader(
        cells,
        head.slice(at + 1).find((row) => row.some(Boolean)),
      ),
    );
    if (start < 0) continue;
    const header = { line: start + 1, cells: head[start] };
    return { path, header, eachRow: (visit) => visitRows(path, text, dialect, header.line, visit) };
  }
  return undefined;
}

function visitRows(
  path: string,
  text: string,
  dialect: Papa.ParseConfig,
  headerLine: number,
  visit: (row: CsvRow) => void,
): void {
  let line = 0;
  const step = ({ data, errors }: Papa.ParseStepResult<string[]>) => {
    line++;
    const broken = errors.find(({ code }) => line >= headerLine || code === 'MissingQuotes');
    if (broken) throw fileError(path, `line ${line}: ${broken.message.toLowerCase()}`);
    const cells = data.map(cleanCell);
    if (line > headerLine && cells.some(Boolean)) visit({ line, cells });
  };
  Papa.parse(text, { ...dialect, chunkSize: CHUNK, step } as Papa.ParseConfig<string[]>);
}

/** Undoes padding, and the guard that `formatCsv` puts before a formula. */
function cleanCell(cell: string): string {
  return cell.trim().replace(/^'(?=[=+\-@])/, '');
}

export function rowError({ path }: Csv, { line }: CsvRow, cause: string): TouchlineError {
  return new TouchlineError('input', `${path}: line ${line}: ${cause}`);
}

/** A cell's number, with a decimal point or comma; NaN if it holds anything else. */
export function parseNumber(cell: string): number {
  const text = cell.replace('−', '-').replace(',', '.');
  return /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(text) ? Number(text) : NaN;
}

/** A header's names in lower case, without units such as `(m)`. */
export function columnsOf(header: readonly string[]): string[] {
  return header.map((cell) => cell.toLowerCase().replace(/\s*[([].*/s, ''));
}

/** The finite number in a row's cell, or an error that names its line and column. */
export function numberCell(csv: Csv, row: CsvRow, column: number): number {
  const header = csv.header.cells;
  // An unquoted decimal comma splits a number in two, and shifts every cell after it.
  if (row.cells.length > header.length && row.cells.slice(header.length).some(Boolean)) {
    throw rowError(csv, row, `${row.cells.length} cells under a header of ${header.length}`);
  }
  const cell = row.cells[column] ?? '';
  const value = parseNumber(cell);
  if (Number.isFinite(value)) return value;
  throw rowError(csv, row, `${header[column]} is ${cell ? `"${cell.slice(0, 40)}", not a number` : 'empty'}`);
}

/** The rows below the header, less a spreadsheet's closing sum or mean, known by its label in `column`. */
export function bodyOf(csv: Csv, column: number): CsvRow[] {
  const rows: CsvRow[] = [];
  csv.eachRow((row) => {
    if (rows.push(row) > MAX_BODY_ROWS)
      throw rowError(csv, row, `more than the limit of ${MAX_BODY_ROWS} rows`);
  });
  const isSum = /^(totals?|sum|mean|average):?$/i.test(rows.at(-1)?.cells[column] ?? '');
  return isSum ? rows.slice(0, -1) : rows;
}
