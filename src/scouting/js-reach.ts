import { Density, quickJensenShannon } from '../similarity/density.ts';
import { kicksOf, type Kick, type Profile } from './evidence.ts';
import { spread } from './model/team-model.ts';

const MOST_OWN_MATCHES = 8;
/** Fewer kicks than this say nothing by their density. */
export const LEAST_KICKS = 20;

/** One of a profile's matches, and the density of all its others. */
interface HeldOut {
  kicks: Kick[];
  others: Density;
}

/** How far, in JS, each profile's own matches lie from it. Worked out on demand, and kept. */
export class JsReach {
  private readonly heldOut = new Map<number, HeldOut[]>();
  private readonly reaches = new Map<string, number>();

  constructor(private readonly profiles: readonly Profile[]) {}

  /** The farthest of a profile's own matches after so many kicks, interpolated between half-octaves of that number. */
  after(profile: number, kicks: number): number {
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
      let parts = spread(this.profiles[profile].matches, 50).map((match) => kicksOf([match]));
      if (parts.length === 1)
        parts = [parts[0].slice(0, parts[0].length / 2), parts[0].slice(parts[0].length / 2)];
      parts = parts.filter((part) => part.length >= LEAST_KICKS);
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
