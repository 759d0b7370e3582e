import { kicksOf, type Kick, type MatchEvidence } from '../evidence.ts';
import { SHAPE_WIDTH } from '../shape-sample.ts';
import { CHANNELS, Play, SHAPE_INDEX } from './channels.ts';
import { Signature, type OwnSignature } from './misfit.ts';
import { fitSurface, type Surface, widened } from './surface.ts';

/** The shape samples in a usual match. */
const SAMPLES_A_MATCH = 400;

/** How one profile plays: a surface for each channel. */
export interface TeamModel extends OwnSignature {
  surfaces: Surface[];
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

export function fitTeam({ channels, shapes }: Play): TeamModel {
  const matches = Math.max(0.1, shapes.count / SAMPLES_A_MATCH);
  const fitted = CHANNELS.map((channel, index) => fitSurface(channel, channels[index]));
  const signature = new Signature(fitted[SHAPE_INDEX])
    .add(shapes, 0, shapes.count, Math.ceil(shapes.count / 1000))
    .means();
  // A surface fits the matches it was drawn from better than the next one, and the more so the fewer they are.
  return {
    surfaces: fitted.with(SHAPE_INDEX, widened(fitted[SHAPE_INDEX], 1 + 0.2 / matches)),
    signature,
    matches,
  };
}
