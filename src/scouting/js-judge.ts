import { Density, quickJensenShannon } from '../similarity/density.ts';
import { kicksOf, type Kick } from './evidence.ts';
import type { Judge, Opinion } from './judge.ts';
import type { Library } from './library.ts';
import { indexOfMax, softmax } from './model/tally.ts';
import { spread } from './model/team-model.ts';

const MOST_OWN_MATCHES = 8;
const READY_KICKS = 20;

/** One of a profile's matches, and the density of all its others. */
interface HeldOut {
  kicks: Kick[];
  others: Density;
}

/** The paper's method: the nearest kick density wins, unless it is farther than that profile's own matches are. */
export class JsJudge implements Judge {
  private readonly heldOut = new Map<number, HeldOut[]>();
  private readonly reaches = new Map<string, number>();

  constructor(private readonly library: Library) {}

  addShape(): void {}

  addKick(): void {}

  review(): undefined {}

  opinion(js: readonly number[] | undefined, kicks: number): Opinion {
    const scores = new Float64Array(this.library.profiles.length);
    if (!js || kicks < READY_KICKS) return { chances: softmax(scores), unknown: 0, ready: false };
    // Differences in JS mean more as kicks come in, until the variation between matches takes over.
    const sharpness = 40 * (kicks / (kicks + 100));
    const chances = softmax(scores.map((_, profile) => -sharpness * js[profile]));
    const nearest = indexOfMax(chances);
    const excess = js[nearest] - this.reach(nearest, kicks);
    // Only a team beyond the reach is more likely unknown than not.
    return { chances, unknown: 1 / (1 + Math.exp(-100 * excess)), ready: true };
  }

  /** The farthest of a profile's own matches after so many kicks, interpolated between half-octaves of that number. */
  private reach(profile: number, kicks: number): number {
    const rung = 2 * Math.log2(kicks);
    const [below, above] = [Math.floor(rung), Math.ceil(rung)].map((each) =>
      this.reachAt(profile, Math.round(2 ** (each / 2))),
    );
    return below + (above - below) * (rung % 1);
  }

  private reachAt(profile: number, count: number): number {
    const key = `${profile} ${count}`;
    if (!this.reaches.has(key)) {
      const own = this.ownMatches(profile).map(({ kicks, others }) =>
        quickJensenShannon(new Density(kicks.slice(0, count)), others),
      );
      this.reaches.set(key, own.length > 0 ? Math.max(...own) : 1);
    }
    return this.reaches.get(key)!;
  }

  /** A profile of one match is held out half against half. */
  private ownMatches(profile: number): HeldOut[] {
    if (!this.heldOut.has(profile)) {
      let parts = spread(this.library.profiles[profile].matches, 50).map((match) => kicksOf([match]));
      if (parts.length === 1)
        parts = [parts[0].slice(0, parts[0].length / 2), parts[0].slice(parts[0].length / 2)];
      parts = parts.filter((part) => part.length >= READY_KICKS);
      const tested = parts.length > 1 ? spread(parts, MOST_OWN_MATCHES) : [];
      this.heldOut.set(
        profile,
        tested.map((kicks) => ({
          kicks,
          others: new Density(parts.filter((part) => part !== kicks).flat()),
        })),
      );
    }
    return this.heldOut.get(profile)!;
  }
}
