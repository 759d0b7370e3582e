import { Density, quickJensenShannon } from '../similarity/density.ts';
import type { TacticChange, Verdict } from './events.ts';
import type { Kick } from './evidence.ts';
import { JsJudge } from './js-judge.ts';
import type { Judge, Opinion } from './judge.ts';
import type { Library } from './library.ts';
import { ModelJudge } from './model-judge.ts';
import { indexOfMax } from './model/tally.ts';

/** `js` is the paper's method alone; `shape` is the default without its kick evidence. */
export const METHODS = ['default', 'js', 'shape'] as const;
export type Method = (typeof METHODS)[number];

const VERDICT_CYCLES = 100;
/** How often, between verdicts, the state is checked for a change. */
export const GLANCE_CYCLES = 20;
const LEAST_KICKS_FOR_JS = 10;
export const IT = { enter: 0.9, stay: 0.75 };

const rounded = (value: number) => Number(value.toPrecision(6));

/** Turns one team's kicks and shapes into verdicts, on schedule. */
export class Identifier {
  private readonly judge: Judge | undefined;
  private kicks: Kick[] = [];
  private js: number[] | undefined;
  private jsIsCurrent = false;
  private lastGlance = 0;
  private standing: Pick<Verdict, 'state' | 'opponent'> = { state: 'watching', opponent: null };

  constructor(
    private readonly library: Library,
    private readonly method: Method = 'default',
  ) {
    if (library.profiles.length === 0) return;
    this.judge = method === 'js' ? new JsJudge(library) : new ModelJudge(library, method === 'default');
  }

  addShape(sample: Int16Array): void {
    this.judge?.addShape(sample);
  }

  addKick(kick: Kick): void {
    this.kicks.push(kick);
    this.jsIsCurrent = false;
    this.judge?.addKick(kick);
  }

  /** What there is to report now that the clock shows `time`. */
  advance(time: number): (Verdict | TacticChange)[] {
    const { lastGlance } = this;
    if (time < lastGlance + GLANCE_CYCLES) return [];
    this.lastGlance = time - (time % GLANCE_CYCLES);
    const cycle = time - (time % VERDICT_CYCLES);
    if (cycle > lastGlance) {
      const review = this.judge?.review(cycle);
      if (review) {
        this.kicks = this.kicks.filter((kick) => kick.knownAt > review.since);
        this.jsIsCurrent = false;
      }
      return review?.change ? [review.change, this.verdict(cycle)] : [this.verdict(cycle)];
    }
    // The density is costly, so it is redrawn between verdicts only if the other evidence has moved the state.
    const { state, opponent } = this.standing;
    const differs = (other: typeof this.standing) => other.state !== state || other.opponent !== opponent;
    if (this.method === 'js' || !differs(this.decide(this.opinion()))) return [];
    const verdict = this.verdict(time);
    return differs(verdict) ? [verdict] : [];
  }

  verdict(cycle: number): Verdict {
    this.measureJs();
    const opinion = this.opinion();
    const { chances, unknown } = opinion;
    this.standing = this.decide(opinion);
    const order = [...chances.keys()].sort(
      (a, b) => chances[b] - chances[a] || (this.js ? this.js[a] - this.js[b] : 0),
    );
    const ranking = order.map((team) => ({
      name: this.library.profiles[team].name,
      probability: rounded(chances[team] * (1 - unknown)),
      js: this.js ? rounded(this.js[team]) : null,
    }));
    return {
      event: 'verdict',
      cycle,
      ...this.standing,
      ranking,
      unknown: rounded(unknown),
      kicks: this.kicks.length,
    };
  }

  private measureJs(): void {
    if (this.jsIsCurrent || this.method === 'shape') return;
    this.jsIsCurrent = true;
    const live = this.judge && this.kicks.length >= LEAST_KICKS_FOR_JS ? new Density(this.kicks) : undefined;
    this.js = live && this.library.densities.map((stored) => quickJensenShannon(live, stored));
  }

  private opinion(): Opinion {
    return (
      this.judge?.opinion(this.js, this.kicks.length) ?? {
        chances: new Float64Array(),
        unknown: 1,
        ready: true,
      }
    );
  }

  /** A state is harder to enter than to keep, so that the players are not told back and forth. */
  private decide({ chances, unknown, ready }: Opinion): typeof this.standing {
    const best = indexOfMax(chances);
    const name = this.library.profiles.at(best)?.name;
    const bar = (held: boolean) => (held ? IT.stay : IT.enter);
    if (ready && unknown > (this.method === 'js' ? 0.5 : bar(this.standing.state === 'unknown')))
      return { state: 'unknown', opponent: null };
    if (ready && name !== undefined && chances[best] * (1 - unknown) >= bar(this.standing.opponent === name))
      return { state: 'identified', opponent: name };
    return { state: 'watching', opponent: null };
  }
}
