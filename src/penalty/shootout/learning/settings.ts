import * as z from 'zod';
import { readJsonFile } from '../../../support/json-file.ts';
import { packageFile } from '../../../support/package-files.ts';
import { stamped, versionUpTo } from '../../../support/stored-format.ts';
import { fittedTeamSchema } from '../fitting/fitted-team.ts';

const FORMAT = 'touchline-shootout-settings';
/** Version 2 may have `tuning`. */
const VERSION = 2;

const share = z.number().min(0).max(1);
/** Falls in a straight line from the first round to the last. */
const schedule = z.strictObject({ first: share, last: share });

const roleSchema = z.strictObject({
  epsilon: schedule,
  /** For each cycle. Undiscounted, any overestimate makes a kicker prefer waiting to a real attempt. */
  discount: schedule,
  /** How much of a later surprise is passed back to each earlier choice. */
  lambda: share,
});

export const settingsSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: versionUpTo(VERSION),
  /** Duels for each role. */
  episodes: z.int().min(1),
  rounds: z.int().min(1).max(1000),
  hiddenLayers: z.array(z.int().min(1).max(256)).max(6),
  learningRate: schedule,
  kicker: roleSchema,
  goalie: roleSchema,
  learnedOpponentShare: share,
  replay: z.strictObject({
    /** How many recent choices are kept for replay. */
    memory: z.int().min(1).max(1e6),
    /** How often a choice is replayed, on average. */
    replays: z.number().positive().max(100),
    batch: z.int().min(1).max(1e4),
  }),
  /** For a run that goes on from a policy, whose layers it keeps. */
  tuning: z
    .strictObject({
      /** How often a real team is recorded and fitted, and the kicks each way in each recording. */
      passes: z.int().min(1).max(100),
      kicks: z.int().min(1).max(1e4),
      /** The share of fitted opponents among those that are not earlier networks. */
      fittedShare: share,
      /** The share of those whose habits are drawn at random. */
      drawnShare: share,
      fitted: z.array(fittedTeamSchema).max(100),
    })
    .optional(),
});

export type ShootoutSettings = z.infer<typeof settingsSchema>;

/** The preset `shootout` for a run that goes on from a policy. */
export function readTuningSettings(): ShootoutSettings {
  return readShootoutSettings(packageFile('config/shootout-tuning.json'));
}

/** Without a path, the preset `shootout`. */
export function readShootoutSettings(path = packageFile('config/shootout.json')): ShootoutSettings {
  return readJsonFile(path, stamped(FORMAT, 'a shoot-out preset', settingsSchema, VERSION), 2 ** 20);
}
