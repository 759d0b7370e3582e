import * as z from 'zod';
import { validate } from '../support/json-file.ts';
import { versionUpTo } from '../support/stored-format.ts';
import { messageShape } from './playbook/tactic.ts';

const SETTINGS_VERSION = 1;

const enabled = z.boolean().default(true);

const advice = z.strictObject(messageShape);

export const coachSettingsSchema = z.strictObject({
  version: versionUpTo(SETTINGS_VERSION).default(SETTINGS_VERSION),
  lineUp: z
    .strictObject({
      enabled,
      goalieType: z
        .union([z.int().min(0), z.literal('fastest')], 'expected a type\'s number or "fastest"')
        .default(0),
      order: z
        .array(z.int().min(1).max(11))
        .refine((order) => new Set(order).size === order.length, 'a shirt number is listed twice')
        .default([11, 2, 3, 10, 9, 6, 4, 5, 7, 8]),
    })
    .prefault({}),
  substitutions: z
    .strictObject({
      enabled,
      lastCycles: z.int().min(0).default(500),
      staminaLeft: z.number().min(0).default(12_000),
    })
    .prefault({}),
  opponentTypes: z.strictObject({ enabled }).prefault({}),
  advice: z.strictObject({ enabled, opponents: z.record(z.string(), advice).default({}) }).prefault({}),
});

export type CoachSettings = z.output<typeof coachSettingsSchema>;

/** Checks settings in the form of config/coach.json, and fills in what they leave out. */
export function coachSettings(given: z.input<typeof coachSettingsSchema> = {}): CoachSettings {
  return validate('coach settings', given, coachSettingsSchema);
}
