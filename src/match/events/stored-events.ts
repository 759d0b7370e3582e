import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod';
import {
  DIRECTIONS,
  EVENT_TYPES,
  FOULS,
  ORIGINS,
  PASS_OUTCOMES,
  POSSESSION_OUTCOMES,
  RESTARTS,
  SHOT_OUTCOMES,
  type MatchEvent,
} from './event.ts';

/** A match's events take about 100 kB as columns of JSON. */
const MAX_BYTES = 2 ** 26;

function buildSchemas() {
  const [count, unum, metres] = [z.int().nonnegative(), z.int().min(1).max(11), z.number()];
  const common = z.object({
    cycle: count,
    side: z.enum(['l', 'r']),
    half: count,
    lead: z.int(),
    possession: count,
    unum: unum.nullable(),
    x: metres,
    y: metres,
  });
  const action = common.extend({ unum });
  const ending = { endCycle: count, endX: metres, endY: metres };

  const shapes = [
    action.extend({
      type: z.literal('pass'),
      ...ending,
      outcome: z.enum(PASS_OUTCOMES),
      receiver: unum.nullable(),
      direction: z.enum(DIRECTIONS),
      through: z.boolean(),
      setPiece: z.boolean(),
    }),
    action.extend({
      type: z.literal('dribble'),
      ...ending,
      outcome: z.enum(['kept', 'lost']),
      touches: count,
    }),
    action.extend({
      type: z.literal('shot'),
      ...ending,
      outcome: z.enum(SHOT_OUTCOMES),
      onTarget: z.boolean(),
      aimY: metres,
      setPiece: z.boolean(),
    }),
    common.extend({
      type: z.literal('goal'),
      ownGoal: z.boolean(),
      assist: unum.nullable(),
      endY: metres,
      goals: count,
      goalsAgainst: count,
    }),
    common.extend({ type: z.literal('restart'), kind: z.enum(RESTARTS), afterCatch: z.boolean() }),
    common.extend({
      type: z.literal('possession'),
      ...ending,
      origin: z.enum(ORIGINS),
      outcome: z.enum(POSSESSION_OUTCOMES),
      cycles: count,
      passes: count,
      enteredArea: z.boolean(),
      threat: z.number().min(0).max(1),
    }),
    action.extend({ type: z.literal('tackle'), outcome: z.enum(['won', 'missed', 'foul']) }),
    common.extend({ type: z.literal('foul'), kind: z.enum(FOULS) }),
    action.extend({ type: z.literal('card'), kind: z.enum(['yellow', 'red']) }),
    action.extend({ type: z.literal(['own-goal', 'save', 'interception', 'substitution', 'departure']) }),
    common.extend({ type: z.literal('offside') }),
  ] satisfies z.ZodType<MatchEvent>[];

  const rows = shapes.flatMap((shape) => {
    const row = { schema: z.compile(shape), fields: Object.keys(shape.shape) };
    return [...shape.shape.type.values].map((type) => [type, row] as const);
  });
  const columns = z
    .object({ type: z.array(z.enum(EVENT_TYPES)) })
    .catchall(z.custom<unknown[]>(Array.isArray));
  return { columns, rows: new Map(rows) };
}

/** Built on first use, since a coach loads profiles without unpacking their events. */
let schemas: ReturnType<typeof buildSchemas> | undefined;

/** Events as deflated JSON with an array for each field, which packs better than a list of objects. */
export function packEvents(events: readonly MatchEvent[]): Buffer {
  const table: Record<string, unknown[]> = { type: [] };
  events.forEach((each, row) => {
    for (const [field, value] of Object.entries(each)) (table[field] ??= [])[row] = value;
  });
  return deflateRawSync(JSON.stringify(table));
}

/** Throws if the bytes are anything but packed events. */
export function unpackEvents(packed: Uint8Array): MatchEvent[] {
  const { columns, rows } = (schemas ??= buildSchemas());
  const table = columns.parse(JSON.parse(inflateRawSync(packed, { maxOutputLength: MAX_BYTES }).toString()));
  return table.type.map((type, row) => {
    const { schema, fields } = rows.get(type)!;
    const cells: Record<string, unknown> = {};
    for (const field of fields) cells[field] = table[field]?.[row] ?? null;
    return schema.parse(cells);
  });
}
