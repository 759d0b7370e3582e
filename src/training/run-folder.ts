// A run's folder holds a checkpoint, which is all that the run needs to go on, and the policy so far.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type * as z from 'zod';
import { fileError, TouchlineError } from '../support/errors.ts';
import { storedKind, type FileKind } from '../support/file-kinds.ts';
import { readJsonFile } from '../support/json-file.ts';
import { kindOf } from '../support/path-kind.ts';
import { checkReplaceable, removeFile, saveFile } from '../support/save-file.ts';
import { withFolderLock } from './folder-lock.ts';

const POLICY_FILE = 'policy.json';
export const CHECKPOINT_FILES = { spot: 'checkpoint.json', shootout: 'shootout-training.json' };
const RUN_FILES = [...Object.values(CHECKPOINT_FILES), POLICY_FILE];
const ANY_RUN_FILE = storedKind(
  'touchline-(penalty|shootout)-(policy|run|training)',
  "a training run's file",
);

const MAX_POLICY_BYTES = 64 * 2 ** 20;

/** How one task's runs are stored. */
export interface RunFormat<Run> {
  checkpointFile: string;
  shape: z.ZodType<Run>;
  policyKind: FileKind;
  policyOf(run: Run): object;
  /** What must be the same for a run to go on, by the words that name it in a refusal. */
  identity(run: Run): Record<string, unknown>;
}

export interface RunPlace {
  /** The folder for the checkpoint and the policy. A run that is already there is resumed. */
  out?: string;
  /** Replaces the run in `out`. */
  restart?: boolean;
  signal?: AbortSignal;
  onNote?: (text: string) => void;
}

/** `path` itself, or the policy file in it if it is a run's folder. */
export function policyFileAt(path: string): string {
  return kindOf(path) === 'folder' ? join(path, POLICY_FILE) : path;
}

/** Reads a policy file, or the one in a run's folder. */
export function readPolicyAt<Policy>(path: string, shape: z.ZodType<Policy>): Policy {
  const file = policyFileAt(path);
  if (file !== path && !existsSync(file)) {
    throw fileError(
      path,
      `no ${POLICY_FILE} in this folder; of a sweep, give one run's folder, such as seed-1`,
    );
  }
  return readJsonFile(file, shape, MAX_POLICY_BYTES);
}

export function readCheckpoint<Run>(folder: string, { checkpointFile, shape }: RunFormat<Run>): Run {
  return readJsonFile(join(folder, checkpointFile), shape);
}

/** The run in the folder, if there is one. Any other run than the one wanted is refused. */
function earlierRun<Run>(folder: string, format: RunFormat<Run>, wanted: Run): Run | undefined {
  const refuse = (what: string): never => {
    throw new TouchlineError(
      'usage',
      `${folder} holds ${what}; give another --out, or --restart to replace it`,
    );
  };
  const present = RUN_FILES.filter((file) => existsSync(join(folder, file)));
  if (present.length === 0) return undefined;
  if (present[0] === POLICY_FILE) refuse(`a ${POLICY_FILE} without its checkpoint`);
  if (!present.includes(format.checkpointFile)) refuse('a run with another preset');
  const found = readCheckpoint(folder, format);
  const [was, is] = [format.identity(found), format.identity(wanted)];
  const changed = Object.keys(is).find((key) => JSON.stringify(was[key]) !== JSON.stringify(is[key]));
  if (changed) refuse(`a run with another ${changed}`);
  checkReplaceable(join(folder, POLICY_FILE), format.policyKind);
  return found;
}

/**
 * Has the folder to itself while `work` trains `wanted`, or the part of it that the folder already holds.
 * A run that is to be replaced stays until the first `save`. Without a folder, nothing is stored.
 */
export function inRunFolder<Run, T>(
  place: RunPlace,
  format: RunFormat<Run>,
  wanted: Run,
  work: (run: Run, save: (run: Run) => void) => Promise<T>,
): Promise<T> {
  const { out, restart } = place;
  if (out === undefined) return work(wanted, () => {});
  return withFolderLock(out, place, (checkLock) => {
    const [checkpoint, policy] = [format.checkpointFile, POLICY_FILE].map((file) => join(out, file));
    const outdated = restart ? RUN_FILES.map((file) => join(out, file)) : [];
    for (const path of outdated) checkReplaceable(path, ANY_RUN_FILE);
    return work((!restart && earlierRun(out, format, wanted)) || wanted, (run) => {
      checkLock();
      // The checkpoint goes first and holds the policy too, so a kill between the two files loses nothing.
      saveFile(checkpoint, `${JSON.stringify(run)}\n`, ANY_RUN_FILE);
      for (const path of outdated.splice(0)) if (path !== checkpoint) removeFile(path, ANY_RUN_FILE);
      saveFile(policy, `${JSON.stringify(format.policyOf(run))}\n`, format.policyKind);
    });
  });
}
