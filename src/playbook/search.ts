import { greatest, range } from 'd3-array';
import { normalBelow, normalDensity } from '../support/normal.ts';
import type { Belief, Cell } from './belief.ts';

/** The tactic that the search begins from, and leaves only on evidence. */
export const BASELINE = 0;

/** How sure a gain must be for a tactic to take the place of the one before it. */
const PROOF = 0.8;
/** No tactic takes any place while it is this likely that none matters. That keeps false winners under 5%. */
const MOST_DOUBT = 0.2;
/** Matches are judged by what so many of them would tell, since one alone seldom changes a choice. */
const LOOKAHEAD = 4;

export interface Recommendation {
  /** The tactic for all, and so for a stranger. */
  default: number;
  byOpponent: number[];
}

/** The tactic with the largest gain over `incumbent` among those that surely have one. */
function provedOver(belief: Belief, incumbent: number, opponents: number[]): number {
  if (belief.noEffect > MOST_DOUBT) return incumbent;
  const proved = range(belief.counts[0].length)
    .filter((tactic) => opponents.some((opponent) => belief.counts[opponent][tactic] > 0))
    .map((tactic) => ({ tactic, ...belief.gain(tactic, incumbent, opponents) }))
    .filter(({ sure }) => sure >= PROOF);
  return greatest(proved, ({ value }) => value)?.tactic ?? incumbent;
}

export function recommend(belief: Belief): Recommendation {
  const opponents = range(belief.counts.length);
  const met = opponents.filter((opponent) => belief.counts[opponent].some((count) => count > 0));
  const forAll = met.length > 0 ? provedOver(belief, BASELINE, met) : BASELINE;
  return { default: forAll, byOpponent: opponents.map((opponent) => provedOver(belief, forAll, [opponent])) };
}

/** The goals a match that a choice is expected to gain, if a difference of `gap` is about to move by `shift`. */
function worthOfKnowing(gap: number, shift: number): number {
  const z = -Math.abs(gap) / shift;
  return shift * (z * normalBelow(z) + normalDensity(z));
}

export interface Choices {
  opponents: readonly number[];
  /** The tactics that may be played are the first so many. */
  tactics: number;
  /** Matches that are being played, and have no result yet. */
  pending?: readonly Cell[];
}

/**
 * The next matches. Each goes to the contest, between an opponent's leading tactic and a challenger, in which more
 * matches would most improve the choice. So a tactic that is clearly behind is played no more.
 */
export function nextMatches(
  belief: Belief,
  count: number,
  { opponents, tactics, pending = [] }: Choices,
): Cell[] {
  const { byOpponent } = recommend(belief);
  const contests = opponents.flatMap((opponent) => {
    const gains = range(tactics).map((tactic) => belief.gain(tactic, BASELINE, [opponent]).value);
    const leader = gains.indexOf(Math.max(...gains));
    return range(tactics)
      .filter((tactic) => tactic !== leader || tactics === 1)
      .map((tactic) => {
        const { value, deviation } = belief.gain(leader, tactic, [opponent]);
        // A lead over the tactic in force is worth nothing until it is proved.
        const unproved = tactic === byOpponent[opponent] ? value : 0;
        return { opponent, pair: [tactic, leader], gap: value - unproved, variance: deviation ** 2 };
      });
  });
  const planned = belief.counts.map((row) => row.map(() => 0));
  for (const { opponent, tactic } of pending) planned[opponent][tactic]++;
  const matchesOf = (opponent: number, tactic: number) =>
    belief.counts[opponent][tactic] + planned[opponent][tactic];
  const worthOf = ({ opponent, pair, gap, variance }: (typeof contests)[number]) => {
    if (variance === 0) return -matchesOf(opponent, pair[0]);
    const after = (matches: number) =>
      matches === 0
        ? 0
        : worthOfKnowing(gap, variance / Math.sqrt(variance + (4 * belief.noise[opponent]) / matches));
    // What is planned for the challenger elsewhere tells of this contest too.
    const elsewhere = opponents.reduce((sum, other) => sum + planned[other][pair[0]], 0) / opponents.length;
    const coming = 2 * planned[opponent][pair[0]] + planned[opponent][pair[1]] / 2 + elsewhere;
    return after(coming + LOOKAHEAD) - after(coming);
  };
  return range(count).map(() => {
    // Nothing can be shown against an opponent until the baseline has been played against him.
    const unmet = opponents.find((opponent) => matchesOf(opponent, BASELINE) === 0);
    const { opponent, pair } =
      unmet === undefined ? greatest(contests, worthOf)! : { opponent: unmet, pair: [BASELINE] };
    const tactic = greatest(pair, (each) => -matchesOf(opponent, each))!;
    planned[opponent][tactic]++;
    return { opponent, tactic };
  });
}
