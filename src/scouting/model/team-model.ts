import { kicksOf, type Kick, type MatchEvidence } from '../evidence.ts';
import { SHAPE_WIDTH } from '../shape-sample.ts';
import { CHANNELS, Play, SHAPE_INDEX } from './channels.ts';
import { habitSums } from './habits.ts';
import { misfit, signatureSums, supportOf, type ShapeSurface } from './signature.ts';
import { fitSurface, type Surface, widened } from './surface.ts';
import { USUAL_TEAM } from './usual-team.ts';

/** The shape samples in a usual match. */
const SAMPLES_A_MATCH = 400;

/** The mean `unsteadiness` of corpus and league. It stands in for the stretch that fitting their mean uses up. */
export const USUAL_UNSTEADINESS = 0.5;

/** How one profile plays. */
export interface TeamModel {
  /** One for each channel. */
  surfaces: Surface[];
  shape: ShapeSurface;
  /** The sums of its own play. */
  signature: Float64Array;
  habits: Float64Array;
  /** The mean misfit of stretches of its own play. */
  unsteadiness: number;
  /** The evidence behind it, in whole matches. */
  matches: number;
}

/** At most `most` items, evenly spread. */
export function spread<T>(items: readonly T[], most: number): T[] {
  const count = Math.min(items.length, most);
  return Array.from({ length: count }, (_, index) => items[Math.floor((index * items.length) / count)]);
}

/** The few coefficients of the kick surfaces are settled long before this many kicks. */
const MOST_KICKS = 50_000;

/** The play in some matches, with at most about `mostShapes` shape samples spread over all of them. */
export function playOf(
  matches: readonly MatchEvidence[],
  mostShapes = Infinity,
  kicks: readonly Kick[] = kicksOf(matches),
): Play {
  const samples = matches.reduce((count, { shapes }) => count + shapes.length / SHAPE_WIDTH, 0);
  const play = new Play(Math.ceil(Math.min(samples, mostShapes + 1)), Math.min(kicks.length, MOST_KICKS));
  const stride = Math.max(1, samples / mostShapes);
  let next = 0;
  for (const { shapes } of matches) {
    const count = shapes.length / SHAPE_WIDTH;
    for (; next < count; next += stride) play.addShape(shapes, Math.floor(next) * SHAPE_WIDTH);
    next -= count;
  }
  for (const kick of kicks.length > MOST_KICKS ? spread(kicks, MOST_KICKS) : kicks) play.addKick(kick);
  return play;
}

/** A profile's own play is looked at in at most this many stretches, each of about a quarter of a match. */
const [MOST_STRETCHES, STRETCH] = [12, SAMPLES_A_MATCH / 4];

const matchesIn = ({ shapes }: Play) => Math.max(0.1, shapes.count / SAMPLES_A_MATCH);

export function fitSurfaces(play: Play): Surface[] {
  const fitted = CHANNELS.map((channel, index) =>
    fitSurface(channel, play.channels[index], USUAL_TEAM.coefficients[index]),
  );
  // A surface fits the matches it was drawn from better than the next one, and the more so the fewer they are.
  return fitted.with(SHAPE_INDEX, widened(fitted[SHAPE_INDEX], 1 + 0.2 / matchesIn(play)));
}

export function fitTeam(play: Play): TeamModel {
  const { shapes } = play;
  const surfaces = fitSurfaces(play);
  const shape = { coefficients: surfaces[SHAPE_INDEX].coefficients, support: supportOf(shapes) };
  const parts = Math.max(1, Math.round(shapes.count / STRETCH));
  const edge = (part: number) => Math.floor((part * shapes.count) / parts);
  const stretches = spread([...Array(parts).keys()], MOST_STRETCHES).map((part) =>
    signatureSums(shape, shapes, edge(part), edge(part + 1)),
  );
  const signature = stretches.reduce((all, sums) => all.map((sum, entry) => sum + sums[entry]));
  const misfits = stretches.reduce((sum, sums) => sum + misfit(sums, signature), 0);
  return {
    surfaces,
    shape,
    signature,
    unsteadiness: (misfits + USUAL_UNSTEADINESS) / stretches.length,
    habits: habitSums(play),
    matches: matchesIn(play),
  };
}
