import type { Kick } from './evidence.ts';
import type { Judge, Opinion, PlayBreak } from './judge.ts';
import type { Library } from './library.ts';
import { findChange, type Mark } from './model/change-point.ts';
import {
  DIRECTION_INDEX,
  directionRow,
  isChosen,
  LENGTH_INDEX,
  lengthRow,
  SHAPE_INDEX,
  shapeRow,
} from './model/channels.ts';
import { misfit, Signature, strangerProbability } from './model/misfit.ts';
import type { Row } from './model/surface.ts';
import { indexOfMax, softmax, Tally } from './model/tally.ts';

/** Where a team kicks depends heavily on whom it plays, so a whole bit of JS counts for only this much. */
const JS_WEIGHT = 2;
const READY_SHAPES = 5;
/** A match with extra time has 80 marks. In a longer log, the oldest play stops counting. */
const MOST_MARKS = 81;

/** The default method: team shape, kick direction and length, and kick density, weighed together. */
export class ModelJudge implements Judge {
  private readonly tally: Tally;
  private marks: Mark[];
  /** The shape rows since the first mark. */
  private shapes: Row[] = [];
  /** The likeliest profile's signature of those rows, kept up as they come. */
  private watched: { team: number; signature: Signature } | undefined;

  constructor(
    private readonly library: Library,
    private readonly useKicks = true,
  ) {
    this.tally = new Tally(library.fit.teams);
    this.marks = [{ cycle: 0, tally: this.tally.copy() }];
  }

  addShape(sample: Int16Array): void {
    const row = shapeRow(sample);
    this.shapes.push(row);
    this.tally.add(SHAPE_INDEX, row);
  }

  addKick(kick: Kick): void {
    if (!this.useKicks || !isChosen(kick)) return;
    this.tally.add(DIRECTION_INDEX, directionRow(kick));
    this.tally.add(LENGTH_INDEX, lengthRow(kick));
  }

  review(cycle: number): PlayBreak | undefined {
    this.marks.push({ cycle, tally: this.tally.copy() });
    if (this.marks.length > MOST_MARKS) return { since: this.forgetUpTo(20) };
    const found = findChange(this.marks, this.library.fit.weights);
    if (!found) return undefined;
    const split = this.shapesBefore(found.at);
    const wasKnown =
      this.strangeness(found.from, this.signature(found.from).add(this.shapes.slice(0, split))) < 0.5;
    const isKnown = this.strangeness(found.to, this.signature(found.to).add(this.shapes.slice(split))) < 0.5;
    // A stranger drifts between its nearest profiles without changing at all.
    if (!wasKnown && !isKnown) return undefined;
    const { fit, profiles } = this.library;
    const before = softmax(this.marks[found.at].tally.scoresSince(this.marks[0].tally, fit.weights));
    const from = wasKnown && before[found.from] > 0.8 ? profiles[found.from].name : undefined;
    return { since: this.forgetUpTo(found.at), from };
  }

  opinion(js: readonly number[] | undefined): Opinion {
    const scores = this.tally.scoresSince(this.marks[0].tally, this.library.fit.weights);
    if (this.useKicks) js?.forEach((divergence, team) => (scores[team] -= JS_WEIGHT * divergence));
    const team = indexOfMax(scores);
    if (this.watched?.team !== team) this.watched = { team, signature: this.signature(team) };
    const { signature } = this.watched;
    signature.add(this.shapes.slice(signature.count));
    return {
      chances: softmax(scores),
      unknown: this.strangeness(team, signature),
      ready: this.shapes.length >= READY_SHAPES,
    };
  }

  private signature(team: number): Signature {
    return new Signature(this.library.fit.teams[team].surfaces[SHAPE_INDEX]);
  }

  private strangeness(team: number, seen: Signature): number {
    const { teams, variances } = this.library.fit;
    return strangerProbability(misfit(seen, teams[team], variances), seen.count);
  }

  private shapesBefore(mark: number): number {
    return this.marks[mark].tally.counts[SHAPE_INDEX] - this.marks[0].tally.counts[SHAPE_INDEX];
  }

  private forgetUpTo(mark: number): number {
    this.shapes = this.shapes.slice(this.shapesBefore(mark));
    this.marks = this.marks.slice(mark);
    this.watched = undefined;
    return this.marks[0].cycle;
  }
}
