import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as z from 'zod';
import {
  DIRECTIONS,
  FOULS,
  ORIGINS,
  PASS_OUTCOMES,
  POSSESSION_OUTCOMES,
  RESTARTS,
  SHOT_OUTCOMES,
  type MatchEvent,
} from './event.ts';

/** A match's events take about 80 kB as columns of JSON. */
const MAX_BYTES = 2 ** 26;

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

const event: z.ZodType<MatchEvent> = z.discriminatedUnion('type', [
  action.extend({
    type: z.literal('pass'),
    ...ending,
    outcome: z.enum(PASS_OUTCOMES),
    receiver: unum.nullable(),
    direction: z.enum(DIRECTIONS),
    through: z.boolean(),
    setPiece: z.boolean(),
  }),
  action.extend({ type: z.literal('dribble'), ...ending, outcome: z.enum(['kept', 'lost']), touches: count }),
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
  action.extend({ type: z.enum(['own-goal', 'save', 'interception', 'substitution', 'departure']) }),
  common.extend({ type: z.literal('offside') }),
]);

const columns = z.record(z.string(), z.array(z.unknown())).and(z.object({ type: z.array(z.unknown()) }));

/** Events as deflated JSON with an array for each field, which packs to half the size of a list of objects. */
export function packEvents(events: readonly MatchEvent[]): Buffer {
  const table: Record<string, unknown[]> = { type: [] };
  events.forEach((each, row) => {
    for (const [field, value] of Object.entries(each)) (table[field] ??= [])[row] = value;
  });
  return deflateRawSync(JSON.stringify(table));
}

/** Throws if the bytes are anything but packed events. */
export function unpackEvents(packed: Uint8Array): MatchEvent[] {
  const table = columns.parse(JSON.parse(inflateRawSync(packed, { maxOutputLength: MAX_BYTES }).toString()));
  const fields = Object.entries(table);
  return table.type.map((_, row) => {
    const cells: Record<string, unknown> = {};
    for (const [field, values] of fields) cells[field] = values[row] ?? null;
    return event.parse(cells);
  });
}
