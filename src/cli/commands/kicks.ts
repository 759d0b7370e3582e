import type { Command } from 'commander';
import type { Logged } from '../../store/read.worker.ts';
import { streamLogs } from '../../store/stream-logs.ts';
import {
  addRowOptions,
  forEachLog,
  isOneFile,
  rowPrinter,
  tablePrinter,
  type RowOptions,
} from '../log-rows.ts';

const COLUMNS = ['cycle', 'side', 'unum', 'kind', 'x', 'y', 'length', 'sequence'];

const metres = (value: number) => Number(value.toFixed(4));

async function run(paths: string[], options: RowOptions): Promise<void> {
  const several = !isOneFile(paths);
  const printRows = await rowPrinter(options, several ? ['match', 'team', ...COLUMNS] : COLUMNS);
  const printTable = printRows ? undefined : await tablePrinter(paths, COLUMNS);
  await forEachLog<Logged<'touches'>>(
    paths,
    options,
    (...rest) => streamLogs(paths, 'touches', ...rest),
    ({ touches, names }, match, sides) => {
      const wanted = touches.filter(({ side }) => sides.includes(side));
      printRows?.(
        wanted.map(({ cycle, side, unum, kind, x, y, length, sequence }) => ({
          ...(several && { match, team: names[side] ?? null }),
          ...{ cycle, side, unum, kind, x: metres(x), y: metres(y), length: metres(length), sequence },
        })),
      );
      printTable?.(
        match,
        wanted.map(({ cycle, side, unum, kind, x, y, length, sequence }) => [
          ...[cycle, side, unum, kind],
          ...[x, y, length].map((value) => metres(value).toFixed(2)),
          sequence ?? '',
        ]),
      );
    },
  );
}

export function define(command: Command): void {
  addRowOptions(command).action(run);
}
