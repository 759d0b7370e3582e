import { angleOf } from '../../soccer/angles.ts';
import { distance, norm, PITCH, type Point } from '../../soccer/geometry.ts';
import { POST } from '../../soccer/goal-line.ts';
import type { Frame, SeenPlayer } from '../../soccer/observation.ts';
import { attackSign, inAttackFrame, type Side } from '../../soccer/side.ts';
import type { Contact } from '../touches.ts';
import { centimetres, endingFor, placeFor, type Moment, type Pass, type Shot } from './event.ts';

/** A shot is still this fast at the goal line, in metres a cycle, and passes at most this far outside a post. */
const SHOT = { speed: 1, miss: 3 };
/** From where the goal looks narrower than this, in degrees, a ball across it is a cross. */
const SHOOTING_ANGLE = 15;
/** A ball that no team-mate gets was a pass if it left this fast, or ended this far from its kicker. */
const PASS = { speed: 1.5, distance: 4 };
/** The least that a through pass gains, in metres. */
const THROUGH_GAIN = 5;

/** The ball on its way from one touch to whatever happens to it next. */
export interface Flight {
  by: Contact;
  moment: Moment;
  /** The last frame before the touch. */
  from: Frame;
  /** The ball's first step, in the toucher's attack frame. */
  launch: Point;
  setPiece: boolean;
  hitPost: boolean;
}

export interface Arrival {
  kind:
    | 'self'
    | 'mate'
    | 'opponent'
    | 'goalie'
    | 'contested'
    | 'goal'
    | 'own-goal'
    | 'out'
    | 'offside'
    | 'stopped';
  /** Who got the ball, if one player did. */
  unum?: number;
  frame: Frame;
}

export function playerIn({ players }: Frame, side: Side, unum: number): SeenPlayer | undefined {
  return players.find((player) => player.side === side && player.unum === unum);
}

/** The y at which the ball would cross the goal line untouched, if it would get there as a shot does. */
function aimOf({ by, from, launch }: Flight, ballDecay: number): number | undefined {
  if (launch.x <= 0) return undefined;
  const start = inAttackFrame(from.ball, by.side);
  const depth = Math.max(0, PITCH.halfLength - start.x);
  if (angleOf(depth, POST.y - start.y) - angleOf(depth, -POST.y - start.y) < SHOOTING_ANGLE) return undefined;
  const share = depth / launch.x;
  // A rolling ball loses 1 - decay of speed for each metre.
  const speedAtLine = norm(launch.x, launch.y) * (1 - share * (1 - ballDecay));
  const y = start.y + share * launch.y;
  return speedAtLine >= SHOT.speed && Math.abs(y) <= POST.y + SHOT.miss ? y : undefined;
}

/** The flight as a shot, if it was one. A ball that a team-mate takes on its way was a pass. */
export function shotOf(flight: Flight, arrival: Arrival, ballDecay: number): Shot | undefined {
  const { by, moment, from, setPiece, hitPost } = flight;
  const { kind, frame } = arrival;
  const scored = kind === 'goal';
  if ((kind === 'self' || kind === 'mate') && !hitPost) return undefined;
  const ending = endingFor(by.side, frame.time, frame.ball);
  const aim = aimOf(flight, ballDecay) ?? (scored ? ending.endY : undefined);
  if (aim === undefined) return undefined;
  const onTarget = scored || (!hitPost && kind !== 'out' && Math.abs(aim) <= PITCH.goalHalfWidth);
  let outcome: Shot['outcome'] = 'stopped';
  if (scored || hitPost) outcome = scored ? 'goal' : 'post';
  else if (kind === 'opponent' || kind === 'contested') outcome = 'blocked';
  else if (!onTarget) outcome = 'off-target';
  else if (kind === 'goalie') outcome = 'saved';
  return {
    type: 'shot',
    ...moment,
    unum: by.unum,
    ...placeFor(by.side, from.ball),
    ...ending,
    outcome,
    onTarget: onTarget && outcome !== 'blocked',
    aimY: centimetres(aim),
    setPiece,
  };
}

/** The x, in the attack frame of `side`, of the last opponent but one, or of the halfway line. */
function offsideLine({ players }: Frame, side: Side): number {
  let [last, lastButOne] = [0, 0];
  for (const player of players) {
    if (player.side === side) continue;
    const x = attackSign(side) * player.x;
    lastButOne = Math.max(lastButOne, Math.min(last, x));
    last = Math.max(last, x);
  }
  return lastButOne;
}

const PASS_OUTCOMES = {
  mate: 'complete',
  opponent: 'intercepted',
  goalie: 'intercepted',
  contested: 'contested',
  out: 'out',
  offside: 'offside',
  stopped: 'stopped',
} as const;

/** The flight as a pass, if it was one. */
export function passOf({ by, moment, from, launch, setPiece }: Flight, arrival: Arrival): Pass | undefined {
  const { kind, frame } = arrival;
  if (kind === 'self' || kind === 'goal' || kind === 'own-goal') return undefined;
  if (kind !== 'mate') {
    const gap = distance(playerIn(frame, by.side, by.unum) ?? frame.ball, frame.ball);
    const sent =
      setPiece || kind === 'offside' || norm(launch.x, launch.y) >= PASS.speed || gap >= PASS.distance;
    if (by.kind !== 'kick' || !sent) return undefined;
  }
  const [start, ending] = [placeFor(by.side, from.ball), endingFor(by.side, frame.time, frame.ball)];
  const [ahead, across] = [ending.endX - start.x, ending.endY - start.y];
  const lengthwise = Math.abs(ahead) >= Math.abs(across);
  const line = offsideLine(from, by.side);
  return {
    type: 'pass',
    ...moment,
    unum: by.unum,
    ...start,
    ...ending,
    outcome: PASS_OUTCOMES[kind],
    receiver: kind === 'mate' ? (arrival.unum ?? null) : null,
    direction: lengthwise ? (ahead >= 0 ? 'forward' : 'back') : across > 0 ? 'right' : 'left',
    through: ahead >= THROUGH_GAIN && start.x <= line && ending.endX > line,
    setPiece,
  };
}
