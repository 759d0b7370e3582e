import type { Point } from '../../soccer/geometry.ts';
import type { ShootoutKick } from '../../match/shootout-kicks.ts';
import { ENDINGS, isGoal } from '../../soccer/shootout-rules.ts';
import { COMPACT, drawing, legend, shorten } from '../drawing.ts';
import { type Markup, svg } from '../markup.ts';
import { BLUE, INK, VERMILION } from '../palette.ts';
import { PitchView } from '../pitch.ts';

const REGION = { left: 7, right: 56.5, top: -22, bottom: 22 };

const TRACKS = [
  { part: 'kicker', label: 'kicker', colour: BLUE },
  { part: 'goalie', label: 'goalie', colour: VERMILION },
  { part: 'ball', label: 'ball', colour: INK },
] as const;

function dot(view: PitchView, point: Point | undefined, radius: number, colour: string): Markup {
  return svg`${point && svg`<circle cx="${view.x(point.x)}" cy="${view.y(point.y)}" r="${radius}" fill="${colour}"/>`}`;
}

function tracks(view: PitchView, kicks: readonly ShootoutKick[], width: number, opacity: number): Markup[] {
  return TRACKS.map(({ part, colour }) => {
    const paths = kicks
      .filter((kick) => kick[part].length > 0)
      .map((kick) => svg`<path d="${view.path(kick[part])}"/>`);
    return svg`<g fill="none" stroke="${colour}" stroke-width="${part === 'ball' ? 0.7 * width : width}" stroke-opacity="${opacity}" stroke-linejoin="round">${paths}</g>`;
  });
}

/** Many kicks on one pitch, with a dot where each ball ended. */
export function drawKicksTogether(label: string, kicks: readonly ShootoutKick[]): Markup {
  const view = new PitchView(REGION);
  const opacity = Math.max(0.1, Math.min(0.9, 2 / Math.sqrt(kicks.length)));
  const ends = kicks.map(({ ball }) => dot(view, ball.at(-1), 2, INK));
  return view.draw(label, {
    over: [tracks(view, kicks, 1.4, opacity), ends],
    footer: legend(TRACKS, 8, 16, view.width).markup,
  });
}

/** A small pitch for each kick. Dots mark where the three were at the end. */
export function drawKicksApart(label: string, kicks: readonly ShootoutKick[], width: number): Markup {
  const columns = width > COMPACT ? 5 : 2;
  const across = width / columns;
  const view = new PitchView(REGION, across - 8);
  const down = view.height + 28;
  const panels = kicks.map((kick, index) => {
    const title = `${index + 1}. No. ${kick.unum}: ${ENDINGS[kick.ending]}`;
    const ends = TRACKS.map(({ part, colour }) =>
      dot(view, kick[part].at(-1), part === 'ball' ? 2 : 3, colour),
    );
    const pitch = view.draw(title, { over: [tracks(view, [kick], 1.6, 1), ends] });
    return svg`<g transform="translate(${across * (index % columns)} ${down * Math.floor(index / columns)})"><text y="14" font-size="12" font-weight="${isGoal(kick.ending) ? 400 : 700}">${shorten(title, Math.floor(across / 7.3))}</text><g transform="translate(0 20)">${pitch}</g></g>`;
  });
  const height = down * Math.ceil(kicks.length / columns);
  return drawing(width, height + 24, label, [panels, legend(TRACKS, 0, height + 12, width).markup]);
}
