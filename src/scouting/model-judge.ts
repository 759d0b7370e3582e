import type { Kick } from './evidence.ts';
import type { Judge, Opinion, PlayBreak } from './judge.ts';
import type { Library } from './library.ts';
import { findChange, type Mark } from './model/change-point.ts';
import { Play, SHAPE_INDEX } from './model/channels.ts';
import { misfit, Signature, strangerProbability } from './model/misfit.ts';
import { indexOfMax, softmax, Tally } from './model/tally.ts';

/** Where a team kicks depends heavily on whom it plays, so a whole bit of JS counts for only this much. */
const JS_WEIGHT = 2;
const READY_SHAPES = 5;
/** A match with extra time has 80 marks. In a longer log, the oldest play stops counting. */
const MOST_MARKS = 81;
/** How sure the play before a break must be for the break to count as a change of tactic. */
const SURE_BEFORE = 0.8;
const [SURELY_KNOWN, SURELY_STRANGE] = [0.1, 0.95];

/** The default method: team shape, kick direction and length, and kick density, weighed together. */
export class ModelJudge implements Judge {
  private readonly play = new Play();
  private readonly tally: Tally;
  /** One for every review since the last break. */
  private marks: Mark[];
  /** The likeliest profile's signature of the play since that break, kept up as it comes. */
  private watched: { team: number; signature: Signature } | undefined;

  constructor(
    private readonly library: Library,
    private readonly useKicks = true,
  ) {
    this.tally = new Tally(library.fit.teams);
    this.marks = [{ cycle: 0, tally: this.tally.copy() }];
  }

  addShape(sample: Int16Array): void {
    this.play.addShape(sample);
  }

  addKick(kick: Kick): void {
    if (this.useKicks) this.play.addKick(kick);
  }

  review(cycle: number): PlayBreak | undefined {
    const { marks, library } = this;
    marks.push({ cycle, tally: this.tally.catchUp(this.play).copy() });
    if (marks.length > MOST_MARKS) return { since: this.forgetUpTo(20) };
    const found = findChange(marks, library.fit.weights);
    if (!found) return undefined;
    const wasKnown = this.strangenessBetween(found.from, 0, found.at) < 0.5;
    const strangeness = this.strangenessBetween(found.to, found.at, marks.length - 1);
    // A stranger, or a tired team, drifts towards other profiles without playing like any of them.
    if (strangeness > SURELY_KNOWN && !(wasKnown && strangeness > SURELY_STRANGE)) return undefined;
    const before = softmax(marks[found.at].tally.scoresSince(marks[0].tally, library.fit.weights));
    const from = wasKnown && before[found.from] > SURE_BEFORE ? library.profiles[found.from].name : undefined;
    return { since: this.forgetUpTo(found.at), from };
  }

  opinion(js: readonly number[] | undefined): Opinion {
    const { shapes } = this.play;
    const scores = this.tally.catchUp(this.play).scoresSince(this.marks[0].tally, this.library.fit.weights);
    js?.forEach((divergence, team) => (scores[team] -= JS_WEIGHT * divergence));
    const team = indexOfMax(scores);
    if (this.watched?.team !== team) this.watched = { team, signature: this.signature(team) };
    const { signature } = this.watched;
    signature.add(shapes, this.shapesAt(0) + signature.count, shapes.count);
    return {
      chances: softmax(scores),
      unknown: this.strangeness(team, signature),
      ready: signature.count >= READY_SHAPES,
    };
  }

  private signature(team: number): Signature {
    return new Signature(this.library.fit.teams[team].surfaces[SHAPE_INDEX]);
  }

  private strangeness(team: number, seen: Signature): number {
    const { teams, variances } = this.library.fit;
    return strangerProbability(misfit(seen, teams[team], variances), seen.count);
  }

  private strangenessBetween(team: number, fromMark: number, toMark: number): number {
    return this.strangeness(
      team,
      this.signature(team).add(this.play.shapes, this.shapesAt(fromMark), this.shapesAt(toMark)),
    );
  }

  private shapesAt(mark: number): number {
    return this.marks[mark].tally.counts[SHAPE_INDEX] | 0;
  }

  private forgetUpTo(mark: number): number {
    this.marks = this.marks.slice(mark);
    this.watched = undefined;
    return this.marks[0].cycle;
  }
}
