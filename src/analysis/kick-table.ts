import { columnsOf, numberCell, readCsv, rowError, type Csv, type CsvRow } from '../support/csv.ts';
import { fileError } from '../support/errors.ts';
import type { PlayedKick } from './team-play.ts';

/** Metres. The pitch is 105 long; a figure beyond this is a slip or another unit. */
const FARTHEST = 1000;
/** Some 8,000 matches. */
const MAX_KICKS = 4_000_000;
const NEEDED = ['x', 'y', 'length'];
const NO_SEQUENCE = /^(|null|none|na|n\/a|#n\/a|nan|-)$/i;

/** Reads a CSV with the columns x, y and length. Of one from `kicks --csv`, only the rows in a sequence count. */
export function readKickTable(path: string): PlayedKick[] {
  const csv = readCsv(path, (cells) => NEEDED.every((name) => columnsOf(cells).includes(name)));
  if (!csv) throw fileError(path, 'no header row with the columns x, y and length');
  const { header } = csv;
  const columns = columnsOf(header.cells);
  const [x, y, length, side, sequence] = [...NEEDED, 'side', 'sequence'].map((name) => {
    if (columns.indexOf(name) === columns.lastIndexOf(name)) return columns.indexOf(name);
    throw rowError(csv, header, `two columns are called "${name}"`);
  });
  const kicks: PlayedKick[] = [];
  const sides = new Set<string | undefined>();
  csv.eachRow((row) => {
    const { cells } = row;
    // Tables joined end to end repeat their header.
    if (cells[x] === header.cells[x] || (sequence >= 0 && NO_SEQUENCE.test(cells[sequence] ?? ''))) return;
    if (side >= 0 && sides.add(cells[side]?.toLowerCase()).size > 1) {
      throw fileError(
        path,
        'holds the kicks of both sides; write one team\'s with "kicks LOG --team NAME --csv"',
      );
    }
    const kick: PlayedKick = {
      x: metres(csv, row, x),
      y: metres(csv, row, y),
      length: metres(csv, row, length),
    };
    if (kick.length < 0) throw rowError(csv, row, `length ${kick.length} is negative`);
    if (sequence >= 0) kick.sequence = numberCell(csv, row, sequence);
    if (kicks.push(kick) > MAX_KICKS) throw rowError(csv, row, `more than the limit of ${MAX_KICKS} kicks`);
  });
  return kicks;
}

function metres(csv: Csv, row: CsvRow, column: number): number {
  const value = numberCell(csv, row, column);
  if (Math.abs(value) <= FARTHEST) return value;
  throw rowError(csv, row, `${csv.header.cells[column]} ${value} is beyond the limit of ${FARTHEST} metres`);
}
