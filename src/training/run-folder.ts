import { join } from 'node:path';
import { kindOf } from '../support/path-kind.ts';

export const POLICY_FILE = 'policy.json';
export const MAX_FILE_BYTES = 64 * 2 ** 20;

/** `path` itself, or the policy file in it if it is a run's folder. */
export function policyFileAt(path: string): string {
  return kindOf(path) === 'folder' ? join(path, POLICY_FILE) : path;
}
