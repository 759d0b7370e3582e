import type { turnoverZonesOf } from '../../analysis/dossier/breakdowns.ts';
import { cameSoon, LANES, SOON, THIRDS, type Move } from '../../analysis/dossier/moves.ts';
import { PITCH } from '../../soccer/geometry.ts';
import { percent } from '../../support/percent.ts';
import { markKey } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { INK, PAPER } from '../palette.ts';
import { PitchView } from '../pitch.ts';
import { placeIn, sideColour } from './moves.ts';

/** A zone with this share of the turnovers has the deepest tint. */
const FULL_TINT = 0.35;

/** Where the ball changed sides: each ninth of the pitch with its share, and a dot for each of `moves`. */
export function drawTurnovers(
  label: string,
  zones: ReturnType<typeof turnoverZonesOf>,
  moves: readonly Move[],
  own: boolean,
): Markup {
  const pitch = new PitchView();
  const colour = sideColour(own);
  const [width, height] = [PITCH.halfLength, PITCH.halfWidth].map((half) => (2 * half * pitch.scale) / 3);
  const cells = zones.map(({ third, lane, share, count }) => {
    const x = pitch.x(-PITCH.halfLength) + width * THIRDS.indexOf(third);
    const y = pitch.y(-PITCH.halfWidth) + height * LANES.indexOf(lane);
    return {
      tint: svg`<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${colour}" fill-opacity="${0.45 * Math.min(1, (share ?? 0) / FULL_TINT)}" stroke="${PAPER}"/>`,
      figure: svg`<text x="${x + width / 2}" y="${y + height / 2 + 5}"><tspan font-size="16" font-weight="600">${percent(share ?? 0)}</tspan> (${count})</text>`,
    };
  });
  const dot = (x: number, y: number, shot: boolean) =>
    shot
      ? svg`<circle cx="${x}" cy="${y}" r="3.8" fill="${INK}" stroke="${PAPER}"/>`
      : svg`<circle cx="${x}" cy="${y}" r="2" fill="${colour}"/>`;
  const dots = moves.map((move) => {
    const { x, y } = placeIn(pitch, move, own);
    return dot(x, y, cameSoon(move, 'shot'));
  });
  return pitch.draw(label, {
    under: cells.map(({ tint }) => tint),
    over: [
      dots,
      svg`<g text-anchor="middle" stroke="${PAPER}" stroke-width="3" stroke-linejoin="round" paint-order="stroke">${cells.map(({ figure }) => figure)}</g>`,
      pitch.attackArrow(),
    ],
    footer: markKey({
      [own ? 'ball won' : 'ball lost']: dot(0, 0, false),
      [`and a shot within ${SOON} cycles`]: dot(0, 0, true),
    }),
  });
}
