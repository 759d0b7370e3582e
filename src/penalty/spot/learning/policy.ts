import * as z from 'zod';
import { storedKind } from '../../../support/file-kinds.ts';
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
import { readPolicyAt } from '../../../training/run-folder.ts';
import { stamped } from '../../../support/stored-format.ts';

export const POLICY_FORMAT = 'touchline-penalty-policy';
export const SPOT_POLICY = storedKind(POLICY_FORMAT, 'a penalty policy');

const index = z.int().min(0);
const value = z.number().min(-1e-9).max(10);

const tableShape = z.strictObject({
  /** The situation that the table is for. A key that is left out matches any. */
  ball: z.tuple([z.number().min(-60).max(60), z.number().min(-60).max(60)]),
  unum: z.int().min(1).max(11).optional(),
  stance: stanceShape.optional(),
  best: z.tuple([index, index]),
  firstValues: z.array(value),
  firstUses: z.array(index),
  values: z.array(z.array(value)),
  uses: z.array(z.array(index)),
});

export type PolicyTable = z.infer<typeof tableShape>;

/** `mixed` draws each pair in proportion to its uses, which an opponent who learns cannot read. */
const play = z.enum(['greedy', 'mixed']);
const tables = z.array(tableShape).min(1);

function fits(all: PolicyTable[], firsts: number, seconds: number): boolean {
  return all.every(
    ({ best, firstValues, firstUses, values, uses }) =>
      best[0] < firsts &&
      best[1] < seconds &&
      [firstValues, firstUses, values, uses].every(({ length }) => length === firsts) &&
      [...values, ...uses].every(({ length }) => length === seconds),
  );
}

const MISFIT = 'a table does not match the lists of choices';

export const policyShape = z
  .strictObject({
    format: z.literal(POLICY_FORMAT),
    version: versionShape,
    ball: areaShape,
    timeLimit: timeLimitShape,
    kicker: z
      .strictObject({ starts: listOf(startShape), targets: listOf(targetShape), play, tables })
      .refine((part) => fits(part.tables, part.starts.length, part.targets.length), MISFIT)
      .optional(),
    goalie: z
      .strictObject({ stances: listOf(stanceShape), plans: listOf(planShape), play, tables })
      .refine((part) => fits(part.tables, part.stances.length, part.plans.length), MISFIT)
      .optional(),
  })
  .refine(({ kicker, goalie }) => kicker ?? goalie, 'there is neither a kicker nor a goalie');

export type Policy = z.infer<typeof policyShape>;

/** Reads a policy file, or the one in a run's folder. */
export function readPolicy(path: string): Policy {
  return readPolicyAt(path, stamped(POLICY_FORMAT, SPOT_POLICY.what, policyShape));
}
