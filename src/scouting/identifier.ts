import { TouchlineError } from '../support/errors.ts';
import { lazy } from '../support/lazy.ts';
import { didYouMean } from '../support/spelling.ts';
import type { TacticChange, Verdict } from './events.ts';
import type { Kick } from './evidence.ts';
import { JsJudge } from './js-judge.ts';
import type { Judge, Opinion, PlayBreak } from './judge.ts';
import type { KickOff } from './kick-off.ts';
import type { Library } from './library.ts';
import { ModelJudge } from './model-judge.ts';
import { indexOfMax } from './model/score-sums.ts';

/** `js` is the paper's method alone; `shape` is the default without its kick evidence. */
export const METHODS = ['default', 'js', 'shape'] as const;
export type Method = (typeof METHODS)[number];

export interface IdentifyOptions {
  method?: Method;
  /** The profile that the user expects: the verdict from before kick-off, until play contradicts it. */
  expect?: string;
}

/** Savings for a caller that identifies the same play many times over. None changes a state. */
export interface Shortcuts {
  /** Stands in for the library's own. */
  divergencesFrom?: Library['divergencesFrom'];
  /** JS is measured only when it might change the state, so probabilities are rough and `js` is null. */
  statesOnly?: boolean;
}

/** The index of the expected profile, or -1. */
export function expectedIn({ profiles }: Library, { method, expect }: IdentifyOptions): number {
  if (expect === undefined) return -1;
  if (method === 'js') throw new TouchlineError('usage', 'the js method cannot weigh an expected opponent');
  const names = profiles.map(({ name }) => name);
  if (names.includes(expect)) return names.indexOf(expect);
  throw new TouchlineError('usage', `there is no profile "${expect}" to expect${didYouMean(expect, names)}`);
}

const VERDICT_CYCLES = 100;
/** How often, between verdicts, the state is checked for a change. */
export const GLANCE_CYCLES = 20;
const LEAST_KICKS_FOR_JS = 10;
/** The probability needed to enter a state, and to keep it. */
const [ENTER, KEEP] = [0.9, 0.75];

const rounded = (value: number) => Number(value.toPrecision(6));

/** Turns one team's kicks and shapes into verdicts, on schedule. */
export class Identifier {
  private readonly judge: Judge | undefined;
  private readonly method: Method;
  private readonly expect: string | undefined;
  private kicks: Kick[] = [];
  private kickOffs: readonly KickOff[] = [];
  /** Whether there is something to go on before kick-off that no verdict has weighed yet. */
  private kickOffNews: boolean;
  private gaveVerdict = false;
  /** The play up to this cycle no longer counts. */
  since = 0;
  /** From the kicks at the last verdict. */
  private js: (() => number[]) | undefined;
  private jsIsCurrent = false;
  private lastGlance = 0;
  /** A break is reported as a tactic change once the play after it has been identified. */
  private unreported: PlayBreak | undefined;
  private standing: Pick<Verdict, 'state' | 'opponent'> = { state: 'watching', opponent: null };

  constructor(
    private readonly library: Library,
    options: IdentifyOptions = {},
    private readonly shortcuts: Shortcuts = {},
  ) {
    const { method = 'default' } = options;
    const expected = expectedIn(library, options);
    this.method = method;
    this.expect = options.expect;
    this.kickOffNews = expected >= 0;
    if (library.profiles.length === 0) return;
    this.judge =
      method === 'js' ? new JsJudge(library) : new ModelJudge(library, method === 'default', expected);
  }

  addShape(sample: Int16Array): void {
    this.judge?.addShape?.(sample);
  }

  addKick(kick: Kick): void {
    this.kicks.push(kick);
    this.jsIsCurrent = false;
    this.judge?.addKick?.(kick);
  }

  setKickOffs(kickOffs: readonly KickOff[]): void {
    if (kickOffs === this.kickOffs || kickOffs.length === 0) return;
    this.kickOffs = kickOffs;
    this.kickOffNews = true;
    this.judge?.setKickOffs?.(kickOffs);
  }

  /** What there is to report now that the clock shows `time`. */
  advance(time: number): (Verdict | TacticChange)[] {
    const { lastGlance } = this;
    if (time <= 1) return this.atKickOff(time);
    if (time < lastGlance + GLANCE_CYCLES) return [];
    this.lastGlance = time - (time % GLANCE_CYCLES);
    const cycle = time - (time % VERDICT_CYCLES);
    const verdict = cycle > lastGlance ? this.review(cycle) : this.glance(time);
    if (!verdict) return [];
    const { unreported } = this;
    if (!unreported || verdict.state === 'watching') return [verdict];
    this.unreported = undefined;
    const { since, from } = unreported;
    const to = verdict.opponent;
    return from && to && from !== to
      ? [{ event: 'tactic-change', cycle: verdict.cycle, since, from, to }, verdict]
      : [verdict];
  }

  /** One verdict as soon as there is anything to go on, and another whenever the team's moves change it. */
  private atKickOff(time: number): Verdict[] {
    const { gaveVerdict, kickOffNews } = this;
    if (!this.judge || !(kickOffNews || (time === 1 && !gaveVerdict))) return [];
    this.kickOffNews = false;
    const verdict = gaveVerdict ? this.glance(time) : this.verdict(time);
    return verdict ? [verdict] : [];
  }

  private review(cycle: number): Verdict {
    const found = this.judge?.review?.(cycle);
    if (found) {
      this.unreported = this.unreported?.from ? this.unreported : found;
      this.since = found.since;
      this.kicks = this.kicks.filter((kick) => kick.knownAt > found.since);
      this.jsIsCurrent = false;
    }
    return this.verdict(cycle);
  }

  private glance(time: number): Verdict | undefined {
    // The density is costly, so it is redrawn between verdicts only if the other evidence has moved the state.
    const { state, opponent } = this.standing;
    const differs = (other: typeof this.standing) => other.state !== state || other.opponent !== opponent;
    if (this.method === 'js' || !differs(this.decide(this.opinion()))) return undefined;
    const verdict = this.verdict(time);
    return differs(verdict) ? verdict : undefined;
  }

  verdict(cycle: number): Verdict {
    this.measureJs();
    const opinion = this.opinion();
    const { unknown } = opinion;
    this.gaveVerdict = true;
    this.standing = this.decide(opinion);
    // Dropped at the first doubt, it would hand the verdict to a rival that play has not yet earned it for.
    if (this.standing.state !== 'watching' && this.standing.opponent !== this.expect)
      this.judge?.dropExpectation?.();
    const chances = (this.standing.state === 'unknown' && opinion.likeness?.()) || opinion.chances;
    const nameOf = (profile: number) => this.library.profiles[profile].name;
    const js = this.shortcuts.statesOnly ? undefined : this.js?.();
    const order = [...chances.keys()].sort((a, b) => chances[b] - chances[a] || (js ? js[a] - js[b] : 0));
    const ranking = order.map((profile) => {
      const twins = this.judge?.twinsOf?.(profile).map(nameOf) ?? [];
      return {
        name: nameOf(profile),
        probability: rounded(chances[profile] * (1 - unknown)),
        js: js ? rounded(js[profile]) : null,
        ...(twins.length > 0 && { twins }),
      };
    });
    const like = (opinion.alike?.() ?? []).map(nameOf).filter((name) => name !== this.standing.opponent);
    return {
      event: 'verdict',
      cycle,
      ...this.standing,
      ranking,
      unknown: rounded(unknown),
      ...(like.length > 0 && { like }),
      kicks: this.kicks.length,
    };
  }

  private measureJs(): void {
    if (this.jsIsCurrent || this.method === 'shape') return;
    this.jsIsCurrent = true;
    const { divergencesFrom = (kicks) => this.library.divergencesFrom(kicks) } = this.shortcuts;
    const kicks = this.kicks.slice();
    this.js =
      this.judge && kicks.length >= LEAST_KICKS_FOR_JS ? lazy(() => divergencesFrom(kicks)) : undefined;
  }

  private opinion(): Opinion {
    const { judge, kicks, standing } = this;
    if (!judge) return { chances: new Float64Array(), unknown: 1, ready: true };
    if (this.shortcuts.statesOnly && judge.jsLeverage && standing.state !== 'watching') {
      const rough = judge.opinion(undefined, kicks.length);
      if (judge.jsLeverage * this.doubtInStanding(rough) < 1 - KEEP) return rough;
    }
    return judge.opinion(this.js?.(), kicks.length);
  }

  private doubtInStanding({ chances, unknown }: Opinion): number {
    const named = this.library.profiles.findIndex(({ name }) => name === this.standing.opponent);
    return 1 - (named < 0 ? unknown : chances[named] * (1 - unknown));
  }

  /** A state is harder to enter than to keep, so that the players are not told back and forth. */
  private decide({ chances, unknown, ready }: Opinion): typeof this.standing {
    const best = indexOfMax(chances);
    const name = this.library.profiles.at(best)?.name;
    const bar = (held: boolean) => (held ? KEEP : ENTER);
    if (ready && unknown > (this.method === 'js' ? 0.5 : bar(this.standing.state === 'unknown')))
      return { state: 'unknown', opponent: null };
    if (ready && name !== undefined && chances[best] * (1 - unknown) >= bar(this.standing.opponent === name))
      return { state: 'identified', opponent: name };
    return { state: 'watching', opponent: null };
  }
}
