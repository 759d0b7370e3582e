import { Option, type Command } from 'commander';
import { sideOfTeam } from '../../logs/teams.ts';
import { readTouches } from '../../store/log-touches.ts';
import { jsonOption } from '../options.ts';
import { print, printNote } from '../output.ts';

const COLUMNS = ['cycle', 'side', 'unum', 'kind', 'x', 'y', 'length', 'sequence'] as const;

const metres = (value: number) => Number(value.toFixed(4));

async function run(log: string, options: { team?: string; csv?: boolean; json?: boolean }): Promise<void> {
  const { touches, names, note } = await readTouches(log);
  const wanted = options.team === undefined ? undefined : sideOfTeam(log, names, options.team);
  const rows = touches
    .filter(({ side }) => side === (wanted ?? side))
    .map(({ cycle, side, unum, kind, x, y, length, sequence }) => ({
      cycle,
      side,
      unum,
      kind,
      x: metres(x),
      y: metres(y),
      length: metres(length),
      sequence,
    }));
  const cells = rows.map((row) => COLUMNS.map((column) => row[column] ?? ''));
  if (options.json) {
    if (rows.length > 0) print(rows.map((row) => JSON.stringify(row)).join('\n'));
  } else if (options.csv) {
    print((await import('../../support/csv.ts')).formatCsv([[...COLUMNS], ...cells]));
  } else {
    const aligned = cells.map((row) =>
      row.map((cell, column) => (column >= 4 && column <= 6 ? Number(cell).toFixed(2) : cell)),
    );
    print((await import('../table.ts')).formatTable([...COLUMNS], aligned));
  }
  if (note) printNote(note);
}

export function define(command: Command): void {
  command
    .argument('<log>', "a game log (.rcg) or a coach's recording (.wire)")
    .option('--team <team>', "only this team's touches: l, r or its name")
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .addOption(jsonOption())
    .action(run);
}
