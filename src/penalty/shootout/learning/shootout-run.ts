import * as z from 'zod';
import type { Role } from '../../../soccer/shootout-rules.ts';
import { stamped, versionUpTo } from '../../../support/stored-format.ts';
import { CHECKPOINT_FILES, type RunFormat } from '../../../training/run-folder.ts';
import { fitSchema, tallySchema } from '../fitting/fit-team.ts';
import { makePolicy, networkSchema, policySchema, SHOOTOUT_POLICY, type ShootoutPolicy } from '../policy.ts';
import { settingsSchema, type ShootoutSettings } from './settings.ts';

const FORMAT = 'touchline-shootout-training';
/** Version 2 may have `tuning`. */
const VERSION = 2;

const resultSchema = (role: Role) => z.object({ network: networkSchema(role), won: z.int().min(0) });

const realSchema = z.object({ kicker: tallySchema, goalie: tallySchema });

const tuningSchema = z.object({
  from: policySchema,
  /** The team's command, or a fingerprint of the logs and `--opponent`. */
  against: z.array(z.string()),
  /** Each recording's rates, and the fit to it and to those before it. */
  passes: z.array(z.object({ real: realSchema, fit: fitSchema })),
  /** The trained policy's real rates. */
  result: realSchema.optional(),
});

export type Tuning = z.infer<typeof tuningSchema>;

const runSchema = z.object({
  format: z.literal(FORMAT),
  version: versionUpTo(VERSION),
  seed: z.number(),
  settings: settingsSchema,
  tuning: tuningSchema.optional(),
  rounds: z.array(
    z.object({ duels: z.int().min(1), kicker: resultSchema('kicker'), goalie: resultSchema('goalie') }),
  ),
});

/** A training run so far: enough to resume it, and to draw its curves. */
export type ShootoutRun = z.infer<typeof runSchema>;

/** Each role's network after a round, and the duels that it won while learning. */
export type Round = ShootoutRun['rounds'][number];

export function newRun(seed: number, settings: ShootoutSettings, tuning?: Tuning): ShootoutRun {
  return { format: FORMAT, version: tuning ? VERSION : 1, seed, settings, tuning, rounds: [] };
}

export function duelsIn(rounds: readonly Round[]): number {
  return rounds.reduce((sum, { duels }) => sum + duels, 0);
}

/** The players of the latest round. */
export function policyOf({
  seed,
  rounds,
  tuning,
}: Pick<ShootoutRun, 'seed' | 'rounds'> & { tuning?: Pick<Tuning, 'from'> }): ShootoutPolicy {
  if (tuning && rounds.length === 0) return tuning.from;
  const episodes = (tuning?.from.episodes ?? 0) + duelsIn(rounds);
  const { kicker, goalie } = rounds[rounds.length - 1];
  return makePolicy({ seed, episodes, kicker: kicker.network, goalie: goalie.network });
}

export const SHOOTOUT_RUNS: RunFormat<ShootoutRun> = {
  checkpointFile: CHECKPOINT_FILES.shootout,
  shape: stamped(FORMAT, 'a shoot-out training run', runSchema, VERSION),
  policyKind: SHOOTOUT_POLICY,
  policyOf,
  // The schedules run from the first round to the last, so the length is fixed too.
  identity: ({ seed, settings, tuning }) => ({
    seed,
    length: settings.episodes,
    'preset or options': settings,
    'policy to go on from': tuning?.from,
    'opponent or set of logs': tuning?.against,
  }),
};
