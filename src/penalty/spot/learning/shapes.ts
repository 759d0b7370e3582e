// The pieces that settings and policies share. Places are metres in the kicker's attack frame.
import * as z from 'zod';
import { versionUpTo } from '../../../support/stored-format.ts';

export const FORMAT_VERSION = 1;
/** Settings and policies with more values than this are refused. */
export const MAX_VALUES = 1_000_000;
const MAX_CHOICES = 1000;

const between = (low: number, high: number) => z.number().min(low).max(high);

export const listOf = <T extends z.ZodType>(item: T) => z.array(item).min(1).max(MAX_CHOICES);

export const versionShape = versionUpTo(FORMAT_VERSION);

/** As for a ball on the penalty spot, between the queue and the ball. */
export const startShape = z.tuple([between(33, 41), between(-6, 6)]);
/** Cycles from the trainer's call. */
export const timeLimitShape = z.int().min(20).max(1000).default(80);
export const targetShape = between(-10, 10);
export const stanceShape = z.strictObject({ depth: between(0, 10), offset: between(-7, 7) });
export const planShape = z.strictObject({ way: z.literal([-1, 0, 1]), within: between(0, 9) });

const rangeShape = (low: number, high: number) =>
  z
    .tuple([between(low, high), between(low, high)])
    .refine(([from, to]) => from <= to, 'the lower end comes first');

/** The ball is put anywhere in this rectangle. There is a table for each square of side `cell`. */
export const areaShape = z.strictObject({
  x: rangeShape(20, 50),
  y: rangeShape(-20, 20),
  cell: between(1, 40).default(4),
});

export type Area = z.infer<typeof areaShape>;
