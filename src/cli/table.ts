import Table from 'cli-table3';
import { plain } from './output.ts';

/** A number, a share or a range, with whatever follows it; not a file's name that begins with one. */
const FIGURE = /^([-+]?\d[\d.,e+:/–-]*([\s%]|$)|-?$)/;

/** A borderless table. Columns of figures are set to the right. */
export function formatTable(head: string[], rows: (string | number)[][]): string {
  const cells = rows.map((row) => row.map((cell) => plain(String(cell))));
  const edges = ['top', 'bottom'].flatMap((edge) =>
    ['', '-mid', '-left', '-right'].map((part) => edge + part),
  );
  const borders = [...edges, 'left', 'left-mid', 'mid', 'mid-mid', 'right', 'right-mid'];
  const table = new Table({
    head: head.map(plain),
    chars: { ...Object.fromEntries(borders.map((border) => [border, ''])), middle: '  ' },
    style: { head: [], border: [], 'padding-left': 0, 'padding-right': 0 },
    colAligns: head.map((_, column) =>
      cells.every((row) => FIGURE.test(row[column] ?? '')) ? 'right' : 'left',
    ),
  });
  for (const row of cells) table.push(row);
  return table.toString().replace(/ +$/gm, '');
}
