import { sum } from 'd3-array';
import { svg, type Content, type Markup } from './markup.ts';
import { INK, MUTED, PAPER } from './palette.ts';

const FONT = 'system-ui, -apple-system, Segoe UI, Roboto, Helvetica, Arial, sans-serif';

/** The widths of drawings: for a phone, for half a row, and for a whole one. */
export const [COMPACT, HALF, WIDE] = [370, 560, 1140];

/** The factor by which a phone enlarges a drawing's text, to keep it over 10 px. Labels leave room for that. */
function growthOf(width: number): number {
  return width > (HALF + WIDE) / 2 ? 1 : Math.max(1, width / 410);
}

/** An SVG element that needs no style sheet, so that its source is also a file. Text is 13 units high, or 12. */
export function drawing(width: number, height: number, label: string, content: Content): Markup {
  return svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" aria-label="${label}" font-family="${FONT}" font-size="13" fill="${INK}" style="--growth:${growthOf(width)}"><rect width="${width}" height="${height}" fill="${PAPER}"/>${content}</svg>`;
}

/** An estimate of a label's width in a drawing, for laying out without a browser. */
export function textWidth(text: string): number {
  return 7.6 * text.length + 1.6 * text.replace(/\P{Lu}/gu, '').length;
}

export function shorten(text: string, most = 28): string {
  const letters = [...text];
  return letters.length > most ? `${letters.slice(0, most - 1).join('')}…` : text;
}

export interface LegendEntry {
  label: string;
  colour: string;
  dash?: string;
}

/** Swatches in rows from (x, y), wrapped at `width`. */
export function legend(
  entries: readonly LegendEntry[],
  x: number,
  y: number,
  width: number,
): { markup: Markup; height: number } {
  const growth = growthOf(x + width);
  let left = 0;
  let top = 0;
  const items = entries.map(({ label, colour, dash = 'none' }) => {
    const text = shorten(label, Math.min(60, Math.floor((width - 26) / (7.4 * growth))));
    const room = growth * textWidth(text);
    if (left > 0 && left + 26 + room > width) [left, top] = [0, top + 20];
    const item = svg`<g transform="translate(${x + left} ${y + top})"><path d="M0 0h20" stroke="${colour}" stroke-width="4" stroke-dasharray="${dash}"/><text x="26" y="4.5">${text}</text></g>`;
    left += 36 + room;
    return item;
  });
  return { markup: svg`${items}`, height: top + 20 };
}

/** A centred row for a pitch's footer: each label after its mark, which is drawn about (0, 0). */
export function markKey(marks: Record<string, Markup>, width = HALF): Markup {
  const rooms = Object.keys(marks).map((label) => 26 + growthOf(width) * textWidth(label));
  const items = Object.entries(marks).map(([label, mark], at) => {
    const x = (width - sum(rooms)) / 2 + sum(rooms.slice(0, at)) + 14;
    return svg`<g transform="translate(${x} 15)">${mark}<text x="12" y="4.5" fill="${MUTED}">${label}</text></g>`;
  });
  return svg`${items}`;
}

/** A strip of `colours` centred on (x, y), with a label at each end. */
export function colourBar(
  colours: readonly string[],
  low: string,
  high: string,
  x: number,
  y: number,
): Markup {
  const step = 108 / colours.length;
  const swatches = colours.map(
    (colour, index) =>
      svg`<rect x="${index * step - 54}" y="-6" width="${step + 0.3}" height="12" fill="${colour}"/>`,
  );
  return svg`<g transform="translate(${x} ${y})" fill="${MUTED}">${swatches}<text x="-60" y="4.5" text-anchor="end">${low}</text><text x="60" y="4.5">${high}</text></g>`;
}
