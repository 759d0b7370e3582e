import type { Point } from '../soccer/geometry.ts';
import type { Frame, SeenPlayer } from '../soccer/observation.ts';

/** Five matches with extra time. A longer log is filmed no further. */
const MOST_CYCLES = 40_000;
const SHIRTS = 11;
const BALL = 2 * SHIRTS;

export interface Sighting extends Point {
  cycle: number;
}

/** Where the ball and every player were, cycle by cycle, in the server's frame. */
export class Film {
  private readonly players = new Map<number, Pick<SeenPlayer, 'side' | 'unum' | 'goalie'>>();
  private readonly places = new Map<number, Float32Array>();

  /** While the clock is stopped, the first frame stands: it has the ball where play ended. */
  add({ time, ball, players }: Frame): void {
    if (this.places.has(time) || this.places.size >= MOST_CYCLES) return;
    const row = new Float32Array(2 * (BALL + 1)).fill(NaN);
    for (const { side, unum, goalie, x, y } of players) {
      const slot = (side === 'l' ? 0 : SHIRTS) + unum - 1;
      if (!this.players.has(slot)) this.players.set(slot, { side, unum, goalie });
      row[2 * slot] = x;
      row[2 * slot + 1] = y;
    }
    row.set([ball.x, ball.y], 2 * BALL);
    this.places.set(time, row);
  }

  /** The paths from one cycle to another, both included. */
  between(from: number, to: number) {
    const pathOf = (slot: number) => {
      const path: Sighting[] = [];
      for (let cycle = from; cycle <= to; cycle++) {
        const row = this.places.get(cycle);
        if (row && !Number.isNaN(row[2 * slot])) path.push({ cycle, x: row[2 * slot], y: row[2 * slot + 1] });
      }
      return path;
    };
    const players = [...this.players].map(([slot, player]) => ({ ...player, path: pathOf(slot) }));
    return { ball: pathOf(BALL), players: players.filter(({ path }) => path.length > 0) };
  }
}
