import { range } from 'd3-array';
import type { Playbook } from '../coach/playbook/playbook.ts';
import { isOnlyMessage, tacticFault } from '../coach/playbook/tactic.ts';
import { TouchlineError } from '../support/errors.ts';
import { Belief, type Cell, type Outcome } from './belief.ts';
import { candidatesOf, checksumOfContent, contentOf, distinct, type Candidate } from './candidates.ts';
import { checksumOfChoices } from './playbook-file.ts';
import { BASELINE, recommend } from './search.ts';
import type { TrialResult } from './trials.ts';

/** Opponents times tactics. At the limit, with every one played, a choice takes some seconds. */
const MOST_CELLS = 1000;

/** Played in place of a default. It says nothing to a team that knows only messages of its own. */
function withStock(tactics: Playbook['tactics']): Playbook['tactics'] {
  const content = Object.values(tactics).every(isOnlyMessage) ? { clang: [] } : { settings: {} };
  return { stock: { about: 'The team as it is.', ...content }, ...tactics };
}

export function checkSize(opponents: number, tactics: number): void {
  if (opponents * tactics <= MOST_CELLS) return;
  throw new TouchlineError(
    'usage',
    `${tactics} tactics and variants against ${opponents} opponents are more than the limit of ${MOST_CELLS} pairs`,
  );
}

/** The tactics of a playbook, the opponents, and the matches played so far, which may include others of both. */
export class Ledger {
  /** The baseline, the playbook's other tactics, and then those that only earlier results have. */
  readonly candidates: Candidate[];
  /** How many of the candidates the playbook offers. */
  readonly offered: number;
  readonly opponents: string[];
  private readonly indexOfContent: Map<string, number>;
  private readonly outcomes: Outcome[] = [];

  constructor(
    private readonly source: Playbook,
    opponents: readonly string[],
    results: readonly TrialResult[],
  ) {
    // A learned default is itself a finding, and is weighed again against the one that it replaced.
    const baseline = source.evidence?.baseline ?? source.default;
    const offered = candidatesOf(
      baseline === undefined ? withStock(source.tactics) : source.tactics,
      baseline ?? 'stock',
    );
    this.offered = offered.length;
    const earlier = results.map(({ name, tactic }) => {
      const renamed = Object.hasOwn(source.tactics, name) ? `${name.slice(0, 22)}-old` : name;
      return { name: tacticFault(renamed, tactic) ? 'old' : renamed, tactic };
    });
    this.candidates = distinct([...offered, ...earlier]);
    this.opponents = [...new Set([...opponents, ...results.map(({ opponent }) => opponent)])];
    checkSize(this.opponents.length, this.candidates.length);
    this.indexOfContent = new Map(this.candidates.map((candidate, index) => [contentOf(candidate), index]));
    for (const result of results) this.add(result);
  }

  cellOf(trial: Candidate & { opponent: string }): Cell {
    return {
      opponent: this.opponents.indexOf(trial.opponent),
      tactic: this.indexOfContent.get(contentOf(trial))!,
    };
  }

  add(result: TrialResult): void {
    this.outcomes.push({ ...this.cellOf(result), ...result.goals });
  }

  belief(): Belief {
    return new Belief(this.opponents.length, this.candidates, this.outcomes);
  }

  /** The source playbook with what the matches show. It keeps its rules, and its entries for opponents not played. */
  playbook(): Playbook {
    const { source, candidates, opponents, outcomes } = this;
    const found = recommend(this.belief());
    const cells = opponents.flatMap((_, opponent) =>
      range(candidates.length).map((tactic) => ({
        opponent: opponents[opponent],
        tactic: candidates[tactic].name,
        checksum: checksumOfContent(candidates[tactic]),
        scores: outcomes
          .filter((outcome) => outcome.opponent === opponent && outcome.tactic === tactic)
          .map(({ ours, theirs }) => `${ours}-${theirs}`),
      })),
    );
    const records = cells.filter(({ scores }) => scores.length > 0);
    const played = new Set([candidates[BASELINE].name, ...records.map(({ tactic }) => tactic)]);
    const met = opponents.filter((name) => records.some(({ opponent }) => opponent === name));
    const entries = met.map(
      (name) => [name, candidates[found.byOpponent[opponents.indexOf(name)]].name] as const,
    );
    const added = candidates.filter(({ name }) => played.has(name) && !Object.hasOwn(source.tactics, name));
    const choices = {
      default: candidates[found.default].name,
      opponents: { ...source.opponents, ...Object.fromEntries(entries) },
    };
    return {
      ...source,
      tactics: { ...source.tactics, ...Object.fromEntries(added.map(({ name, tactic }) => [name, tactic])) },
      ...choices,
      evidence: { baseline: candidates[BASELINE].name, checksum: checksumOfChoices(choices), records },
    };
  }
}
