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

function fitProfiles(profiles: readonly Profile[]): Fit {
  const mostShapes = Math.max(400, Math.min(MOST_SHAPES_A_PROFILE, MOST_SHAPES / profiles.length));
  const teams = profiles.map(({ matches }) => fitTeam(matches, mostShapes));
  return { teams, ...calibrate(profiles, teams, mostShapes) };
}

/** The stored profiles, made ready for identification. One library serves any number of scouts. */
export class Library {
  /** In order of name. Those with no kick have nothing to compare, and are left out. */
  readonly profiles: readonly Profile[];
  readonly densities: readonly Density[];
  readonly fit: Fit;

  constructor(profiles: readonly Profile[]) {
    this.profiles = profiles
      .filter(({ matches }) => kickCount(matches) > 0)
      .sort((a, b) => byText(a.name, b.name));
    this.densities = this.profiles.map(({ matches }) => new Density(kicksOf(matches)));
    for (const density of this.densities) density.prepare();
    this.fit = fitProfiles(this.profiles);
  }
}
