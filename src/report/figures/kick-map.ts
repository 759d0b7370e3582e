import type { KickPoint } from '../../similarity/kernels.ts';
import { thinned } from '../../support/thinned.ts';
import { markKey } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { PAPER, sequential } from '../palette.ts';
import { PitchView } from '../pitch.ts';

export const MOST_KICKS = 900;

/** Size and colour say the same thing, so that either will do. */
const CLASSES = [
  { below: 3, label: 'under 3 m', radius: 2.1, colour: sequential(0.45) },
  { below: 10, label: '3–10 m', radius: 3, colour: sequential(0.62) },
  { below: 20, label: '10–20 m', radius: 4, colour: sequential(0.8) },
  { below: Infinity, label: '20 m or more', radius: 5.4, colour: sequential(1) },
];

export function drawKickMap(label: string, kicks: readonly KickPoint[]): Markup {
  const pitch = new PitchView();
  const shown = thinned(kicks, MOST_KICKS);
  const layers = CLASSES.map((size) => {
    const dots = shown
      .filter(({ length }) => CLASSES.find(({ below }) => length < below) === size)
      .map(({ x, y }) => svg`<circle cx="${pitch.x(x)}" cy="${pitch.y(y)}" r="${size.radius}"/>`);
    return svg`<g fill="${size.colour}" fill-opacity=".85" stroke="${PAPER}" stroke-width=".5">${dots}</g>`;
  });
  const marks = CLASSES.map(
    ({ label, radius, colour }) => [label, svg`<circle r="${radius}" fill="${colour}"/>`] as const,
  );
  const footer = markKey(Object.fromEntries(marks));
  return pitch.draw(label, { over: [layers.reverse(), pitch.attackArrow()], footer });
}
