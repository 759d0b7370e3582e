import { svg, type Content, type Markup } from './markup.ts';
import { INK, MUTED } from './palette.ts';

export const FONT = 'system-ui, -apple-system, Segoe UI, Roboto, Helvetica, Arial, sans-serif';

/** An SVG element that needs no style sheet, so that its source is also a file. Text is 13 units high. */
export function drawing(width: number, height: number, label: string, content: Content): Markup {
  return svg`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}" role="img" aria-label="${label}" font-family="${FONT}" font-size="13" fill="${INK}"><rect width="${width}" height="${height}" fill="#fff"/>${content}</svg>`;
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
  let left = 0;
  let top = 0;
  const items = entries.map(({ label, colour, dash = 'none' }) => {
    const text = shorten(label, 44);
    if (left > 0 && left + 26 + textWidth(text) > width) [left, top] = [0, top + 20];
    const item = svg`<g transform="translate(${x + left} ${y + top})"><path d="M0 0h20" stroke="${colour}" stroke-width="4" stroke-dasharray="${dash}"/><text x="26" y="4.5">${text}</text></g>`;
    left += 40 + textWidth(text);
    return item;
  });
  return { markup: svg`${items}`, height: top + 20 };
}

/** A strip of `colours` centred on (x, y), with a label at each end. */
export function colourBar(
  colours: readonly string[],
  low: string,
  high: string,
  x: number,
  y: number,
): Markup {
  const step = 160 / colours.length;
  const swatches = colours.map(
    (colour, index) =>
      svg`<rect x="${index * step - 80}" y="-6" width="${step + 0.3}" height="12" fill="${colour}"/>`,
  );
  return svg`<g transform="translate(${x} ${y})" fill="${MUTED}">${swatches}<text x="-88" y="4.5" text-anchor="end">${low}</text><text x="88" y="4.5">${high}</text></g>`;
}
