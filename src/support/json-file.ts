import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import type * as z from 'zod';
import { fileError } from './errors.ts';
import { didYouMean } from './spelling.ts';

export const MAX_TEXT_BYTES = 256 * 2 ** 20;

/** A UTF-8 file's text, without the byte order mark that Windows editors add. */
export function readTextFile(path: string, maxBytes = MAX_TEXT_BYTES): string {
  try {
    if (statSync(path).size > maxBytes) throw new Error(`larger than the limit of ${maxBytes / 2 ** 20} MiB`);
    const bytes = readFileSync(path);
    const text = new TextDecoder().decode(bytes);
    if (isUtf8(bytes) && !bytes.includes(0)) return text;
    const line = text.slice(0, text.search(/[\uFFFD\0]/)).split('\n').length;
    throw new Error(`line ${line}: not UTF-8 text; save the file as UTF-8 ("CSV UTF-8" in a spreadsheet)`);
  } catch (error) {
    throw fileError(path, error);
  }
}

function explain(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'unrecognized_keys') return undefined;
  const known = Object.keys((issue.inst as z.ZodObject).shape);
  return `unknown setting "${issue.keys[0]}"${didYouMean(issue.keys[0], known)}`;
}

/** Checks a value from `source`. With `z.strictObject`, a misspelt key is answered with the nearest right one. */
export function validate<T>(source: string, value: unknown, schema: z.ZodType<T>): T {
  const result = schema.safeParse(value, { error: explain });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A misspelt key also leaves the right one missing; the misspelling is the cause.
  const { path, message } = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  throw fileError(source, path.length > 0 ? `${path.join('.')}: ${message}` : message);
}

export function readJsonFile<T>(path: string, schema: z.ZodType<T>, maxBytes?: number): T {
  const text = readTextFile(path, maxBytes);
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw fileError(path, `not valid JSON: ${(error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ')}`);
  }
  return validate(path, value, schema);
}
