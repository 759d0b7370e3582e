import { greatest, groups, sum } from 'd3-array';
import type { Verdict } from '../scouting/events.ts';

/** A twelfth of a match. A verdict that stood for less says little about the match as a whole. */
const ENOUGH_CYCLES = 500;

/** A stretch of the match through which the coach's verdict stayed the same. */
export interface Spell {
  from: number;
  to: number;
  /** The last of its verdicts, which rests on the most evidence. */
  verdict: Verdict;
}

export interface HeldVerdict {
  /** The spells of the verdict that sums the match up; none if no verdict stood for long enough. */
  held: Spell[];
  /** The spell at the final whistle. */
  last: Spell;
}

/** The same for two verdicts that say the same. */
export const claimKey = ({ verdict }: Pick<Spell, 'verdict'>) => `${verdict.state} ${verdict.opponent}`;

export function cyclesOf(spells: readonly Spell[]): number {
  return sum(spells, ({ from, to }) => to - from);
}

export function spellsOf(verdicts: readonly Verdict[]): Spell[] {
  const spells: Spell[] = [];
  for (const verdict of verdicts) {
    const open = spells.at(-1);
    if (open) open.to = verdict.cycle;
    if (open && claimKey(open) === claimKey({ verdict })) open.verdict = verdict;
    else spells.push({ from: verdict.cycle, to: verdict.cycle, verdict });
  }
  return spells;
}

/** The final verdict if it had stood for a while, and otherwise the one that stood longest. */
export function heldVerdict(verdicts: readonly Verdict[]): HeldVerdict | undefined {
  const spells = spellsOf(verdicts);
  const last = spells.at(-1);
  if (!last) return undefined;
  if (cyclesOf([last]) >= ENOUGH_CYCLES) return { held: [last], last };
  const decided = spells.filter(({ verdict }) => verdict.state !== 'watching');
  const longest = greatest(groups(decided, claimKey), ([, own]) => cyclesOf(own))?.[1] ?? [];
  return { held: cyclesOf(longest) >= ENOUGH_CYCLES ? longest : [], last };
}
