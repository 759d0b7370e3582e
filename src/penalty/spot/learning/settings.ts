import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import * as z from 'zod';
import { TouchlineError } from '../../../support/errors.ts';
import { readJsonFile } from '../../../support/json-file.ts';
import { packageFile } from '../../../support/package-files.ts';
import { didYouMean } from '../../../support/spelling.ts';
import { SPOT } from '../trainer/layout.ts';
import {
  areaShape,
  listOf,
  planShape,
  stanceShape,
  startShape,
  targetShape,
  timeLimitShape,
  versionShape,
} from './shapes.ts';

export const MAX_EPISODES = 100_000_000;
const PRESETS = 'config/penalties';

const learnerShape = z.strictObject({
  /** `greedy` takes the highest value, step by step; `confidence` takes the pair with the highest upper bound. */
  rule: z.enum(['greedy', 'confidence']),
  epsilon: z.number().min(0).max(1).default(0),
  /** In episodes of one table. */
  epsilonHalfLife: z.number().positive().optional(),
  initialValue: z.number().min(0).max(10).default(0),
  /** A floor under α, so that a table can follow an opponent who changes. */
  minStep: z.number().min(0).max(1).default(0),
  /** This default and the next are set on the study's 108 choices, against the scripted goalie. */
  pooling: z.number().min(0.01).max(1e6).default(10),
  bonus: z.number().min(0.01).max(100).default(0.4),
});

export type TableLearnerSettings = z.infer<typeof learnerShape>;

export const settingsShape = z
  .strictObject({
    version: versionShape,
    description: z.string().optional(),
    episodes: z.int().min(1).max(MAX_EPISODES).default(10_000),
    timeLimit: timeLimitShape,
    ball: areaShape.default({ x: [SPOT.x, SPOT.x], y: [SPOT.y, SPOT.y], cell: 4 }),
    /** A part that is left out is played by the script, or by the policy trained against. */
    kicker: z
      .strictObject({
        starts: listOf(startShape),
        targets: listOf(targetShape),
        sharedTable: z.boolean().default(true),
        learner: learnerShape,
      })
      .optional(),
    goalie: z
      .strictObject({ stances: listOf(stanceShape), plans: listOf(planShape), learner: learnerShape })
      .optional(),
  })
  .refine(({ kicker, goalie }) => kicker ?? goalie, 'there must be a kicker or a goalie to train');

export type Settings = z.infer<typeof settingsShape>;

export function presetNames(): string[] {
  return readdirSync(packageFile(PRESETS)).map((file) => basename(file, '.json'));
}

/** A shipped preset by name, or a settings file by path. */
export function loadSettings(preset: string): Settings {
  const isPath = /[./\\]/.test(preset);
  if (!isPath && !presetNames().includes(preset)) {
    throw new TouchlineError(
      'usage',
      `there is no preset "${preset}"${didYouMean(preset, [...presetNames(), 'shootout'])}`,
    );
  }
  return readJsonFile(isPath ? preset : packageFile(`${PRESETS}/${preset}.json`), settingsShape, 2 ** 20);
}
