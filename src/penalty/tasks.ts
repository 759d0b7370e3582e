import * as z from 'zod';
import { readJsonFile } from '../support/json-file.ts';
import { policyFileAt } from '../training/run-folder.ts';
import type { Task } from '../training/task.ts';
import type { ShootoutTrainRequest } from './shootout/tuning.ts';
import type { SpotTrainRequest } from './spot/runs/plan.ts';
import type { SpotEvaluateRequest } from './spot/task.ts';

export type PenaltyTrainRequest = SpotTrainRequest & ShootoutTrainRequest;

/** Its requests have the options of every task. */
export type PenaltyTask = Task<never, PenaltyTrainRequest, SpotEvaluateRequest>;

const shootoutStamp = z.object({ format: z.string().startsWith('touchline-shootout') });

function isShootoutFile(path: string): boolean {
  try {
    return shootoutStamp.safeParse(readJsonFile(policyFileAt(path), z.unknown())).success;
  } catch {
    // The spot kick's reader reports a missing or damaged file.
    return false;
  }
}

/** The task that a preset or policy belongs to, by its name or by the format of its file. */
export async function taskOf(operand: string | undefined): Promise<PenaltyTask> {
  return operand === 'shootout' || (operand !== undefined && isShootoutFile(operand))
    ? (await import('./shootout/task.ts')).shootoutTask((await import('./rival.ts')).rivalOf)
    : (await import('./spot/task.ts')).spotTask;
}
