import { wrap } from '../soccer/angles.ts';
import { distance, inAttackedArea, PITCH, type Point } from '../soccer/geometry.ts';
import type { Frame, Motion, Observation, SeenPlayer } from '../soccer/observation.ts';
import { shootOutCall } from '../soccer/play-mode.ts';
import { serverParamFrom } from '../soccer/server-param.ts';
import { attackSign, otherSide, type Side } from '../soccer/side.ts';
import type { Ending } from '../soccer/shootout-rules.ts';

type PlayerPose = Motion & Pick<SeenPlayer, 'body' | 'action'>;

/** One kick of a shoot-out. Its paths have a point a cycle, turned so that the goal in use is at +x. */
export interface ShootoutKick {
  taker: Side;
  /** The kicker's number. */
  unum: number;
  /** The end of the pitch that the coin picked. */
  goal: Side;
  /** When the referee called the result. */
  cycle: number;
  ending: Ending;
  ball: Motion[];
  kicker: PlayerPose[];
  goalie: PlayerPose[];
}

interface OpenKick {
  taker: Side;
  frames: Frame[];
  takenAt?: number;
  result?: 'score' | 'miss';
}

// The farthest ball that any player type can kick, tackle and catch.
export const LONGEST_KICK_REACH = 1.2;
const TACKLE_REACH = 2.4;
const CATCH_REACH = 1.7;

/** A ball that moves farther in a cycle was placed. */
export const LONGEST_STEP = 3.5;

/**
 * Finds the shoot-out's kicks in what a coach sees. Logs lack the referee's word for a foul, and he has none
 * for a catch, so the way a kick ended is read from the frames, live and in logs alike.
 */
export class ShootoutTracker {
  private open?: OpenKick;
  private duelCycles: number = serverParamFrom().pen_taken_wait;

  /** The kick that this observation completes, if any. */
  observe(observation: Observation): ShootoutKick | undefined {
    if (observation.kind === 'server-param') {
      this.duelCycles = serverParamFrom(observation.values).pen_taken_wait;
    } else if (observation.kind === 'referee') {
      this.hear(observation.call, observation.time);
    } else if (observation.kind === 'frame' && this.open) {
      const { open } = this;
      // Until the ball is played, only the latest frame belongs to the duel.
      if (open.takenAt === undefined && !open.result) open.frames.length = 0;
      open.frames.push(observation.frame);
      if (!open.result) return undefined;
      this.open = undefined;
      return describe(open, this.duelCycles);
    }
    return undefined;
  }

  private hear(call: string, time: number): void {
    const heard = shootOutCall(call);
    if (!heard) return;
    const { stage: phase, side } = heard;
    if (phase === 'setup' || phase === 'ready' || phase === 'taken') {
      if (this.open?.taker !== side) this.open = { taker: side, frames: [] };
      if (phase === 'taken') this.open.takenAt ??= time;
    } else if (this.open && (phase === 'score' || phase === 'miss')) {
      this.open.result = phase;
    }
  }
}

function describe(open: OpenKick, duelCycles: number): ShootoutKick {
  const { taker, frames } = open;
  const [first] = frames;
  const goal = first.ball.x < 0 ? 'l' : 'r';
  const sign = attackSign(otherSide(goal));
  const turned = ({ x, y, vx, vy }: Motion) => ({ x: sign * x, y: sign * y, vx: sign * vx, vy: sign * vy });
  const posed = (player: SeenPlayer): PlayerPose => ({
    ...turned(player),
    body: sign > 0 ? player.body : wrap(player.body + 180),
    action: player.action,
  });
  const [kicker] = first.players
    .filter(({ side }) => side === taker)
    .sort((a, b) => distance(a, first.ball) - distance(b, first.ball)) as (SeenPlayer | undefined)[];
  const track = (wanted: (player: SeenPlayer) => boolean) =>
    frames.flatMap(({ players }) => players.filter(wanted));
  const goalie = track((player) => player.goalie && player.side !== taker);
  const cycle = frames[frames.length - 1].time;
  const paths = {
    ball: frames.map(({ ball }) => turned(ball)),
    kicker: track(({ side, unum }) => side === taker && unum === kicker?.unum).map(posed),
    goalie: goalie.map(posed),
  };
  const timeUp = cycle - (open.takenAt ?? cycle) >= duelCycles;
  const ending = endingOf(open, paths, goalie.at(-1)?.action ?? null, timeUp);
  return { taker, unum: kicker?.unum ?? 0, goal, cycle, ending, ...paths };
}

function endingOf(
  { result, takenAt }: OpenKick,
  { ball, kicker, goalie }: Pick<ShootoutKick, 'ball' | 'kicker' | 'goalie'>,
  goalieAction: SeenPlayer['action'],
  timeUp: boolean,
): Ending {
  const end = ball[ball.length - 1];
  if (result === 'score') return end.x > PITCH.halfLength ? 'goal' : 'goalie-foul';
  if (takenAt === undefined) return 'not-taken';
  if (hitPost(ball, kicker)) return 'post';
  // Commands act on the frame before the last.
  const played = ball.at(-2) ?? end;
  const gap = goalie.length > 1 ? distance(goalie[goalie.length - 2], played) : Infinity;
  if (goalieAction === 'kick' && gap <= LONGEST_KICK_REACH) return 'kicked-away';
  const out = end.x > PITCH.halfLength || Math.abs(end.y) > PITCH.halfWidth;
  if (out || timeUp) return out ? 'wide' : 'out-of-time';
  if (goalieAction === 'tackle' && gap <= TACKLE_REACH) return 'tackled';
  return gap <= CATCH_REACH && inAttackedArea(played) ? 'caught' : 'kicker-foul';
}

/** Whether the ball swerved beside a post with the kicker out of reach. */
function hitPost(ball: Point[], kicker: Point[]): boolean {
  // The last step is left out, since a catch or a foul stops the ball.
  return ball.slice(2, -1).some((after, index) => {
    const [before, at] = [ball[index], ball[index + 1]];
    const step = distance(before, at);
    if (step > LONGEST_STEP) return false;
    const post = { x: PITCH.halfLength, y: Math.sign(at.y) * PITCH.goalHalfWidth };
    const unhindered = { x: 2 * at.x - before.x, y: 2 * at.y - before.y };
    const alone = distance(kicker[index + 1] ?? before, at) > LONGEST_KICK_REACH;
    return alone && distance(at, post) < step + 0.3 && distance(after, unhindered) > 0.2 * step;
  });
}
