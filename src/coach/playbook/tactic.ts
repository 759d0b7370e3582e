import * as z from 'zod';
import { clangFault, freeformFault } from '../clang.ts';
import { rulesFrom } from '../rules.ts';

const { freeformSize } = rulesFrom();

/** What the players hear in place of a name when no tactic applies any more. */
export const NO_TACTIC = 'none';

const checkedText = (faultOf: (text: string) => string | undefined) =>
  z.string().superRefine((text, context) => {
    const message = faultOf(text);
    if (message) context.addIssue({ code: 'custom', message });
  });

/** A team's own words, which the coach passes on as they are. */
export const messageShape = {
  freeform: checkedText((text) => freeformFault(text, freeformSize)).optional(),
  clang: z.array(checkedText(clangFault)).max(100).optional(),
};

export const WORD = /^[A-Za-z0-9][\w.+-]{0,29}$/;
export const NOT_A_WORD = 'a name is up to 30 letters, digits and _.+-, with no space';

const amount = z.number().min(-1e6).max(1e6);
const range = z.tuple([amount, amount]).refine(([low, high]) => low < high, 'a range is [least, most]');

export const tacticSchema = z.strictObject({
  about: z.string().max(500).optional(),
  settings: z
    .record(
      z.string().regex(WORD),
      z.union([amount, range], 'expected a number, or a range as [least, most]'),
      { error: ({ code }) => (code === 'invalid_key' ? NOT_A_WORD : undefined) },
    )
    .optional(),
  ...messageShape,
});

export type Tactic = z.output<typeof tacticSchema>;

/** To three figures, and so that no exponent is written. */
export const roundSetting = (value: number): number => Number(Number(value.toPrecision(3)).toFixed(4));

/** The values that the players get: the middle of each range, and nothing for 0, which is the team's own way. */
export function valuesOf({ settings = {} }: Tactic): [name: string, value: number][] {
  return Object.entries(settings)
    .map(([name, value]): [string, number] => [
      name,
      typeof value === 'number' ? value : roundSetting((value[0] + value[1]) / 2),
    ])
    .filter(([, value]) => value !== 0);
}

export function isOnlyMessage({ settings, freeform, clang }: Tactic): boolean {
  return !settings && (freeform ?? clang) !== undefined;
}

/** `(tactic NAME SETTING VALUE ...)` */
export function tacticGroup(name: string, tactic: Tactic = {}): string {
  return `(${['tactic', name, ...valuesOf(tactic).flat()].join(' ')})`;
}

/** Why the coach could not say this tactic, if it could not. */
export function tacticFault(name: string, tactic: Tactic): string | undefined {
  if (name === NO_TACTIC) return `"${NO_TACTIC}" means that no tactic applies; give this one another name`;
  const group = tacticGroup(name, tactic);
  const fault = freeformFault(group, freeformSize);
  return fault && `${group} has ${fault}`;
}
