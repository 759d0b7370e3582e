import { Density } from '../similarity/density.ts';
import { byText, kickCount, kicksOf, type Profile } from './evidence.ts';
import { JsReach } from './js-reach.ts';
import { calibrate, type Calibration } from './model/calibration.ts';
import { fitTeam, playOf, type TeamModel } from './model/team-model.ts';

/** Bound the start-up time. Samples from more matches help; more samples from the same matches hardly do. */
const MOST_SHAPES_A_PROFILE = 8000;
const MOST_SHAPES = 80_000;

/** Everything that is fitted from a set of profiles. */
export interface Fit extends Calibration {
  teams: TeamModel[];
}

interface Shortcuts {
  /** A library whose work on the very same profile objects need not be done again. */
  reuse?: Library;
  /** The `fit` of an earlier library of equal profiles. */
  fit?: Fit;
}

/** The stored profiles, made ready for identification. One library serves any number of scouts. */
export class Library {
  /** In order of name. Those with no kick have nothing to compare, and are left out. */
  readonly profiles: readonly Profile[];
  readonly densities: Density[] = [];
  readonly fit: Fit;
  readonly reach: JsReach;

  constructor(profiles: readonly Profile[], { reuse, fit }: Shortcuts = {}) {
    this.profiles = profiles
      .filter(({ matches }) => kickCount(matches) > 0)
      .sort((a, b) => byText(a.name, b.name));
    this.reach = new JsReach(this.profiles);
    const mostShapes = Math.max(400, Math.min(MOST_SHAPES_A_PROFILE, MOST_SHAPES / this.profiles.length));
    const teams = this.profiles.map((profile, index) => {
      const earlier = reuse?.profiles.indexOf(profile) ?? -1;
      if (reuse && earlier >= 0) {
        this.densities.push(reuse.densities[earlier]);
        return reuse.fit.teams[earlier];
      }
      const kicks = kicksOf(profile.matches);
      this.densities.push(new Density(kicks));
      this.densities[index].prepare();
      return fit?.teams[index] ?? fitTeam(playOf(profile.matches, mostShapes, kicks));
    });
    this.fit = fit ?? { teams, ...calibrate(this.profiles, teams, mostShapes) };
  }
}
