import { join } from 'node:path';
import * as z from 'zod';
import { readJsonFile } from '../../../support/json-file.ts';
import { saveText } from '../../../support/save-text.ts';
import { stamped } from '../../../support/stored-format.ts';
import { episodesIn } from '../learning/contest.ts';
import { policyShape } from '../learning/policy.ts';
import { MAX_FILE_BYTES, POLICY_FILE } from '../../../training/run-folder.ts';
import { settingsShape } from '../learning/settings.ts';
import { versionShape } from '../learning/shapes.ts';
import { History } from './history.ts';

export const CHECKPOINT_FILE = 'checkpoint.json';
export const CHECKPOINT_FORMAT = 'touchline-penalty-run';

const count = z.int().min(0);

const checkpointShape = z
  .strictObject({
    format: z.literal(CHECKPOINT_FORMAT),
    version: versionShape,
    /** Names the run in reports. Runs with one label and different seeds are averaged. */
    label: z.string().max(200),
    seed: z.int(),
    server: z.enum(['embedded', 'real']),
    fullstate: z.boolean(),
    settings: settingsShape,
    opponent: policyShape.optional(),
    seconds: z.number().min(0),
    tally: z.strictObject({ goal: count, caught: count, out: count, time: count }),
    random: z.array(z.int32()).length(4),
    policy: policyShape,
    /** A bit an episode, lowest bit first: 1 for a goal. */
    goals: z.string(),
  })
  .refine(
    ({ tally, goals }) =>
      Buffer.byteLength(goals, 'base64') === Math.ceil(episodesIn(tally) / 8) &&
      historyOf({ tally, goals }).goals(0, episodesIn(tally)) === tally.goal,
    'the record of goals does not match the tally',
  );

/** All of a run: what it was asked, where it stands, and what it needs to go on. */
export type Checkpoint = z.infer<typeof checkpointShape>;

export function historyOf({
  tally,
  goals,
}: {
  tally: Parameters<typeof episodesIn>[0];
  goals: string;
}): History {
  return new History(episodesIn(tally), goals);
}

export function readCheckpoint(folder: string): Checkpoint {
  const shape = stamped(CHECKPOINT_FORMAT, 'a checkpoint of penalty training', checkpointShape);
  return readJsonFile(join(folder, CHECKPOINT_FILE), shape, 3 * MAX_FILE_BYTES);
}

/** The checkpoint goes first and holds the policy too, so a kill between the two files loses nothing. */
export function saveCheckpoint(folder: string, checkpoint: Checkpoint): void {
  saveText(join(folder, CHECKPOINT_FILE), `${JSON.stringify(checkpoint)}\n`);
  saveText(join(folder, POLICY_FILE), `${JSON.stringify(checkpoint.policy)}\n`);
}
