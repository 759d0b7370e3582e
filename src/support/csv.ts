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
  separator: string;
  /** Without the empty ones. Cells are trimmed. */
  rows: CsvRow[];
}

const SEPARATORS = [',', ';', '\t', '|'];
const MAX_BYTES = 64 * 2 ** 20;
/** How far down a header is looked for, below titles and notes. */
const HEAD_ROWS = 50;

/**
 * Reads a table from its header on. A title may hold any punctuation, so the separator is the one under
 * which some row, seen with the one below it, passes `isHeader`; without such a row the result is undefined.
 */
export function readCsv(
  path: string,
  isHeader: (cells: string[], below?: string[]) => boolean,
): Csv | undefined {
  const text = readTextFile(path, MAX_BYTES).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw fileError(path, 'not UTF-8 text; save it as "CSV UTF-8"');
  if (text.trim() === '') throw fileError(path, 'the file is empty');
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  for (const separator of SEPARATORS) {
    const head = parse(separator, HEAD_ROWS).data.map((cells) => cells.map(cleanCell));
    const start = head.findIndex((cells, at) =>
      isHeader(
        cells,
        head.slice(at + 1).find((row) => row.some(Boolean)),
      ),
    );
    if (start < 0) continue;
    const { data, errors } = parse(separator);
    const broken = errors.find(({ row = 0, code }) => row >= start || code === 'MissingQuotes');
    if (broken) throw fileError(path, `line ${(broken.row ?? 0) + 1}: ${broken.message.toLowerCase()}`);
    const rows = data
      .map((cells, index) => ({ line: index + 1, cells: cells.map(cleanCell) }))
      .filter(({ line, cells }) => line > start && cells.some(Boolean));
    return { path, separator, rows };
  }
  return undefined;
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
  const header = csv.rows[0].cells;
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
export function bodyOf({ rows }: Csv, column: number): CsvRow[] {
  const isSum = /^(totals?|sum|mean|average):?$/i.test(rows[rows.length - 1].cells[column] ?? '');
  return rows.slice(1, isSum ? -1 : undefined);
}
