import type { Kick } from './evidence.ts';
import type { Judge, Opinion, PlayBreak } from './judge.ts';
import { comparePlaces, type KickOff, type PlacesFit } from './kick-off.ts';
import type { Fit, Library } from './library.ts';
import { findChange, type Mark } from './model/change-point.ts';
import { DIRECTION_INDEX, Play, SHAPE_INDEX } from './model/channels.ts';
import { habitDistance, habitSums } from './model/habits.ts';
import { logPriors } from './model/priors.ts';
import { ScoreSums, softmax } from './model/score-sums.ts';
import { shapeDistance, signatureSums } from './model/signature.ts';
import { alikeInShape, otherShapeLogFactor, strangerProbability } from './model/stranger.ts';

// The weights and thresholds in this file were tuned on corpus and league.

/** Where a team kicks depends heavily on whom it plays, so a whole bit of JS counts for only this much. */
const JS_WEIGHT = 2.5;
/** A signature repeats much of what the shape channel has counted. */
const SIGNATURE_WEIGHT = 0.5;
/** What a difference in habits counts beside one in shape, and how sharply a stranger's ranking follows their sum. */
const [HABITS_IN_LIKENESS, LIKENESS_SHARPNESS] = [0.1, 10];
/** A match with extra time has 80 marks. In a longer log, the oldest play stops counting. */
const MOST_MARKS = 81;
/** How sure the play before a break must be for the break to count as a change of tactic. */
const SURE_BEFORE = 0.8;
const [SURELY_KNOWN, SURELY_STRANGE] = [0.1, 0.95];

/** The sums of all the evidence up to a cycle. */
interface FullMark extends Mark {
  /** One for each team. */
  signatures: Float64Array[];
  habits: Float64Array;
}

function minus(later: Float64Array, earlier: Float64Array): Float64Array {
  return later.map((sum, entry) => sum - earlier[entry]);
}

/** The default method: kick-off places, team shape, kick direction and length, and kick density, weighed together. */
export class ModelJudge implements Judge {
  readonly jsLeverage = Math.exp(JS_WEIGHT);
  private readonly fit: Fit;
  private readonly play = new Play();
  private readonly sums: Omit<FullMark, 'cycle'>;
  /** One for every review since the last break. */
  private marks: FullMark[];
  private kickOffs: readonly KickOff[] = [];
  private places: PlacesFit[];
  /** Earlier places belonged to a known tactic that the team has given up. */
  private placesSince = 0;
  /** The team that the user expects, until play contradicts that. */
  private expected: number | undefined;
  /** For each team, the profile whose name it goes by. */
  private readonly heads: number[];

  constructor(
    private readonly library: Library,
    private readonly useKicks: boolean,
    expectedProfile: number,
  ) {
    this.fit = library.fit;
    const { teams } = this.fit;
    this.sums = {
      scoreSums: new ScoreSums(teams),
      signatures: teams.map(({ shape }) => signatureSums(shape, this.play.shapes, 0, 0)),
      habits: habitSums(this.play),
    };
    this.marks = [this.mark(0)];
    this.places = teams.map(() => 'open');
    this.heads = teams.map(
      ({ profiles }) => profiles.find((each) => each === expectedProfile) ?? profiles[0],
    );
    if (expectedProfile >= 0) this.expected = this.heads.indexOf(expectedProfile);
  }

  addShape(sample: Int16Array): void {
    this.play.addShape(sample);
  }

  addKick(kick: Kick): void {
    if (this.useKicks) this.play.addKick(kick);
  }

  setKickOffs(kickOffs: readonly KickOff[]): void {
    this.kickOffs = kickOffs;
    const recent = kickOffs.filter(({ cycle }) => cycle >= this.placesSince);
    this.places = this.fit.teams.map(({ places }) => comparePlaces(recent, places));
  }

  dropExpectation(): void {
    this.expected = undefined;
  }

  twinsOf(profile: number): number[] {
    return this.fit.teams[this.heads.indexOf(profile)]?.profiles.filter((each) => each !== profile) ?? [];
  }

  review(cycle: number): PlayBreak | undefined {
    const { marks } = this;
    const { weights } = this.fit;
    marks.push(this.mark(cycle));
    if (marks.length > MOST_MARKS) return { since: this.forgetUpTo(20) };
    const found = findChange(marks, weights);
    if (!found) return undefined;
    const [first, split, last] = [marks[0], marks[found.at], marks[marks.length - 1]];
    const earlier = this.strangenessBetween(found.from, first, split, this.places[found.from]);
    const wasKnown = earlier.inAll < 0.5;
    const later = this.strangenessBetween(found.to, split, last, wasKnown ? 'open' : this.places[found.to]);
    // A stranger, a relative or a tired team drifts towards other profiles without playing like any of them.
    if (!wasKnown && earlier.inShape < 0.5) return undefined;
    if (later.inAll > SURELY_KNOWN && !(wasKnown && later.inShape > SURELY_STRANGE)) return undefined;
    if (wasKnown) this.placesSince = split.cycle;
    const before = softmax(split.scoreSums.scoresSince(first.scoreSums, weights));
    const sure = wasKnown && before[found.from] > SURE_BEFORE;
    const from = sure ? this.library.profiles[this.heads[found.from]].name : undefined;
    return { since: this.forgetUpTo(found.at), from };
  }

  opinion(js: readonly number[] | undefined): Opinion {
    const { places, expected, heads } = this;
    const { teams, weights } = this.fit;
    const [first] = this.marks;
    this.catchUp();
    const since = first.cycle === 0 ? (sums: Float64Array) => sums : minus;
    const signatures = this.sums.signatures.map((sums, team) => since(sums, first.signatures[team]));
    const habits = since(this.sums.habits, first.habits);
    const otherShape = teams.map((team, index) => otherShapeLogFactor(signatures[index], team));
    const priors = logPriors(places, expected);
    const scores = this.sums.scoreSums.scoresSince(first.scoreSums, weights);
    for (let team = 0; team < teams.length; team++)
      scores[team] +=
        priors[team] - SIGNATURE_WEIGHT * otherShape[team] - JS_WEIGHT * (js?.[heads[team]] ?? 0);
    const known = softmax(scores).map((chance, team) => {
      const fit = team === expected && places[team] !== 'same' ? 'expected' : places[team];
      return chance * (1 - strangerProbability(teams[team], fit, otherShape[team], habits));
    });
    const total = known.reduce((sum, chance) => sum + chance, Number.MIN_VALUE);
    const likeness = () =>
      Float64Array.from(teams, (team, index) => {
        const kicking = habitDistance(habits, team.habits, team.matches);
        return -LIKENESS_SHARPNESS * (shapeDistance(signatures[index]) + HABITS_IN_LIKENESS * kicking);
      });
    return {
      chances: this.byProfile(known.map((chance) => chance / total)),
      unknown: Math.max(0, 1 - total),
      ready: true,
      likeness: () => this.byProfile(softmax(likeness())),
      alike: () => alikeInShape(signatures).flatMap((team) => teams[team].profiles),
    };
  }

  private byProfile(byTeam: Float64Array): Float64Array {
    const chances = new Float64Array(this.library.profiles.length);
    this.heads.forEach((profile, team) => (chances[profile] = byTeam[team]));
    return chances;
  }

  private catchUp(): void {
    const { play } = this;
    const { scoreSums, signatures, habits } = this.sums;
    const counted = scoreSums.counts[SHAPE_INDEX] | 0;
    this.fit.teams.forEach(({ shape }, team) =>
      signatureSums(shape, play.shapes, counted, play.shapes.count, signatures[team]),
    );
    habitSums(play, scoreSums.counts[DIRECTION_INDEX] | 0, habits);
    scoreSums.catchUp(play);
  }

  private mark(cycle: number): FullMark {
    this.catchUp();
    const { scoreSums, signatures, habits } = this.sums;
    const copies = signatures.map((sums) => sums.slice());
    return { cycle, scoreSums: scoreSums.copy(), signatures: copies, habits: habits.slice() };
  }

  private strangenessBetween(team: number, from: FullMark, to: FullMark, places: PlacesFit) {
    const model = this.fit.teams[team];
    const otherShape = otherShapeLogFactor(minus(to.signatures[team], from.signatures[team]), model);
    return {
      inShape: strangerProbability(model, places, otherShape),
      inAll: strangerProbability(model, places, otherShape, minus(to.habits, from.habits)),
    };
  }

  private forgetUpTo(mark: number): number {
    this.marks = this.marks.slice(mark);
    this.dropExpectation();
    this.setKickOffs(this.kickOffs);
    return this.marks[0].cycle;
  }
}
