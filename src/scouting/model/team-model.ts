import { kicksOf, type MatchEvidence } from '../evidence.ts';
import { SHAPE_WIDTH } from '../shape-sample.ts';
import { CHANNELS, directionRow, isChosen, lengthRow, SHAPE_INDEX, shapeRow } from './channels.ts';
import { Signature, type OwnSignature } from './misfit.ts';
import { fitSurface, type Row, type Surface } from './surface.ts';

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

/** The rows of each channel, with at most about `mostShapes` shape samples spread over all the matches. */
export function channelRows(matches: readonly MatchEvidence[], mostShapes = Infinity): Row[][] {
  const stride = Math.max(1, shapeCount(matches) / mostShapes);
  const shapes: Row[] = [];
  let next = 0;
  for (const { shapes: packed } of matches) {
    const count = packed.length / SHAPE_WIDTH;
    for (; next < count; next += stride) {
      const at = Math.floor(next) * SHAPE_WIDTH;
      shapes.push(shapeRow(packed.subarray(at, at + SHAPE_WIDTH)));
    }
    next -= count;
  }
  // The few coefficients of the kick surfaces are settled long before a hundred matches.
  const kicks = kicksOf(spread(matches, 100)).filter(isChosen);
  return [shapes, kicks.map(directionRow), kicks.map(lengthRow)];
}

function shapeCount(matches: readonly MatchEvidence[]): number {
  return matches.reduce((count, { shapes }) => count + shapes.length / SHAPE_WIDTH, 0);
}

export function fitTeam(matches: readonly MatchEvidence[], mostShapes: number): TeamModel {
  const rows = channelRows(matches, mostShapes);
  const worth = Math.max(0.1, rows[SHAPE_INDEX].length / SAMPLES_A_MATCH);
  const fitted = CHANNELS.map((channel, index) => fitSurface(channel, rows[index]));
  // A surface fits the matches it was drawn from better than the next one, and the more so the fewer they are.
  const surfaces = fitted.with(SHAPE_INDEX, widened(fitted[SHAPE_INDEX], 1 + 0.2 / worth));
  const signature = new Signature(fitted[SHAPE_INDEX]).add(spread(rows[SHAPE_INDEX], 1000)).means();
  return { surfaces, signature, matches: worth };
}

function widened({ coefficients, inverseScales, logScale }: Surface, factor: number): Surface {
  return {
    coefficients,
    inverseScales: inverseScales.map((inverse) => inverse / factor),
    logScale: logScale + inverseScales.length * Math.log(factor),
  };
}
