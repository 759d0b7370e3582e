import type { Frame } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';

/** What the coach has missed, and who has gone, from one frame to the next: each a key and a message. */
export function gapsBetween(before: Frame | undefined, frame: Frame, ourSide: Side): [string, string][] {
  const { time, players } = frame;
  if (!before) {
    return time > 0
      ? [['late', `joined late, at cycle ${time}: no line-up, and stamina counts from now`]]
      : [];
  }
  const gaps: [string, string][] = [];
  if (time > before.time + 1)
    gaps.push(['lost', `visuals are being lost, first at cycle ${before.time + 1}`]);
  if (players.length >= before.players.length) return gaps;
  for (const { side, unum } of before.players) {
    if (players.some((player) => player.side === side && player.unum === unum)) continue;
    const whose = side === ourSide ? 'our' : 'their';
    gaps.push([
      `${side} ${unum}`,
      `${whose} no. ${unum} has left at cycle ${time}, sent off or disconnected`,
    ]);
  }
  return gaps;
}
