import * as z from 'zod';
import { stamped } from '../../../support/stored-format.ts';
import { episodesIn } from '../learning/spot-kicks.ts';
import { policyShape, SPOT_POLICY } from '../learning/policy.ts';
import { CHECKPOINT_FILES, type RunFormat } from '../../../training/run-folder.ts';
import { settingsShape } from '../learning/settings.ts';
import { versionShape } from '../learning/shapes.ts';
import { History } from './history.ts';

export const RUN_FORMAT = 'touchline-penalty-run';

const count = z.int().min(0);

const runShape = z
  .strictObject({
    format: z.literal(RUN_FORMAT),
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
export type SpotRun = z.infer<typeof runShape>;

export function historyOf({
  tally,
  goals,
}: {
  tally: Parameters<typeof episodesIn>[0];
  goals: string;
}): History {
  return new History(episodesIn(tally), goals);
}

/** Only a run's length may change as it goes on. */
function identity({ seed, server, fullstate, opponent, settings, policy }: SpotRun): Record<string, unknown> {
  const sizes = [policy.kicker, policy.goalie].map((part) =>
    part?.tables.map(({ values }) => [values.length, values[0].length]),
  );
  return {
    seed,
    server,
    'fullstate setting': fullstate,
    opponent,
    'preset or options': [{ ...settings, episodes: 0, description: '' }, sizes],
  };
}

export const SPOT_RUNS: RunFormat<SpotRun> = {
  checkpointFile: CHECKPOINT_FILES.spot,
  shape: stamped(RUN_FORMAT, 'a checkpoint of penalty training', runShape),
  policyKind: SPOT_POLICY,
  policyOf: ({ policy }) => policy,
  identity,
};
