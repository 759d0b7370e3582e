import { crc32 } from 'node:zlib';
import { isOnlyMessage, roundSetting, tacticFault, valuesOf, type Tactic } from '../coach/playbook/tactic.ts';
import { Random } from '../support/random.ts';

/** A tactic with no range left in it, so that it can be played. */
export interface Candidate {
  name: string;
  tactic: Tactic;
}

/** With one or two ranges, each is tried at its ends and in its middle. More get this many points each. */
const POINTS_A_RANGE = 4;

const hasWords = ({ freeform, clang = [] }: Tactic) => freeform !== undefined || clang.length > 0;

/** What the players would do, whatever the tactic is called. Only a name tells tactics with no content apart. */
export function contentOf({ name, tactic }: Candidate): string {
  const values = valuesOf(tactic).sort(([a], [b]) => (a < b ? -1 : 1));
  return JSON.stringify([wordsOf({ name, tactic }), values]);
}

export const checksumOfContent = (candidate: Candidate): number => crc32(contentOf(candidate));

/** All of a tactic but its numbers. */
export function wordsOf({ name, tactic }: Candidate): string {
  const { settings, freeform = '', clang = [] } = tactic;
  return JSON.stringify([settings || hasWords(tactic) ? '' : name, freeform, clang]);
}

/** Points in the unit cube: a full grid, or a Latin hypercube that is the same in every run. */
function pointsIn(dimensions: number): number[][] {
  if (dimensions === 0) return [[]];
  if (dimensions <= 2)
    return pointsIn(dimensions - 1).flatMap((point) => [0, 0.5, 1].map((x) => [...point, x]));
  const count = POINTS_A_RANGE * dimensions;
  const random = new Random(dimensions);
  const levels = Array.from({ length: count }, (_, level) => level / (count - 1));
  const columns = Array.from({ length: dimensions }, () => {
    const left = [...levels];
    return levels.map(() => left.splice(random.below(left.length), 1)[0]);
  });
  return levels.map((_, row) => columns.map((column) => column[row]));
}

function variantsOf(name: string, tactic: Tactic): Candidate[] {
  const ranges = Object.entries(tactic.settings ?? {}).flatMap(([setting, value]) =>
    typeof value === 'number' ? [] : [{ setting, low: value[0], high: value[1] }],
  );
  // The tactic's own name stands for the middle of its ranges, as it does for the coach.
  const middle = { ...tactic, ...(tactic.settings && { settings: Object.fromEntries(valuesOf(tactic)) }) };
  const variants = pointsIn(ranges.length).map((point, index) => {
    const values = ranges.map(({ setting, low, high }, at): [string, number] => {
      const value = low + point[at] * (high - low);
      return [setting, high - low >= 8 ? Math.round(value) : roundSetting(value)];
    });
    const settings = { ...middle.settings, ...Object.fromEntries(values) };
    return { name: `${name.slice(0, 26)}.${index + 1}`, tactic: { ...middle, settings } };
  });
  // The ends of the ranges may have more digits than fit in a message.
  const sayable = variants.filter((variant) => !tacticFault(variant.name, variant.tactic));
  return [{ name, tactic: middle }, ...(ranges.length > 0 ? sayable : [])];
}

/** Keeps the first of each content, and gives a later one whose name is taken another. */
export function distinct(candidates: readonly Candidate[]): Candidate[] {
  const kept = new Map<string, Candidate>();
  const names = new Set<string>();
  for (const candidate of candidates) {
    if (kept.has(contentOf(candidate))) continue;
    let { name } = candidate;
    for (let copy = 2; names.has(name); copy++) name = `${candidate.name.slice(0, 26)}-${copy}`;
    names.add(name);
    kept.set(contentOf(candidate), { ...candidate, name });
  }
  return [...kept.values()];
}

/** Every way to play that a playbook's tactics offer: `first`, the others as they are named, and their variants. */
export function candidatesOf(tactics: Record<string, Tactic>, first: string): Candidate[] {
  // Beside others, a tactic that is only a message is said with its name. Empty settings make it so in a trial too.
  const named = !Object.values(tactics).every(isOnlyMessage);
  const families = [...new Set([first, ...Object.keys(tactics)])].map((name) => {
    const tactic = tactics[name];
    return variantsOf(name, named && hasWords(tactic) ? { settings: {}, ...tactic } : tactic);
  });
  return distinct([...families.map(([named]) => named), ...families.flat()]);
}
