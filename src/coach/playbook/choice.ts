import type { Verdict } from '../../scouting/events.ts';
import { adviceName, STRANGER, type Playbook } from './playbook.ts';

export interface Choice {
  /** Null if none applies. */
  tactic: string | null;
  /** `likely`: the profiles that it may yet be agree. `like`: it has no entry, but plays like one that has. */
  reason: 'default' | 'opponent' | 'likely' | 'like' | 'rule';
  /** The profile whose entry was taken. */
  profile?: string;
}

/** The share of the probability that a tactic needs to be taken up, and to be kept. */
const [ADOPT, KEEP] = [0.85, 0.7];

/** The name to tell, and then any others whose entries apply. */
export function namesIn({ state, opponent, ranking }: Verdict): string[] {
  if (opponent === null) return state === 'unknown' ? [STRANGER] : [];
  return [opponent, ...(ranking[0].twins ?? [])].map(adviceName);
}

function entryFor({ opponents }: Playbook, names: string[]): { tactic: string; profile: string } | undefined {
  const profile = names.find((name) => Object.hasOwn(opponents, name));
  return profile === undefined ? undefined : { tactic: opponents[profile], profile };
}

/** The tactic that the likely profiles agree on. Those with no entry abstain, and a stranger counts against. */
function agreedTactic(
  book: Playbook,
  { ranking, unknown }: Verdict,
  held: string | null,
): string | undefined {
  const votes = new Map<string, number>();
  let total = unknown;
  for (const { name, twins = [], probability } of ranking) {
    const entry = entryFor(book, [name, ...twins].map(adviceName));
    if (!entry) continue;
    votes.set(entry.tactic, (votes.get(entry.tactic) ?? 0) + probability);
    total += probability;
  }
  return [...votes].find(([tactic, vote]) => vote > total * (tactic === held ? KEEP : ADOPT))?.[0];
}

/** The tactic for the opponent, whatever the score. `held` is the one chosen before. */
export function choiceFor(book: Playbook, verdict: Verdict | undefined, held: string | null = null): Choice {
  const byDefault: Choice = { tactic: book.default ?? null, reason: 'default' };
  if (!verdict) return byDefault;
  const own = entryFor(book, namesIn(verdict));
  if (own) return { ...own, reason: 'opponent' };
  if (!book.guess) return byDefault;
  if (verdict.state === 'watching') {
    const tactic = agreedTactic(book, verdict, held);
    if (tactic !== undefined) return { tactic, reason: 'likely' };
  }
  const like = entryFor(book, (verdict.like ?? []).map(adviceName));
  return like ? { ...like, reason: 'like' } : byDefault;
}

export function describeChoice({ tactic, reason, profile }: Choice): string {
  const why = {
    default: 'the default',
    opponent: profile === STRANGER ? 'for a stranger' : `for ${profile}`,
    likely: 'for the likely opponents',
    like: `for a team that plays like ${profile}`,
    rule: 'for the state of the match',
  };
  return tactic === null ? 'none' : `${tactic}, ${why[reason]}`;
}
