// The habits that are read straight off a kicker's kicks. A search would make him too shy of shooting, since at
// most touches he holds back.
import type { ShootoutKick } from '../../../match/shootout-kicks.ts';
import { Runner } from '../../../player/runner.ts';
import { distance, norm } from '../../../soccer/geometry.ts';
import { serverParamFrom } from '../../../soccer/server-param.ts';
import { GOAL, rollOut } from '../players/ball-play.ts';
import { clearanceOf } from '../players/kicker-outlook.ts';
import type { KickerHabits } from './fitted-kicker.ts';

export type RecordedDuel = Pick<ShootoutKick, 'ball' | 'kicker' | 'goalie'>;

/** A kick is a shot if its first step is faster than this, and it heads for within these metres of the goal's middle. */
const SHOT = { speed: 1.9, within: 10 };
/** Only dribbles this near the goalie tell how much room he leaves. */
const PRESSED = 6;
/** One who sets up this share of his shots asks no more of them than of others; one who never does, these metres more. */
const SET_UP = { share: 0.6, extraMargin: 1.2 };

const physics = serverParamFrom();

function kicksIn({ ball, kicker, goalie }: RecordedDuel) {
  const cycles = ball.slice(1).flatMap((_, cycle) => (kicker[cycle + 1].action === 'kick' ? cycle : []));
  return cycles.flatMap((cycle, index) => {
    const { x, y } = ball[cycle];
    const [vx, vy] = [ball[cycle + 1].x - x, ball[cycle + 1].y - y];
    const isShot =
      norm(vx, vy) > SHOT.speed && vx > 0 && Math.abs(y + (vy / vx) * (GOAL.x - x)) < SHOT.within;
    const push = (cycles.at(index + 1) ?? cycle) - cycle;
    const isDribble = push > 1 && distance(ball[cycle], goalie[cycle]) < PRESSED;
    if (goalie[cycle + 1].action || !(isShot || isDribble)) return [];
    const path = rollOut({ x, y, vx, vy }, physics.ball_decay, isShot ? undefined : push);
    const clearance = clearanceOf(path, new Runner(goalie[cycle], physics));
    return { isShot, setUp: kicker[cycle].action === 'kick', cycles: isShot ? path.length : push, clearance };
  });
}

function quantile<T>(items: T[], share: number, value: (item: T) => number): number {
  const sorted = items.map(value).sort((a, b) => a - b);
  return Number(sorted[Math.floor(share * sorted.length)].toFixed(2));
}

/** His limits are those of his bolder kicks. The quantiles are set so that three competition teams' rates come out. */
export function measuredHabits(duels: readonly RecordedDuel[]): Partial<KickerHabits> {
  const kicks = duels.flatMap(kicksIn);
  const shots = kicks.filter(({ isShot }) => isShot);
  const dribbles = kicks.filter(({ isShot }) => !isShot);
  const habits: Partial<KickerHabits> = {};
  if (shots.length > 0) {
    const setUpShare = shots.filter(({ setUp }) => setUp).length / shots.length;
    const extra = SET_UP.extraMargin * Math.max(0, 1 - setUpShare / SET_UP.share);
    habits.shotMargin = quantile(shots, 0.25, ({ clearance }) => clearance.prompt);
    habits.setUpMargin = Number((habits.shotMargin + extra).toFixed(2));
    habits.shotCycles = quantile(shots, 0.9, ({ cycles }) => cycles);
  }
  if (dribbles.length > 0) {
    habits.dribbleMargin = quantile(dribbles, 0.35, ({ clearance }) => clearance.tackling);
    habits.push = quantile(dribbles, 0.6, ({ cycles }) => cycles);
  }
  return habits;
}
