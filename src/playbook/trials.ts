import { createHash } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import { tacticSchema, WORD } from '../coach/playbook/tactic.ts';
import { coachSettingsSchema } from '../coach/settings.ts';
import { storedKind } from '../support/file-kinds.ts';
import { readJsonFile } from '../support/json-file.ts';
import { saveFile } from '../support/save-file.ts';
import { stamped } from '../support/stored-format.ts';
import { contentOf } from './candidates.ts';

const PLAN = { format: 'touchline-planned-match', what: 'a planned match' };
const RESULT = { format: 'touchline-played-match', what: "a match's result" };
const MAX_BYTES = 2 ** 20;

const goalCount = z.int().min(0).max(999);

const trialSchema = z.object({
  opponent: z.string(),
  name: z.string().regex(WORD),
  tactic: tacticSchema,
  /** Every tactic's match of this number against an opponent has the same player types and sides. */
  round: z.int().min(1),
  seed: z.int().min(0),
  side: z.enum(['l', 'r']),
  team: z.string(),
  against: z.string(),
  server: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  coach: coachSettingsSchema,
});

const resultSchema = trialSchema.extend({
  goals: z.object({ ours: goalCount, theirs: goalCount }),
  seconds: z.number().min(0),
});

/** One match of one tactic against one opponent, with all that another machine needs to play it. */
export type Trial = z.output<typeof trialSchema>;
export type TrialResult = z.output<typeof resultSchema>;

const hashOf = (...parts: unknown[]) => createHash('sha1').update(JSON.stringify(parts)).digest();

/** The same for every tactic, so that tactics are compared on equal terms. */
export function termsOf(
  opponent: string,
  round: number,
  seed: number,
): Pick<Trial, 'round' | 'seed' | 'side'> {
  return {
    round,
    seed: hashOf(opponent, round, seed).readUInt32BE() >>> 1,
    side: round % 2 === 1 ? 'l' : 'r',
  };
}

/** Names a trial's files. It follows the tactic's content, so an edited tactic overwrites no result. */
export function trialId(trial: Pick<Trial, 'opponent' | 'name' | 'tactic' | 'round'>): string {
  const { opponent, round } = trial;
  const hash = hashOf(opponent, contentOf(trial)).toString('hex').slice(0, 10);
  return `${opponent.replace(/\W+/g, '_').slice(0, 40)}-${hash}-${round}`;
}

/** A learning run's folder: a file for each match that is planned, and one for each that is played. */
export class TrialFolder {
  constructor(readonly path: string) {}

  static ofPlan(planFile: string): TrialFolder {
    return new TrialFolder(join(dirname(planFile), '..'));
  }

  get playbookFile(): string {
    return join(this.path, 'playbook.json');
  }

  logsOf(trial: Trial): string {
    return join(this.path, 'logs', trialId(trial));
  }

  /** Returns the file's path. */
  plan(trial: Trial): string {
    return write(join(this.path, 'planned', `${trialId(trial)}.json`), PLAN, trial);
  }

  save(result: TrialResult): void {
    write(this.resultFile(result), RESULT, result);
  }

  resultOf(trial: Trial): TrialResult | undefined {
    const file = this.resultFile(trial);
    return existsSync(file) ? readResult(file) : undefined;
  }

  /** A copy of a file, as from gathering several machines' folders, counts once. */
  results(): TrialResult[] {
    const folder = join(this.path, 'results');
    const files = existsSync(folder)
      ? readdirSync(folder).filter((file) => /^[^.].*\.json$/i.test(file))
      : [];
    const results = files.sort().map((file) => readResult(join(folder, file)));
    return [...new Map(results.map((result) => [JSON.stringify(result), result])).values()];
  }

  private resultFile(trial: Trial): string {
    return join(this.path, 'results', `${trialId(trial)}.json`);
  }
}

function write(path: string, { format, what }: typeof PLAN, content: Trial): string {
  saveFile(path, `${JSON.stringify({ format, version: 1, ...content })}\n`, storedKind(format, what));
  return path;
}

function readResult(path: string): TrialResult {
  return readJsonFile(path, stamped(RESULT.format, RESULT.what, resultSchema), MAX_BYTES);
}

export function readPlan(path: string): Trial {
  return readJsonFile(path, stamped(PLAN.format, PLAN.what, trialSchema), MAX_BYTES);
}
