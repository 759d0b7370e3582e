import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { SIDES } from '../../../soccer/side.ts';
import { CHECKPOINT_FILE, readCheckpoint } from '../../../penalty/shootout/learning/checkpoint.ts';
import type { Section } from '../../../report/page.ts';
import {
  type Pairing,
  shootoutSection,
  shootoutTrainingSection,
} from '../../../report/penalty/shootout-sections.ts';
import { logsAt } from '../../../store/analyse-logs.ts';
import { type LoggedShootout, readShootout } from '../../../store/shootout-logs.ts';
import { fileError } from '../../../support/errors.ts';
import { printNote } from '../../output.ts';
import { withProgress } from '../../progress.ts';

/** Shoot-outs between the same two teams are joined, whichever side each played on. */
function pairingsOf(shootouts: LoggedShootout[]): Pairing[] {
  const pairings = new Map<string, Pairing>();
  for (const { names: known, kicks } of shootouts.filter(({ kicks }) => kicks.length > 0)) {
    const names: Pairing['names'] = [known.l ?? 'left', known.r ?? 'right'];
    const key = JSON.stringify([...names].sort());
    const pairing = pairings.get(key) ?? { names, kicks: [[], []] };
    pairings.set(key, pairing);
    const sides = pairing.names[0] === names[0] ? SIDES : [...SIDES].reverse();
    for (const kick of kicks) pairing.kicks[sides.indexOf(kick.taker)].push(kick);
  }
  return [...pairings.values()];
}

function logsIn(path: string): string[] {
  try {
    return logsAt(path).map((file) => resolve(file));
  } catch (error) {
    throw fileError(path, existsSync(path) ? 'holds no training run and no log' : error);
  }
}

/** `pk shootout` stops each server once its rounds are played, so its logs never reach the whistle. */
function endedByPlan(file: string, note: string): boolean {
  return (
    /: ends at cycle \d+, before the final whistle$/.test(note) &&
    existsSync(join(dirname(file), 'shootout.json'))
  );
}

/** For shoot-out training runs, and for logs or folders of them. */
export async function shootoutSections(paths: string[]): Promise<Section[]> {
  const isTraining = (path: string) => existsSync(join(path, CHECKPOINT_FILE));
  const training = paths.filter(isTraining).map((path) => readCheckpoint(join(path, CHECKPOINT_FILE)));
  const logPaths = paths.filter((path) => !isTraining(path));
  const files = [...new Set(logPaths.flatMap(logsIn))];
  const shootouts: LoggedShootout[] = [];
  await withProgress('logs', async (report) => {
    for (const file of files) report(shootouts.push(await readShootout(file)), files.length);
  });
  const pairings = pairingsOf(shootouts);
  if (files.length > 0 && pairings.length === 0)
    throw fileError(logPaths.join(', '), 'no shoot-out was played');
  shootouts.forEach(({ note }, index) => {
    if (note && !endedByPlan(files[index], note)) printNote(note);
  });
  return [...training.map(shootoutTrainingSection), ...pairings.map(shootoutSection)];
}
