import * as z from 'zod';

/** A stored file's version, for a format whose latest is `newest`. */
export function versionUpTo(newest: number): z.ZodType<number> {
  return z
    .int()
    .min(1)
    .max(newest, { error: ({ input }) => needsNewer(input as number) });
}

function needsNewer(version: number): string {
  return `format version ${version} needs a newer Touchline`;
}

/** Checks a stored file's format and version first, since they explain any other misfit. */
export function stamped<T>(format: string, what: string, shape: z.ZodType<T>, newest = 1): z.ZodType<T> {
  const stamp = z.looseObject({
    format: z.literal(format, { error: `this is not ${what}` }),
    version: versionUpTo(newest),
  });
  return stamp.pipe(shape as z.ZodType<T, z.output<typeof stamp>>);
}
