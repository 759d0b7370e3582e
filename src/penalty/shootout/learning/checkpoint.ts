import * as z from 'zod';
import { readJsonFile } from '../../../support/json-file.ts';
import type { Role } from '../players/scene.ts';
import { networkSchema, versionSchema } from '../policy.ts';
import { settingsSchema } from './settings.ts';

const resultSchema = (role: Role) => z.object({ network: networkSchema(role), won: z.int().min(0) });

const checkpointSchema = z.object({
  format: z.literal('touchline-shootout-training', { error: 'not a shoot-out training run' }),
  version: versionSchema,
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
  return { format: 'touchline-shootout-training', version: 1, ...parts };
}

export function readCheckpoint(path: string): Checkpoint {
  return readJsonFile(path, checkpointSchema);
}
