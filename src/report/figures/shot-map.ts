import type { ScoutedMatch } from '../../analysis/dossier/scouted-match.ts';
import { PITCH } from '../../soccer/geometry.ts';
import { markKey } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { MUTED, PAPER } from '../palette.ts';
import { PitchView } from '../pitch.ts';
import { placeIn, sideColour } from './moves.ts';

type Shot = ScoutedMatch['shots'][number];

/** The metres in the picture, along and across the pitch. A shot from beyond is drawn at the edge. */
const [BACK, REACH] = [5, 22];

const MARKS = {
  goal: (colour: string) => svg`<circle r="5" fill="${colour}" fill-opacity=".85" stroke="${PAPER}"/>`,
  saved: (colour: string) => svg`<circle r="4" fill="none" stroke="${colour}" stroke-width="1.6"/>`,
  blocked: () =>
    svg`<rect x="-3" y="-3" width="6" height="6" fill="none" stroke="${MUTED}" stroke-width="1.3"/>`,
  missed: () => svg`<path d="M-3-3l6 6m0-6l-6 6" stroke="${MUTED}" stroke-width="1.3"/>`,
};

const markOf = ({ outcome }: Shot) =>
  outcome === 'goal' || outcome === 'saved' || outcome === 'blocked' ? outcome : 'missed';

/** The end of the pitch at which one side shoots: the team's own goal is on the left. */
export function drawShotMap(label: string, shots: readonly Shot[], own: boolean): Markup {
  const [left, right] = own ? [BACK, 57] : [-57, -BACK];
  const pitch = new PitchView({ left, right, top: -REACH, bottom: REACH });
  const within = ({ x, y }: Shot) => ({
    x: Math.max(x, BACK + 1),
    y: Math.max(1 - REACH, Math.min(REACH - 1, y)),
  });
  const colour = sideColour(own);
  const isGoal = (shot: Shot) => Number(shot.outcome === 'goal');
  const paths = shots.filter(isGoal).map((shot) => {
    const [from, to] = [
      placeIn(pitch, within(shot), own),
      placeIn(pitch, { x: PITCH.halfLength, y: shot.aimY }, own),
    ];
    return svg`M${from.x} ${from.y}L${to.x} ${to.y}`;
  });
  const marks = shots
    .toSorted((a, b) => isGoal(a) - isGoal(b))
    .map((shot) => {
      const { x, y } = placeIn(pitch, within(shot), own);
      return svg`<g transform="translate(${x} ${y})">${MARKS[markOf(shot)](colour)}<title>No. ${shot.unum} at cycle ${shot.cycle} of ${shot.match}: ${shot.outcome}</title></g>`;
    });
  const key = Object.entries(MARKS).map(([name, mark]) => [name, mark(colour)] as const);
  return pitch.draw(label, {
    over: [svg`<path d="${paths}" stroke="${colour}" stroke-opacity=".3"/>`, marks],
    footer: markKey(Object.fromEntries(key)),
  });
}
