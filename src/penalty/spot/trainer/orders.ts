import type { Point } from '../../../soccer/geometry.ts';

/** When and which way a goalie sets off before the kick. */
export interface Plan {
  /** Towards +y or −y; 0 waits for the ball to move. */
  way: -1 | 0 | 1;
  /** He sets off when the kicker is this close to the ball. */
  within: number;
}

/** One episode, as the trainer calls it. Places are in the kickers' attack frame. */
export interface Orders {
  unum: number;
  ball: Point;
  start: Point;
  targetY: number;
  goalie: Point;
  /** The goalie stands side-on, facing towards +y or −y. */
  facing: -1 | 1;
  plan: Plan;
}

/** Said when an episode ends, so that nobody is in mid-stride when the trainer places them. */
export const STOP = 'stop';

const short = (value: number): number => Math.round(value * 1000) / 1000;
const pair = ({ x, y }: Point): string => `${short(x)} ${short(y)}`;

export function ordersText({ unum, ball, start, targetY, goalie, facing, plan }: Orders): string {
  const kick = `turn ${unum} ball ${pair(ball)} start ${pair(start)} aim ${short(targetY)}`;
  return `${kick} goalie ${pair(goalie)} ${facing} go ${plan.way} ${short(plan.within)}`;
}

const ORDERS =
  /^turn (\d+) ball (\S+) (\S+) start (\S+) (\S+) aim (\S+) goalie (\S+) (\S+) (-?1) go (-?1|0) (\S+)$/;

/** Null for any other words. */
export function readOrders(text: string): Orders | null {
  const numbers = ORDERS.exec(text)?.slice(1).map(Number);
  if (!numbers?.every(Number.isFinite)) return null;
  const [unum, ballX, ballY, startX, startY, targetY, goalieX, goalieY, facing, way, within] = numbers;
  return {
    unum,
    ball: { x: ballX, y: ballY },
    start: { x: startX, y: startY },
    targetY,
    goalie: { x: goalieX, y: goalieY },
    facing: facing as Orders['facing'],
    plan: { way: way as Plan['way'], within },
  };
}
