import * as z from 'zod';
import type { Role } from '../../../soccer/shootout-rules.ts';
import { readJsonFile } from '../../../support/json-file.ts';
import { stamped, versionUpTo } from '../../../support/stored-format.ts';
import { networkSchema } from '../policy.ts';
import { settingsSchema } from './settings.ts';

const FORMAT = 'touchline-shootout-training';
const VERSION = 1;

const resultSchema = (role: Role) => z.object({ network: networkSchema(role), won: z.int().min(0) });

const checkpointSchema = z.object({
  format: z.literal(FORMAT),
  version: versionUpTo(VERSION),
  seed: z.number(),
  settings: settingsSchema,
  rounds: z.array(
    z.object({ duels: z.int().min(1), kicker: resultSchema('kicker'), goalie: resultSchema('goalie') }),
  ),
});

/** A training run so far: enough to resume it, and to draw its curves. */
export type Checkpoint = z.infer<typeof checkpointSchema>;

export const CHECKPOINT_FILE = 'shootout-training.json';

export function makeCheckpoint(parts: Omit<Checkpoint, 'format' | 'version'>): Checkpoint {
  return { format: FORMAT, version: VERSION, ...parts };
}

export function readCheckpoint(path: string): Checkpoint {
  return readJsonFile(path, stamped(FORMAT, 'a shoot-out training run', checkpointSchema));
}
