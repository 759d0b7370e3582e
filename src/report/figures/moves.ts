import { endOf, forTeam, type Move, type Play } from '../../analysis/dossier/moves.ts';
import { distance, type Point } from '../../soccer/geometry.ts';
import { legend } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { BLUE, FAINT, INK, VERMILION } from '../palette.ts';
import { PitchView } from '../pitch.ts';
import { separate, shirt } from './passing-network.ts';

/** For three pitches in a row. */
const SMALL = 368;
/** The players at the end of a goal's move who are drawn with their shirts. */
const MOST_SHIRTS = 6;

export function sideColour(own: boolean): string {
  return own ? BLUE : VERMILION;
}

export function placeIn(pitch: PitchView, place: Point, own: boolean): Point {
  const { x, y } = forTeam(place, own);
  return { x: pitch.x(x), y: pitch.y(y) };
}

/** An arrow for a pass or a shot, and a dotted one for a dribble. */
function arrowFor(pitch: PitchView, play: Play, own: boolean): Markup {
  const [from, to] = [placeIn(pitch, play, own), placeIn(pitch, endOf(play), own)];
  const length = distance(from, to) || 1;
  const [x, y] = [(5 * (from.x - to.x)) / length, (5 * (from.y - to.y)) / length];
  const tenths = (...values: number[]) => values.map((value) => value.toFixed(1)).join(' ');
  const line = `M${tenths(from.x, from.y, to.x, to.y)}`;
  const head = `M${tenths(to.x + x - y / 2, to.y + y + x / 2, to.x, to.y, to.x + x + y / 2, to.y + y - x / 2)}`;
  return play.type === 'dribble'
    ? svg`<path d="${line}" stroke-dasharray="2 2"/><path d="${head}"/>`
    : svg`<path d="${line}${head}"/>`;
}

interface MoveLayer {
  label: string;
  moves: readonly Move[];
}

/** Some plays of one side's moves, or a dot where a move has none to show. The second layer is faint. */
export function drawMoves(
  label: string,
  own: boolean,
  playsOf: (move: Move) => readonly Play[],
  layers: readonly MoveLayer[],
  width = SMALL,
): Markup {
  const pitch = new PitchView(undefined, width);
  const colours = [sideColour(own), FAINT];
  const drawn = layers.map(({ moves }, at) => {
    const marks = moves.map((move) => {
      const plays = playsOf(move);
      if (plays.length > 0) return plays.map((play) => arrowFor(pitch, play, own));
      const { x, y } = placeIn(pitch, move, own);
      return svg`<circle cx="${x}" cy="${y}" r="2" fill="${colours[at]}"/>`;
    });
    return svg`<g fill="none" stroke="${colours[at]}" stroke-width="1.2" stroke-opacity=".85" stroke-linejoin="round">${marks}</g>`;
  });
  const key = layers.map((layer, at) => ({ label: layer.label, colour: colours[at] }));
  return pitch.draw(label, {
    over: [drawn.reverse(), pitch.attackArrow(own)],
    footer: legend(key, 12, 14, width).markup,
  });
}

/** One move from start to end, with its last players' shirts. */
export function drawMove(label: string, { plays, own }: Move): Markup {
  const pitch = new PitchView(undefined, SMALL);
  const turns = plays.filter(({ unum }, at) => unum !== plays[at - 1]?.unum).slice(-MOST_SHIRTS);
  const discs = turns.map((play) => ({ ...placeIn(pitch, play, own), radius: 10 }));
  separate(discs);
  const late = plays.indexOf(turns[0]);
  const arrows = plays.map((play, at) => {
    const [colour, width] =
      play.outcome === 'goal' ? [INK, 2] : at < late ? [FAINT, 1.2] : [sideColour(own), 1.5];
    return svg`<g fill="none" stroke="${colour}" stroke-width="${width}">${arrowFor(pitch, play, own)}</g>`;
  });
  const shirts = turns.map(({ unum }, at) => shirt(unum, discs[at], sideColour(own)));
  return pitch.draw(label, { over: [arrows, shirts, pitch.attackArrow(own)] });
}
