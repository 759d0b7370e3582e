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
 * which some row passes `isHeader`; without such a row the result is undefined.
 */
export function readCsv(path: string, isHeader: (cells: string[]) => boolean): Csv | undefined {
  const text = readTextFile(path, MAX_BYTES).replace(/\r\n?/g, '\n');
  if (text.includes('\0')) throw fileError(path, 'not UTF-8 text; save it as "CSV UTF-8"');
  if (text.trim() === '') throw fileError(path, 'the file is empty');
  const parse = (delimiter: string, preview = 0) =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  for (const separator of SEPARATORS) {
    const start = parse(separator, HEAD_ROWS).data.findIndex((cells) => isHeader(cells.map(cleanCell)));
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
