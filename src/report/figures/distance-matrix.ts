import { mean, range } from 'd3-array';
import { formatDistance, type Metric } from '../../similarity/metrics.ts';
import { colourBar, drawing, shorten, textWidth } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { INK, sequential } from '../palette.ts';

const LONGEST_NAME = 40;
/** A cell for each pair of more teams would make a page of many megabytes. */
export const MOST_ROWS = 100;

export interface Distances {
  metric: Metric;
  names: readonly string[];
  matrix: readonly (readonly number[])[];
}

export function labelsOf(names: readonly string[]): { labels: string[]; room: number } {
  const labels = names.map((name) => shorten(name, LONGEST_NAME));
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

/** Rows and columns follow `order`. Darker is more alike, so that families show as blocks. */
export function drawMatrix(distances: Distances, order: readonly number[]): Markup {
  if (order.length > MOST_ROWS) {
    const blocks = inBlocks(distances, order);
    return drawMatrix(blocks, [...blocks.names.keys()]);
  }
  const { metric, names, matrix } = distances;
  const { labels, room } = labelsOf(names);
  const cell = Math.max(16, Math.min(64, 460 / order.length));
  const side = cell * order.length;
  const [left, top] = [room, 0.72 * room + 10];
  const largest = Math.max(...matrix.map((row) => Math.max(...row))) || 1;
  const cells = order.map((i, row) =>
    order.map((j, column) => {
      if (i === j) return false;
      const likeness = 1 - matrix[i][j] / largest;
      const [x, y] = [left + column * cell, top + row * cell];
      const text = formatDistance(metric, matrix[i][j]);
      return [
        svg`<rect x="${x}" y="${y}" width="${cell - 1}" height="${cell - 1}" fill="${sequential(likeness)}">${order.length <= 30 && svg`<title>${names[i]} and ${names[j]}: ${text}</title>`}</rect>`,
        cell >= 7 * text.length &&
          svg`<text x="${x + cell / 2}" y="${y + cell / 2 + 4}" text-anchor="middle" font-size="12" fill="${likeness > 0.55 ? '#fff' : INK}">${text}</text>`,
      ];
    }),
  );
  const heads = order.map((i, at) => {
    const middle = (at + 0.5) * cell;
    return svg`<text x="${left - 8}" y="${top + middle + 4}" text-anchor="end">${labels[i]}</text><text transform="translate(${left + middle} ${top - 6}) rotate(-45)">${labels[i]}</text>`;
  });
  const colours = Array.from({ length: 16 }, (_, step) => sequential(1 - step / 15));
  const width = Math.max(left + side + Math.max(8, 0.72 * room - cell / 2), left + side / 2 + 160);
  return drawing(width, top + side + 36, `${metric.toUpperCase()} between all pairs`, [
    cells,
    heads,
    colourBar(colours, '0', formatDistance(metric, largest), left + side / 2, top + side + 20),
  ]);
}
