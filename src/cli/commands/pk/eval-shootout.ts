import type { Command } from 'commander';
import { evaluateShootout, type PoolResult } from '../../../penalty/shootout/evaluation.ts';
import { formatRate } from '../../../penalty/shootout/tally.ts';
import { rateInterval } from '../../../support/intervals.ts';
import { print, printJson } from '../../output.ts';
import { startProgress } from '../../progress.ts';
import { refuseOptionsBeyond, shootoutPolicy } from '../../shootout-options.ts';
import { formatTable } from '../../table.ts';

interface Flags {
  episodes: number;
  seed: number;
  json?: boolean;
}

/** A duel is some fifty times the work of a spot kick. */
const USUAL_DUELS = 500;

export function evaluateShootoutCommand(path: string | undefined, flags: Flags, command: Command): void {
  refuseOptionsBeyond(command, ['episodes', 'seed', 'json']);
  const duels = command.getOptionValueSource('episodes') === 'cli' ? flags.episodes : USUAL_DUELS;
  const { count, results } = evaluateShootout(shootoutPolicy(path), duels, flags.seed);
  const progress = startProgress('opponents', count);
  const rows: PoolResult[] = [];
  for (const row of results) {
    rows.push(row);
    progress.increment();
    if (!flags.json) continue;
    printJson({
      ...row,
      rate: rateInterval(row.won, duels),
      scriptedRate: rateInterval(row.scriptedWon, duels),
    });
  }
  progress.stop();
  if (flags.json) return;
  const cells = rows.map(({ role, opponent, won, scriptedWon }) => [
    role,
    opponent,
    duels,
    ...[won, scriptedWon].map((wins) => formatRate(wins, duels)),
  ]);
  print(formatTable(['role', 'against', 'duels', 'won (95% interval)', 'scripted baseline'], cells));
}
