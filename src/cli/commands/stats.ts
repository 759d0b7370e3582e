import type { Command } from 'commander';
import { LeagueTable } from '../../analysis/league-table.ts';
import { STATS_COLUMNS, type LoggedStats } from '../../store/log-stats.ts';
import { streamMatches } from '../../store/stream-logs.ts';
import { TouchlineError } from '../../support/errors.ts';
import { addRowOptions, forEachLog, rowPrinter, type RowOptions } from '../log-rows.ts';
import { countMatches, print, printNote } from '../output.ts';

async function run(paths: string[], options: RowOptions & { league?: boolean }): Promise<void> {
  const view =
    options.league || !(options.csv || options.json) ? await import('../stats-view.ts') : undefined;
  const printRows = view ? undefined : await rowPrinter(options, STATS_COLUMNS);
  const league = new LeagueTable();
  await forEachLog<LoggedStats>(
    paths,
    options,
    (...rest) => streamMatches(paths, ...rest),
    (log, path, sides) => {
      const stats = log.stats.filter(({ side }) => sides.includes(side));
      if (!view) return printRows?.(stats);
      league.add({ ...log, stats });
      if (!options.league) print(view.resultLine(log, path));
    },
  );
  if (!view) return;
  const { unfinished, nameless } = league.leftOut;
  if (unfinished > 0) printNote(`the table leaves out ${countMatches(unfinished)} without a final whistle`);
  if (nameless > 0)
    printNote(`the table leaves out the teams whose names are hidden in ${countMatches(nameless)}`);
  const standings = league.standings();
  if (standings.length === 0 && options.league)
    throw new TouchlineError('input', 'no finished match between named teams, so there is no table');
  if (standings.length === 0) return;
  const rows = standings.map(view.flatStanding);
  const printStandings = await rowPrinter(options, Object.keys(rows[0]));
  if (printStandings) printStandings(rows);
  else
    print(`${options.league ? '' : '\n'}${view.formatLeague(standings)}\n\n${view.formatTotals(standings)}`);
}

export function define(command: Command): void {
  addRowOptions(command)
    .option('--league', 'only the league table and the totals, a line a team')
    .action(run);
}
