import { Density, quickJensenShannon } from '../similarity/density.ts';
import { byText, distinctMatches, kickCount, kicksOf, type Kick, type Profile } from './evidence.ts';
import { JsReach } from './js-reach.ts';
import { placesOf, type KickOff } from './kick-off.ts';
import { calibrate } from './model/calibration.ts';
import { fitTeam, playOf, type TeamModel } from './model/team-model.ts';
import { groupTwins } from './model/twins.ts';

/** Bound the start-up time. Samples from more matches help; more samples from the same matches hardly do. */
const MOST_SHAPES_A_PROFILE = 8000;
const MOST_SHAPES = 80_000;

/** One profile, or several that cannot be told apart. */
export interface KnownTeam extends TeamModel {
  /** Their indexes in the library. The team goes by the first one's name. */
  profiles: number[];
  places: KickOff[];
}

/** Everything that is fitted from a set of profiles. */
export interface Fit {
  teams: KnownTeam[];
  /** What each channel's evidence counts for. */
  weights: number[];
  /** By profile, prepared. */
  densities: Density[];
}

interface LibraryOptions {
  /** A library whose work on the very same profile objects need not be done again. */
  reuse?: Library;
  /** The `fit` of an earlier library of equal profiles. */
  fit?: Fit;
  /** Gets a fit that was not given, once it is made. */
  onFit?: (fit: Fit) => void;
  /** Leaves the work to `fitSome`, for a caller who has a server to answer meanwhile. */
  deferred?: boolean;
}

/** In order of name. Those with no kick have nothing to compare, and are left out. */
function comparable(profiles: readonly Profile[]): Profile[] {
  return profiles.filter(({ matches }) => kickCount(matches) > 0).sort((a, b) => byText(a.name, b.name));
}

const shapesEach = (profiles: readonly Profile[]) =>
  Math.max(400, Math.min(MOST_SHAPES_A_PROFILE, MOST_SHAPES / profiles.length));

/** The names of the profiles that a library would count as one team, without the rest of its work. */
export function twinsAmong(stored: readonly Profile[]): string[][] {
  const profiles = comparable(stored);
  const steps = groupTwins(profiles, (index) =>
    fitTeam(playOf(profiles[index].matches, shapesEach(profiles))),
  );
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value
    .filter((group) => group.length > 1)
    .map((group) => group.map((index) => profiles[index].name));
}

/** The stored profiles, made ready for identification. One library serves any number of scouts. */
export class Library {
  readonly profiles: readonly Profile[];
  readonly densities: Density[] = [];
  readonly reaches: JsReach[];
  private readonly models: TeamModel[] = [];
  private readonly steps: Generator<void, Fit>;
  private result: Fit | undefined;

  constructor(profiles: readonly Profile[], options: LibraryOptions = {}) {
    this.profiles = comparable(profiles);
    const { reuse } = options;
    this.reaches = this.profiles.map(
      (profile) => reuse?.reaches[reuse.profiles.indexOf(profile)] ?? new JsReach(profile),
    );
    this.steps = this.work(options);
    if (!options.deferred || this.profiles.length === 0) this.complete();
  }

  get fitted(): boolean {
    return this.result !== undefined;
  }

  /** Finishes the fitting, if any is left. */
  get fit(): Fit {
    return this.complete();
  }

  /** Each profile's JS from some kicks. */
  divergencesFrom(kicks: readonly Kick[]): number[] {
    const live = new Density(kicks);
    return this.densities.map((stored) => quickJensenShannon(live, stored));
  }

  /** Does about one profile's worth of the fitting. */
  fitSome(): void {
    if (this.fitted) return;
    const { done, value } = this.steps.next();
    // A generator that has thrown ends without a value.
    if (done && !value) throw new Error('the profiles could not be fitted');
    if (done) this.result = value;
  }

  private complete(): Fit {
    while (!this.result) this.fitSome();
    return this.result;
  }

  private *work({ reuse, fit, onFit }: LibraryOptions): Generator<void, Fit> {
    const { profiles, densities, models } = this;
    if (fit) {
      // A stored fit has each density's fields, but not its class.
      for (const density of fit.densities)
        densities.push(Object.setPrototypeOf(density, Density.prototype) as Density);
      return fit;
    }
    const mostShapes = shapesEach(profiles);
    for (const [index, profile] of profiles.entries()) {
      const earlier = reuse?.profiles.indexOf(profile) ?? -1;
      if (reuse?.models[earlier]) {
        [densities[index], models[index]] = [reuse.densities[earlier], reuse.models[earlier]];
        continue;
      }
      const kicks = kicksOf(profile.matches);
      densities[index] = new Density(kicks);
      densities[index].prepare();
      models[index] = fitTeam(playOf(profile.matches, mostShapes, kicks));
      yield;
    }
    const teams: KnownTeam[] = [];
    const matchesByTeam = [];
    for (const group of yield* groupTwins(profiles, (index) => models[index])) {
      yield;
      const all = group.flatMap((index) => profiles[index].matches);
      const matches = group.length > 1 ? distinctMatches(all) : all;
      const model = group.length > 1 ? fitTeam(playOf(matches, mostShapes)) : models[group[0]];
      teams.push({ ...model, profiles: group, places: placesOf(matches) });
      matchesByTeam.push(matches);
    }
    const weights = yield* calibrate(matchesByTeam, teams, mostShapes);
    const fitted = { teams, weights, densities };
    onFit?.(fitted);
    return fitted;
  }
}
