import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readShootoutPolicy, type ShootoutPolicy } from '../penalty/shootout/policy.ts';

/** The value of `--policy`: a file, a training run's folder, "scripted", or nothing for the shipped policy. */
export function shootoutPolicy(value: string | undefined): ShootoutPolicy | 'scripted' {
  if (value === 'scripted') return value;
  const isFolder = value !== undefined && statSync(value, { throwIfNoEntry: false })?.isDirectory();
  return readShootoutPolicy(isFolder ? join(value, 'policy.json') : value);
}
