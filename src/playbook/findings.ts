import { greatest, range } from 'd3-array';
import type { Playbook } from '../coach/playbook/playbook.ts';
import { mean, normalInterval, type Estimate } from '../support/intervals.ts';
import { Belief } from './belief.ts';
import { checksumOfContent } from './candidates.ts';
import { checkSize } from './ledger.ts';
import { BASELINE } from './search.ts';

export interface Finding {
  /** Null for the mean over all opponents. */
  opponent: string | null;
  tactic: string;
  matches: number;
  /** Plain means of those matches; null if there were none. */
  goalsFor: number | null;
  goalsAgainst: number | null;
  /** Goals a match over the baseline, by all the evidence, with a 95% interval. */
  gain: Estimate;
  /** `open`: it may yet be better than the chosen one by a goal or more. */
  standing: 'chosen' | 'open' | 'out';
}

export interface Findings {
  baseline: string;
  opponents: string[];
  /** The baseline first, then by mean gain. */
  tactics: string[];
  matches: number;
  /** For all opponents together, and then for each. */
  cells: Finding[];
  /** What is still unknown, in sentences. */
  doubts: string[];
}

/** A tactic that could at most gain less than this over the chosen one is not worth more matches. */
const WORTHWHILE_GOALS = 1;

/** Each tactic against each opponent, from the matches that a playbook was learned from. */
export function findingsOf(playbook: Playbook): Findings | undefined {
  const { baseline = '', records: stored = [] } = playbook.evidence ?? {};
  const records = stored.filter(({ tactic: name, checksum }) => {
    if (!Object.hasOwn(playbook.tactics, name)) return false;
    return checksum === undefined || checksum === checksumOfContent({ name, tactic: playbook.tactics[name] });
  });
  if (records.length === 0) return undefined;
  const opponents = [...new Set(records.map(({ opponent }) => opponent))];
  const chosenFor = (opponent: string | null) =>
    (opponent !== null && Object.hasOwn(playbook.opponents, opponent)
      ? playbook.opponents[opponent]
      : playbook.default) ?? baseline;
  const names = [
    ...new Set([baseline, ...records.map(({ tactic }) => tactic), ...[null, ...opponents].map(chosenFor)]),
  ];
  checkSize(opponents.length, names.length);
  const outcomes = records.flatMap(({ opponent, tactic, scores }) =>
    scores.map((score) => {
      const [ours, theirs] = score.split('-').map(Number);
      return { opponent: opponents.indexOf(opponent), tactic: names.indexOf(tactic), ours, theirs };
    }),
  );
  const candidates = names.map((name) => ({ name, tactic: playbook.tactics[name] }));
  const belief = new Belief(opponents.length, candidates, outcomes);
  const all = range(opponents.length);
  const intervalOf = (tactic: number, over: number, among: number[]) => {
    const { value, deviation } = belief.gain(tactic, over, among);
    return normalInterval(value, deviation);
  };
  const overall = names.map((_, tactic) =>
    tactic === BASELINE ? Infinity : belief.gain(tactic, BASELINE, all).value,
  );
  const order = range(names.length).sort((a, b) => overall[b] - overall[a]);
  const doubts: string[] = [];
  const cells = [null, ...opponents].flatMap((opponent) => {
    const among = opponent === null ? all : [opponents.indexOf(opponent)];
    const chosen = names.indexOf(chosenFor(opponent));
    const rivals = order.map((tactic) => ({ tactic, ...intervalOf(tactic, chosen, among) }));
    const open = rivals.filter(({ high }) => high >= WORTHWHILE_GOALS);
    const first = greatest(open, ({ high }) => high);
    if (first && opponent !== null) {
      const others = open.length > 1 ? `; ${open.length} tactics in all may beat it by a goal` : '';
      doubts.push(
        `Against ${opponent}, ${names[first.tactic]} may yet beat ${names[chosen]} by up to ${first.high.toFixed(1)} goals${others}.`,
      );
    }
    return rivals.map(({ tactic, high }): Finding => {
      const played = outcomes.filter(
        (outcome) => outcome.tactic === tactic && among.includes(outcome.opponent),
      );
      const meanOf = (goals: 'ours' | 'theirs') =>
        played.length > 0 ? mean(played.map((each) => each[goals])) : null;
      return {
        ...{ opponent, tactic: names[tactic], matches: played.length },
        ...{
          goalsFor: meanOf('ours'),
          goalsAgainst: meanOf('theirs'),
          gain: intervalOf(tactic, BASELINE, among),
        },
        standing: tactic === chosen ? 'chosen' : high >= WORTHWHILE_GOALS ? 'open' : 'out',
      };
    });
  });
  const edited = new Set(stored.flatMap((record) => (records.includes(record) ? [] : record.tactic)));
  if (edited.size > 0)
    doubts.push(
      `The matches of ${[...edited].join(', ')} are left out, since they were played before an edit.`,
    );
  const untried = Object.keys(playbook.tactics).filter(
    (name) => !records.some(({ tactic }) => tactic === name),
  );
  if (untried.length > 0) doubts.push(`No match was played with ${untried.join(', ')}.`);
  if (playbook.rules.length > 0)
    doubts.push('The rules on the state of the match were not part of these matches.');
  return {
    baseline,
    opponents,
    tactics: order.map((tactic) => names[tactic]),
    matches: outcomes.length,
    cells,
    doubts,
  };
}
