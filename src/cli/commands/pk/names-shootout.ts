import * as z from 'zod';
import { policyFileAt } from '../../../training/run-folder.ts';
import { readJsonFile } from '../../../support/json-file.ts';

const shootoutStamp = z.object({ format: z.string().startsWith('touchline-shootout') });

/** Whether a preset or policy operand is the shoot-out's, by its name or by the format of the file. */
export function namesShootout(operand: string | undefined): boolean {
  if (operand === undefined || operand === 'shootout') return operand === 'shootout';
  try {
    return shootoutStamp.safeParse(readJsonFile(policyFileAt(operand), z.unknown())).success;
  } catch {
    // The spot kick's reader reports a missing or damaged file.
    return false;
  }
}
