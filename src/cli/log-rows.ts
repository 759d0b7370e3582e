// What `kicks`, `events` and `stats` share: logs in, rows out as each log is read.
import { Option, type Command } from 'commander';
import { sideOfTeam, sidesNamed } from '../logs/teams.ts';
import type { LogSummary } from '../logs/read-log.ts';
import { SIDES, type Side } from '../soccer/side.ts';
import type { StreamOptions } from '../store/stream-logs.ts';
import { TouchlineError } from '../support/errors.ts';
import { kindOf } from '../support/path-kind.ts';
import { jsonOption } from './options.ts';
import { endWithOutput, plain, print, printError, printNote } from './output.ts';

export interface RowOptions {
  team?: string;
  csv?: boolean;
  json?: boolean;
}

type Cell = string | number | boolean | null | undefined;

export function addRowOptions(command: Command): Command {
  return command
    .argument('<logs...>', "game logs (.rcg), a coach's recordings (.wire), or folders of them")
    .option('--team <team>', 'only this team: l, r or its name')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .addOption(jsonOption());
}

export function isOneFile(paths: readonly string[]): boolean {
  return paths.length === 1 && kindOf(paths[0]) !== 'folder';
}

/** Prints rows as JSON Lines, or as CSV under one header. Undefined if neither is wanted. */
export async function rowPrinter(
  { csv, json }: RowOptions,
  columns: readonly string[],
): Promise<((rows: readonly object[]) => void) | undefined> {
  const printLines = (text: string) => text !== '' && print(text);
  if (json) return (rows) => printLines(rows.map((row) => JSON.stringify(row)).join('\n'));
  if (!csv) return undefined;
  const { formatCsv } = await import('../support/csv.ts');
  let header = [columns];
  return (rows) => {
    const cells = rows.map((row) => columns.map((column) => (row as Record<string, Cell>)[column]));
    printLines(formatCsv([...header, ...cells]));
    header = [];
  };
}

/** Runs `stream` over the logs, giving `onLog` the sides that `--team` picks. Logs without the team are passed over. */
export async function forEachLog<Log extends LogSummary>(
  paths: readonly string[],
  { team }: RowOptions,
  stream: (onLog: (log: Log, path: string) => void, options: StreamOptions) => Promise<void>,
  onLog: (log: Log, path: string, sides: readonly Side[]) => void,
): Promise<void> {
  endWithOutput();
  const present = new Set<string>();
  let found = team === undefined;
  const pick = (log: Log, path: string) => {
    for (const name of Object.values(log.names)) present.add(name);
    const sides =
      team === undefined
        ? SIDES
        : isOneFile(paths)
          ? [sideOfTeam(path, log.names, team)]
          : sidesNamed(log.names, team);
    found ||= sides.length > 0;
    if (sides.length > 0) onLog(log, path, sides);
  };
  // Rows that reach the terminal are their own sign of progress.
  if (isOneFile(paths) || process.stdout.isTTY)
    await stream(pick, { onNote: printNote, onError: printError });
  else {
    const { withProgress } = await import('./progress.ts');
    const [notes, errors]: [string[], Error[]] = [[], []];
    await withProgress('logs', (onProgress) =>
      stream(pick, {
        onProgress,
        onNote: (note) => notes.push(note),
        onError: (error) => errors.push(error),
      }),
    );
    notes.forEach(printNote);
    errors.forEach(printError);
  }
  if (!found && present.size > 0)
    throw new TouchlineError(
      'input',
      `no team named "${team}"; the logs have ${[...present].sort().join(', ')}`,
    );
}

/** Prints each log's rows as a table of its own, under the log's name if there may be several. */
export async function tablePrinter(
  paths: readonly string[],
  head: string[],
): Promise<(path: string, rows: (string | number)[][]) => void> {
  const { formatTable } = await import('./table.ts');
  let gap = '';
  return (path, rows) => {
    print(`${isOneFile(paths) ? '' : `${gap}${plain(path)}\n`}${formatTable(head, rows)}`);
    gap = '\n';
  };
}
