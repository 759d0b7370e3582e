import { TouchlineError } from '../support/errors.ts';
import type { Frame, Motion } from './observation.ts';

/** Far beyond any pitch and any match, and small enough that no later sum overflows. */
const MAX_METRES = 10_000;
const MAX_CYCLE = 1e9;

function isPossible({ x, y, vx, vy }: Motion): boolean {
  return Math.abs(x) + Math.abs(y) + Math.abs(vx) + Math.abs(vy) < MAX_METRES;
}

/** Refuses a frame that no server can have produced. */
export function checkFrame({
  time,
  ball,
  players,
}: Pick<Frame, 'time' | 'ball'> & { players: (Motion & { unum: number })[] }): void {
  let fault: string | undefined;
  if (!(Number.isInteger(time) && time >= 0 && time < MAX_CYCLE)) fault = `time ${time}`;
  else if (!isPossible(ball)) fault = 'place or speed for the ball';
  else if (players.length > 22) fault = 'number of players';
  for (const player of players) {
    if (!(Number.isInteger(player.unum) && player.unum >= 1 && player.unum <= 11))
      fault = `shirt number ${player.unum}`;
    else if (!isPossible(player)) fault = `place or speed for player ${player.unum}`;
  }
  if (fault) throw new TouchlineError('input', `impossible ${fault}`);
}
