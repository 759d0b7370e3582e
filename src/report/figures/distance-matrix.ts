import { extent, mean, minIndex, range } from 'd3-array';
import { formatDistance, type Metric } from '../../similarity/metrics.ts';
import { colourBar, COMPACT, drawing, HALF, shorten, textWidth, WIDE } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { INK, inkOn, MUTED, sequential } from '../palette.ts';

/** A cell for each pair of more teams would make a page of many megabytes. */
export const MOST_ROWS = 100;
const MOST_WITH_TIPS = 32;

/** Beyond this many teams, half a page is too narrow for their names. */
export const FEW_TEAMS = 10;

export interface Distances {
  metric: Metric;
  names: readonly string[];
  matrix: readonly (readonly number[])[];
}

/** Names take up to two fifths of a drawing's width. */
export function labelsOf(names: readonly string[], width: number): { labels: string[]; room: number } {
  const labels = names.map((name) => shorten(name, Math.min(40, Math.round(width / 20))));
  return { labels, room: Math.max(...labels.map(textWidth)) + 12 };
}

/** Takes neighbours in `order` together, each block at its teams' mean distance from another. */
function inBlocks({ metric, names, matrix }: Distances, order: readonly number[]): Distances {
  const size = Math.ceil((2 * order.length) / MOST_ROWS);
  const blocks = range(0, order.length, size).map((start) => order.slice(start, start + size));
  return {
    metric,
    names: blocks.map(([first, ...rest]) => `${shorten(names[first])} +${rest.length}`),
    matrix: blocks.map((rows) =>
      blocks.map((columns) => mean(rows, (i) => mean(columns, (j) => matrix[i][j]))!),
    ),
  };
}

/** The narrowest cells that hold a slanted name above them, and two digits. */
const ROOM_FOR = { name: 15, digits: 18 };

/** From the least distance, 0, to the largest, 1. Near pairs get most of the colours, so that families stand out. */
const likenessAt = (share: number) => (1 - share) ** 2;

/** The cells' figures: in full where there is room, and otherwise as two digits of a unit that the key gives. */
function figuresFor(metric: Metric, largest: number, cell: number) {
  if (cell >= 7.6 * formatDistance(metric, largest).length + 4)
    return { figureOf: (distance: number) => formatDistance(metric, distance) };
  if (cell < ROOM_FOR.digits) return {};
  const unit = Number(`1e${Math.floor(Math.log10(largest)) - 1}`);
  return { figureOf: (distance: number) => String(Math.round(distance / unit)), unit };
}

/** Rows and columns follow `order`, so that families show as blocks. Where names do not fit above, numbers do. */
export function drawMatrix(
  distances: Distances,
  order: readonly number[],
  width = order.length > FEW_TEAMS ? WIDE : HALF,
): Markup {
  if (order.length > MOST_ROWS) {
    const blocks = inBlocks(distances, order);
    return drawMatrix(blocks, [...blocks.names.keys()], width);
  }
  const { metric, names, matrix } = distances;
  const { labels, room } = labelsOf(names, width);
  const named = width > COMPACT && (width - 1.5 * room) / order.length >= ROOM_FOR.name;
  const [left, top] = named ? [room, 0.87 * room + 10] : [room + 22, 22];
  const cell = Math.min(64, (width - left - (named ? room / 2 - 10 : 4)) / order.length);
  const height = Math.max(17, Math.min(cell, 720 / order.length));
  const apart = order.flatMap((i) => order.flatMap((j) => (i === j ? [] : matrix[i][j])));
  const [least = 0, largest = 0] = extent(apart);
  const { figureOf, unit } = figuresFor(metric, largest || 1, cell);
  const cells = order.map((i, row) => {
    const nearest = minIndex(order, (j) => (i === j ? Infinity : matrix[i][j]));
    return order.map((j, column) => {
      if (i === j) return false;
      const likeness = likenessAt((matrix[i][j] - least) / (largest - least || 1));
      const [x, y] = [left + column * cell, top + row * height];
      const tip =
        order.length <= MOST_WITH_TIPS &&
        svg`<title>${names[i]} and ${names[j]}: ${formatDistance(metric, matrix[i][j])}</title>`;
      const bold = column === nearest && svg` font-weight="700" text-decoration="underline"`;
      return [
        svg`<rect x="${x}" y="${y}" width="${cell - Math.min(1, cell / 12)}" height="${height - 1}" fill="${sequential(likeness)}">${tip}</rect>`,
        figureOf &&
          svg`<text x="${x + cell / 2}" y="${y + height / 2 + 4}" fill="${inkOn(likeness)}"${bold}>${figureOf(matrix[i][j])}</text>`,
      ];
    });
  });
  const every = cell >= ROOM_FOR.digits ? 1 : 5 * Math.ceil(4 / cell);
  const heads = order.map((i, at) => {
    const [x, y] = [left + (at + 0.5) * cell, top + (at + 0.5) * height + 4];
    const name = svg`<text x="${room - 8}" y="${y}" text-anchor="end" fill="${INK}">${labels[i]}</text>`;
    if (named)
      return svg`${name}<text transform="translate(${x + 3} ${top - 6}) rotate(-60)" fill="${INK}">${labels[i]}</text>`;
    const above = (at + 1) % every === 0 && svg`<text x="${x}" y="${top - 7}">${at + 1}</text>`;
    return svg`${name}<g text-anchor="middle" font-size="12"><text x="${left - 14}" y="${y}">${at + 1}</text>${above}</g>`;
  });
  const colours = Array.from({ length: 16 }, (_, step) => sequential(likenessAt(step / 15)));
  const bottom = top + order.length * height;
  const [low, high] = [least, largest].map((distance) => formatDistance(metric, distance));
  return drawing(width, bottom + (unit ? 56 : 36), `${metric.toUpperCase()} between all pairs`, [
    svg`<g text-anchor="middle" font-size="12">${cells}</g><g fill="${MUTED}">${heads}</g>`,
    colourBar(colours, low, high, width / 2, bottom + 20),
    unit &&
      svg`<text x="${width / 2}" y="${bottom + 46}" text-anchor="middle" fill="${MUTED}">figures are in units of ${String(unit)}</text>`,
  ]);
}
