import * as z from 'zod';
import { storedKind } from '../../support/file-kinds.ts';
import { readJsonFile, validate } from '../../support/json-file.ts';
import { didYouMean } from '../../support/spelling.ts';
import { stamped, versionUpTo } from '../../support/stored-format.ts';
import { conditionSchema } from './situation.ts';
import { NOT_A_WORD, tacticFault, tacticSchema, WORD, type Tactic } from './tactic.ts';

const PLAYBOOK_FORMAT = 'touchline-playbook';
export const PLAYBOOK = storedKind(PLAYBOOK_FORMAT, 'a playbook');
const MAX_BYTES = 2 ** 22;

/** What the players and the playbook call a team that is like no profile. */
export const STRANGER = 'unknown';

/** A profile's name for the players and the playbook, in which one word is taken. */
export function adviceName(profile: string): string {
  return profile === STRANGER ? `${STRANGER}_` : profile;
}

/** The matches of one tactic against one opponent. */
const recordSchema = z.strictObject({
  opponent: z.string(),
  tactic: z.string(),
  /** Of the tactic as it was played, so that an edited one is not credited with these matches. */
  checksum: z.int().optional(),
  scores: z
    .array(z.string().regex(/^\d{1,3}-\d{1,3}$/, 'a score is ours and then theirs, as in "2-1"'))
    .min(1),
});

const shape = z
  .strictObject({
    format: z.literal(PLAYBOOK_FORMAT).default(PLAYBOOK_FORMAT),
    version: versionUpTo(1).default(1),
    tactics: z.record(z.string().regex(WORD), tacticSchema, {
      error: ({ code }) => (code === 'invalid_key' ? NOT_A_WORD : undefined),
    }),
    default: z.string().optional(),
    opponents: z.record(z.string(), z.string()).default({}),
    guess: z.boolean().default(true),
    rules: z
      .array(z.strictObject({ when: conditionSchema, tactic: z.string() }))
      .max(100)
      .default([]),
    /** What `playbook learn` went by: the default that it began with, every match, and a checksum of its choices. */
    evidence: z
      .strictObject({ baseline: z.string(), checksum: z.int().optional(), records: z.array(recordSchema) })
      .optional(),
  })
  .superRefine(({ tactics, opponents, rules, evidence, ...book }, context) => {
    const refuse = (path: PropertyKey[], message: string | undefined) =>
      message && context.addIssue({ code: 'custom', path, message });
    const names = Object.keys(tactics);
    const check = (path: PropertyKey[], name: string | undefined) =>
      name === undefined ||
      Object.hasOwn(tactics, name) ||
      refuse(path, `there is no tactic "${name}"${didYouMean(name, names)}`);
    for (const name of names) refuse(['tactics', name], tacticFault(name, tactics[name]));
    check(['default'], book.default);
    for (const [opponent, name] of Object.entries(opponents)) check(['opponents', opponent], name);
    rules.forEach(({ tactic }, index) => check(['rules', index, 'tactic'], tactic));
    check(['evidence', 'baseline'], evidence?.baseline);
  });

export type Playbook = z.output<typeof shape>;

/** Checks a playbook in the form of its file, and fills in what it leaves out. */
export function playbookFrom(given: z.input<typeof shape>): Playbook {
  return validate('playbook', given, shape);
}

export function readPlaybook(path: string): Playbook {
  return readJsonFile(path, stamped(PLAYBOOK_FORMAT, PLAYBOOK.what, shape), MAX_BYTES);
}

/** The short form in the coach's settings: a message for each opponent, said only to one who is surely known. */
export function playbookOfAdvice(advice: Record<string, Tactic>): Playbook {
  const names = Object.keys(advice);
  return {
    ...playbookFrom({ tactics: {}, guess: false }),
    tactics: Object.fromEntries(names.map((name) => [name, { clang: [], ...advice[name] }])),
    opponents: Object.fromEntries(names.map((name) => [name, name])),
  };
}
