import { groups, mean } from 'd3-array';
import type { MatchEvidence, MeanPosition } from '../../scouting/evidence.ts';
import { markKey } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { BLUE, MUTED, VERMILION } from '../palette.ts';
import { PitchView } from '../pitch.ts';
import { separate, shirt } from './passing-network.ts';

export function drawTeamShape(label: string, matches: readonly MatchEvidence[]): Markup {
  const pitch = new PitchView();
  const players = groups(
    matches.flatMap(({ positions }) => positions),
    ({ unum }) => unum,
  );
  const place = (own: MeanPosition[], phase: 'attacking' | 'defending') => ({
    x: pitch.x(mean(own, (each) => each[phase].x)!),
    y: pitch.y(mean(own, (each) => each[phase].y)!),
    radius: 12,
  });
  const attacking = players.map(([, own]) => place(own, 'attacking'));
  separate(attacking);
  const square = ({ x, y }: { x: number; y: number }) =>
    svg`<rect x="${x - 4.5}" y="${y - 4.5}" width="9" height="9" fill="${VERMILION}"/>`;
  const retreats = players.map(([, own], index) => {
    const [from, to] = [attacking[index], place(own, 'defending')];
    return [
      svg`<path d="M${from.x} ${from.y}L${to.x} ${to.y}" stroke="${MUTED}" stroke-width="1.3"/>`,
      square(to),
    ];
  });
  return pitch.draw(label, {
    over: [
      retreats,
      players.map(([unum], index) => shirt(unum, attacking[index], BLUE)),
      pitch.attackArrow(),
    ],
    footer: markKey({
      'with the ball': svg`<circle r="7" fill="${BLUE}"/>`,
      'without the ball': square({ x: 0, y: 0 }),
    }),
  });
}
