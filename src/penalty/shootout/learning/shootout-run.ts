import * as z from 'zod';
import type { Role } from '../../../soccer/shootout-rules.ts';
import { stamped, versionUpTo } from '../../../support/stored-format.ts';
import { CHECKPOINT_FILES, type RunFormat } from '../../../training/run-folder.ts';
import { makePolicy, networkSchema, SHOOTOUT_POLICY, type ShootoutPolicy } from '../policy.ts';
import { settingsSchema, type ShootoutSettings } from './settings.ts';

const FORMAT = 'touchline-shootout-training';
const VERSION = 1;

const resultSchema = (role: Role) => z.object({ network: networkSchema(role), won: z.int().min(0) });

const runSchema = z.object({
  format: z.literal(FORMAT),
  version: versionUpTo(VERSION),
  seed: z.number(),
  settings: settingsSchema,
  rounds: z.array(
    z.object({ duels: z.int().min(1), kicker: resultSchema('kicker'), goalie: resultSchema('goalie') }),
  ),
});

/** A training run so far: enough to resume it, and to draw its curves. */
export type ShootoutRun = z.infer<typeof runSchema>;

/** Each role's network after a round, and the duels that it won while learning. */
export type Round = ShootoutRun['rounds'][number];

export function newRun(seed: number, settings: ShootoutSettings): ShootoutRun {
  return { format: FORMAT, version: VERSION, seed, settings, rounds: [] };
}

export function duelsIn(rounds: readonly Round[]): number {
  return rounds.reduce((sum, { duels }) => sum + duels, 0);
}

/** The players of the latest round. */
export function policyOf({ seed, rounds }: Pick<ShootoutRun, 'seed' | 'rounds'>): ShootoutPolicy {
  const { kicker, goalie } = rounds[rounds.length - 1];
  return makePolicy({ seed, episodes: duelsIn(rounds), kicker: kicker.network, goalie: goalie.network });
}

export const SHOOTOUT_RUNS: RunFormat<ShootoutRun> = {
  checkpointFile: CHECKPOINT_FILES.shootout,
  shape: stamped(FORMAT, 'a shoot-out training run', runSchema),
  policyKind: SHOOTOUT_POLICY,
  policyOf,
  // The schedules run from the first round to the last, so the length is fixed too.
  identity: ({ seed, settings }) => ({ seed, length: settings.episodes, 'preset or options': settings }),
};
