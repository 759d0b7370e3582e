import { group, mean, rollups } from 'd3-array';
import type { PlayedKick } from '../../analysis/team-play.ts';
import { distance, type Point } from '../../soccer/geometry.ts';
import { svg, type Markup } from '../markup.ts';
import { BLUE, INK, MUTED, PAPER } from '../palette.ts';
import { PitchView } from '../pitch.ts';

const MOST_LINKS = 28;

interface Player extends Point {
  radius: number;
}

/** A player's disc with his number, at a point of the drawing. */
export function shirt(unum: number, { x, y, radius }: Player, colour: string): Markup {
  return svg`<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}" stroke="${PAPER}" stroke-width="1.5"/><text x="${x}" y="${y}" dy=".35em" text-anchor="middle" font-size="12" letter-spacing="-1" font-weight="600" fill="${PAPER}">${unum}</text>`;
}

/** Completed passes by passer and receiver, the most frequent first. */
export function passLinks(kicks: readonly PlayedKick[]): { from: number; to: number; count: number }[] {
  const passes = kicks.filter(({ unum, receiver }) => unum && receiver && receiver !== unum);
  return rollups(
    passes,
    ({ length }) => length,
    ({ unum }) => unum!,
    ({ receiver }) => receiver!,
  )
    .flatMap(([from, receivers]) => receivers.map(([to, count]) => ({ from, to, count })))
    .sort((a, b) => b.count - a.count);
}

export function drawPassingNetwork(label: string, kicks: readonly PlayedKick[]): Markup {
  const pitch = new PitchView();
  const byPlayer = group(kicks, ({ unum }) => unum!);
  const busiest = Math.max(...[...byPlayer.values()].map(({ length }) => length));
  const players = new Map<number, Player>();
  for (const [unum, own] of byPlayer) {
    const [x, y] = [pitch.x(mean(own, ({ x }) => x)!), pitch.y(mean(own, ({ y }) => y)!)];
    players.set(unum, { x, y, radius: 11 + 5 * Math.sqrt(own.length / busiest) });
  }
  separate([...players.values()]);
  const links = passLinks(kicks)
    .filter(({ to }) => players.has(to))
    .slice(0, MOST_LINKS);
  const arrows = links.map(({ from, to, count }) =>
    arrow(players.get(from)!, players.get(to)!, count / links[0].count, `${from} to ${to}: ${count}`),
  );
  return pitch.draw(label, {
    over: [
      arrows.reverse(),
      [...players].map(([unum, player]) => shirt(unum, player, INK)),
      pitch.attackArrow(),
    ],
    footer: svg`<text x="${pitch.width / 2}" y="18.5" text-anchor="middle" fill="${MUTED}">thickest arrow: ${links[0]?.count ?? 0} passes; larger disc: more kicks</text>`,
  });
}

/** Nudges overlapping discs apart, so that every number can be read. */
export function separate(players: Player[]): void {
  for (let round = 0; round < 20; round++) {
    for (const a of players) {
      for (const b of players) {
        const overlap = a === b ? 0 : a.radius + b.radius + 1 - distance(a, b);
        if (overlap <= 0) continue;
        const away = Math.atan2(a.y - b.y, a.x - b.x);
        a.x += (overlap / 4) * Math.cos(away);
        a.y += (overlap / 4) * Math.sin(away);
      }
    }
  }
}

/** Each arrow keeps to its right, so that passes there and back do not cover each other. */
function arrow(from: Player, to: Player, share: number, title: string): Markup {
  const width = 0.8 + 4.7 * share;
  const [start, tip] = [from.radius, distance(from, to) - to.radius - 1];
  const neck = Math.max(start, tip - 5 - 1.3 * width);
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [half, barb] = [width / 2, width / 2 + 2.6];
  return svg`<path transform="translate(${from.x} ${from.y}) rotate(${degrees}) translate(0 ${half + 1.5})" d="M${start} ${-half}H${neck}V${-barb}L${tip} 0 ${neck} ${barb}V${half}H${start}Z" fill="${BLUE}" fill-opacity="${0.35 + 0.6 * share}"><title>${title}</title></path>`;
}
