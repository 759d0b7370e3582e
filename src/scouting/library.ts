import { Density } from '../similarity/density.ts';
import { byText, kickCount, kicksOf, type Profile } from './evidence.ts';
import { calibrate, type Calibration } from './model/calibration.ts';
import { fitTeam, type TeamModel } from './model/team-model.ts';

/** Bound the start-up time. Samples from more matches help; more samples from the same matches hardly do. */
const MOST_SHAPES_A_PROFILE = 8000;
const MOST_SHAPES = 80_000;

/** Everything that is fitted from a set of profiles. */
export interface Fit extends Calibration {
  teams: TeamModel[];
}

/** The stored profiles, made ready for identification. One library serves any number of scouts. */
export class Library {
  /** In order of name. Those with no kick have nothing to compare, and are left out. */
  readonly profiles: readonly Profile[];
  readonly densities: readonly Density[];
  readonly fit: Fit;

  /** `reuse` is a library whose work on the very same profile objects need not be done again. */
  constructor(profiles: readonly Profile[], { reuse }: { reuse?: Library } = {}) {
    this.profiles = profiles
      .filter(({ matches }) => kickCount(matches) > 0)
      .sort((a, b) => byText(a.name, b.name));
    const earlier = this.profiles.map((profile) => reuse?.profiles.indexOf(profile) ?? -1);
    this.densities = this.profiles.map(
      ({ matches }, index) => reuse?.densities[earlier[index]] ?? new Density(kicksOf(matches)),
    );
    for (const density of this.densities) density.prepare();
    const mostShapes = Math.max(400, Math.min(MOST_SHAPES_A_PROFILE, MOST_SHAPES / this.profiles.length));
    const teams = this.profiles.map(
      ({ matches }, index) => reuse?.fit.teams[earlier[index]] ?? fitTeam(matches, mostShapes),
    );
    this.fit = { teams, ...calibrate(this.profiles, teams, mostShapes) };
  }
}
