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

/** A profile of one match is held out half against half. */
function heldOutFrom({ matches }: Profile): HeldOut[] {
  let parts = spread(matches, 50).map((match) => kicksOf([match]));
  if (parts.length === 1)
    parts = [parts[0].slice(0, parts[0].length / 2), parts[0].slice(parts[0].length / 2)];
  parts = parts.filter((part) => part.length >= LEAST_KICKS);
  const tested = parts.length > 1 ? spread(parts, MOST_OWN_MATCHES) : [];
  return tested.map((kicks) => ({
    kicks,
    others: new Density(parts.filter((part) => part !== kicks).flat()),
  }));
}

/** How far, in JS, a profile's own matches lie from it. Worked out on demand, and kept. */
export class JsReach {
  private heldOut: HeldOut[] | undefined;
  private readonly reaches = new Map<number, number>();

  constructor(private readonly profile: Profile) {}

  /** The farthest of its matches after so many kicks, interpolated between half-octaves of that number. */
  after(kicks: number): number {
    const rung = 2 * Math.log2(kicks);
    const [below, above] = [Math.floor(rung), Math.ceil(rung)].map((each) =>
      this.reachAt(Math.round(2 ** (each / 2))),
    );
    return below + (above - below) * (rung % 1);
  }

  private reachAt(count: number): number {
    if (!this.reaches.has(count)) {
      const own = (this.heldOut ??= heldOutFrom(this.profile)).map(({ kicks, others }) =>
        quickJensenShannon(new Density(kicks.slice(0, count)), others),
      );
      this.reaches.set(count, own.length > 0 ? Math.max(...own) : 1);
    }
    return this.reaches.get(count)!;
  }
}
