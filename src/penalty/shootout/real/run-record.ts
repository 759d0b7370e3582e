// What `pk shootout` leaves in its folder.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { ShootoutKick } from '../../../match/shootout-kicks.ts';
import { isGoal } from '../../../soccer/shootout-rules.ts';
import { messageOf } from '../../../support/errors.ts';
import { storedKind } from '../../../support/file-kinds.ts';
import { rateInterval } from '../../../support/intervals.ts';
import { readJsonFile } from '../../../support/json-file.ts';
import { kindOf } from '../../../support/path-kind.ts';
import { saveFile } from '../../../support/save-file.ts';
import { tally } from '../tally.ts';

const FORMAT = 'touchline-shootout';
export const TOTALS_FILE = 'shootout.json';

export interface SeriesKick extends ShootoutKick {
  team: 'ours' | 'theirs';
  /** The kicking team's name. */
  name: string;
  /** The game log, within the run's folder. */
  log: string;
}

export type ShootoutTotals = ReturnType<typeof totalsOf>;

export function logNameOf(index: number): string {
  return `shootout-${String(index + 1).padStart(3, '0')}`;
}

export function holdsRun(folder: string): boolean {
  return (
    kindOf(folder) === 'folder' &&
    readdirSync(folder).some((file) => /^shootout(\.json|-\d+\.rc[gl](\.gz)?)$/.test(file))
  );
}

/** A run that was killed has no totals, and one that failed or was interrupted has an error in them. */
export function holdsFinishedRun(folder: string): boolean {
  const file = join(folder, TOTALS_FILE);
  return (
    existsSync(file) && readJsonFile(file, z.object({ error: z.string().optional() })).error === undefined
  );
}

/** A kick without its paths. */
export function kickLine({ team, name, unum, taker, goal, ending, log, cycle }: SeriesKick) {
  return { team, name, unum, side: taker, goal, scored: isGoal(ending), ending, log, cycle };
}

export function totalsOf(kicks: SeriesKick[], logs: string, failure?: unknown) {
  const [ours, theirs] = (['ours', 'theirs'] as const).map((team) => {
    const own = kicks.filter((kick) => kick.team === team);
    const counts = tally(own.map(({ ending }) => ending));
    return {
      name: own.at(0)?.name ?? team,
      ...counts,
      conversion: rateInterval(counts.scored, counts.taken),
    };
  });
  return { ours, theirs, logs, ...(failure !== undefined && { error: messageOf(failure) }) };
}

export function saveRun(totals: ShootoutTotals, kicks: SeriesKick[]): void {
  const stored = { format: FORMAT, version: 1, ...totals, kicks: kicks.map(kickLine) };
  saveFile(
    join(totals.logs, TOTALS_FILE),
    `${JSON.stringify(stored)}\n`,
    storedKind(FORMAT, "a shoot-out's results"),
  );
}
