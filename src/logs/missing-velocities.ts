import { distance } from '../soccer/geometry.ts';
import type { Motion } from '../soccer/observation.ts';
import { playerTypeFrom, serverParamFrom } from '../soccer/server-param.ts';
import { NO_TYPE, type LoggedFrame } from './log-record.ts';

/** What librcsc's `rcgverconv` writes into version 3 for a velocity that the source lacked. */
const NO_VELOCITY = -32768;
/** Nothing moves this far in a step unless the referee has placed it. */
const LONGEST_STEP = 3.5;

export function lacksVelocities({ ball, players }: LoggedFrame): boolean {
  return ball.vx === NO_VELOCITY || players[0]?.type === NO_TYPE;
}

/** A velocity is shown after its decay, so it is the step just made times that decay. */
function moved<T extends Motion>(now: T, before: Motion = now, decay: number): T {
  const kept = distance(now, before) > LONGEST_STEP ? 0 : decay;
  return { ...now, vx: (now.x - before.x) * kept, vy: (now.y - before.y) * kept };
}

export function withDerivedVelocities(frame: LoggedFrame, before: LoggedFrame | undefined): LoggedFrame {
  return {
    time: frame.time,
    ball: moved(frame.ball, before?.ball, serverParamFrom().ball_decay),
    players: frame.players.map((player, index) => ({
      ...moved(player, before?.players[index], playerTypeFrom().player_decay),
      type: 0,
    })),
    coarse: true,
  };
}
