import { contours } from 'd3-contour';
import { clamp } from '../../soccer/angles.ts';
import { PITCH } from '../../soccer/geometry.ts';
import { Density, densityAt } from '../../similarity/density.ts';
import type { KickPoint } from '../../similarity/kernels.ts';
import { colourBar, shorten } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { diverging, GRASS, PAPER, sequential } from '../palette.ts';
import { PitchView } from '../pitch.ts';

// Cells of about a metre and a half, with a ring of them outside the lines so that contours run off the pitch.
const [COLUMNS, ROWS] = [72, 47];
const STEP_X = (2 * PITCH.halfLength) / (COLUMNS - 2);
const STEP_Y = (2 * PITCH.halfWidth) / (ROWS - 2);

/** In multiples of an even spread. The same for every team, so that maps can be compared by eye. */
const LEVELS = [0.25, 0.5, 1, 1.5, 2, 3, 4, 6];
const DIFFERENCES = [0.2, 0.5, 1, 2];

/** The density of the kicks' places, whatever their length, in multiples of an even spread over the pitch. */
export function placeDensity(kicks: readonly KickPoint[], smoothedAs?: number): number[] {
  // With every length 0, a slice of the density is in proportion to its integral over length.
  const flat = new Density(
    kicks.map(({ x, y }) => ({ x, y, length: 0 })),
    smoothedAs,
  );
  const points = new Float32Array(3 * COLUMNS * ROWS);
  for (let cell = 0; cell < COLUMNS * ROWS; cell++) {
    points[3 * cell] = ((cell % COLUMNS) + 0.5 - COLUMNS / 2) * STEP_X;
    points[3 * cell + 1] = (Math.floor(cell / COLUMNS) + 0.5 - ROWS / 2) * STEP_Y;
  }
  const values = [...densityAt(flat, points)];
  const total = values.reduce((sum, value) => sum + value, 0);
  return values.map((value) => (total > 0 ? (value * values.length) / total : 0));
}

function bands(pitch: PitchView, values: number[], levels: number[], colours: string[]): Markup[] {
  const inMetres = ([column, row]: number[]) => ({
    x: clamp((column - COLUMNS / 2) * STEP_X, -PITCH.halfLength, PITCH.halfLength),
    y: clamp((row - ROWS / 2) * STEP_Y, -PITCH.halfWidth, PITCH.halfWidth),
  });
  const shapes = contours().size([COLUMNS, ROWS]).thresholds(levels)(values);
  return shapes.map(({ coordinates }, index) => {
    const outline = coordinates.flat().map((ring) => `${pitch.path(ring.map(inMetres))}Z`);
    return svg`<path d="${outline}" fill="${colours[index]}" fill-rule="evenodd"/>`;
  });
}

/** Without `places`, the pitch is empty. */
export function drawDensity(label: string, places: number[], rightwards = true): Markup {
  const pitch = new PitchView();
  const colours = LEVELS.map((_, index) => sequential((index + 0.6) / (LEVELS.length - 0.4)));
  return pitch.draw(label, {
    under: places.length > 0 && bands(pitch, rightwards ? places : places.toReversed(), LEVELS, colours),
    over: pitch.attackArrow(rightwards),
    footer: colourBar(colours, '¼ ×', '6 × an even spread', pitch.width / 2 - 55, 14),
  });
}

interface NamedPlaces {
  name: string;
  places: number[];
}

/** The second team's regions are hatched as well as coloured, for print and for any eye. */
export function drawDifference(label: string, first: NamedPlaces, second: NamedPlaces): Markup {
  const pitch = new PitchView();
  const excess = (sign: number) => first.places.map((value, cell) => sign * (value - second.places[cell]));
  const colours = (sign: number) => DIFFERENCES.map((_, index) => diverging((sign * (index + 0.8)) / 4));
  const hatch = svg`<pattern id="hatch" width="6" height="6" patternUnits="userSpaceOnUse" patternTransform="rotate(45)"><path d="M0 0V6" stroke="${PAPER}" stroke-opacity=".7" stroke-width="1.6"/></pattern>`;
  return pitch.draw(label, {
    under: [
      hatch,
      bands(pitch, excess(1), DIFFERENCES, colours(1)),
      bands(pitch, excess(-1), DIFFERENCES, colours(-1)),
      bands(pitch, excess(-1), DIFFERENCES.slice(0, 1), ['url(#hatch)']),
    ],
    over: pitch.attackArrow(),
    footer: colourBar(
      [...colours(1).reverse(), GRASS, ...colours(-1)],
      shorten(first.name, 22),
      shorten(second.name, 22),
      pitch.width / 2,
      14,
    ),
  });
}
