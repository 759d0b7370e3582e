import type { Point } from '../../soccer/geometry.ts';
import { reachesArea } from '../../analysis/team-play.ts';
import { thinned } from '../../support/thinned.ts';
import { legend } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { BLUE, PALE_BLUE, PAPER, VERMILION } from '../palette.ts';
import { PitchView } from '../pitch.ts';

/** More than this would paint the pitch over. */
export const MOST_SEQUENCES = 160;

/** `markAttacks` needs paths that run to where their last kick ended, which a kick table does not say. */
export function drawSequences(label: string, paths: readonly Point[][], markAttacks = false): Markup {
  const pitch = new PitchView();
  const shown = thinned(paths, MOST_SEQUENCES);
  const lines = (some: Point[][]) => some.map((path) => svg`<path d="${pitch.path(path)}"/>`);
  const attacks = markAttacks ? shown.filter(reachesArea) : [];
  const ends = attacks.map((path) => {
    const { x, y } = path[path.length - 1];
    return svg`<circle cx="${pitch.x(x)}" cy="${pitch.y(y)}" r="2.6"/>`;
  });
  const key = [
    { label: 'reached the area', colour: VERMILION },
    { label: 'lost on the way', colour: PALE_BLUE },
  ];
  return pitch.draw(label, {
    over: [
      svg`<g fill="none" stroke="${BLUE}" stroke-opacity="${markAttacks ? 0.42 : 0.6}" stroke-linejoin="round">${lines(shown.filter((path) => !attacks.includes(path)))}</g>`,
      svg`<g fill="none" stroke="${VERMILION}" stroke-opacity=".8" stroke-width="1.5" stroke-linejoin="round">${lines(attacks)}</g>`,
      svg`<g fill="${VERMILION}" stroke="${PAPER}" stroke-width=".7">${ends}</g>`,
      pitch.attackArrow(),
    ],
    footer: markAttacks && legend(key, 50, 14, pitch.width - 50).markup,
  });
}
