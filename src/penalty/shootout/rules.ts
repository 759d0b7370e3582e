import type { Role } from './players/scene.ts';

/** The league's defaults. */
export const RULES = {
  /** `pen_dist_x`: from the goal line to the ball. */
  spotDistance: 42.5,
  /** `pen_max_goalie_dist_x`: how far out the goalie may stand before the kick. */
  goalieDistance: 14,
  /** `pen_taken_wait`. */
  duelCycles: 150,
} as const;

/** Every way in which a kick can end, in words. */
export const ENDINGS = {
  goal: 'goal',
  'goalie-foul': "goal for the goalie's foul",
  caught: 'caught',
  'kicked-away': 'kicked away',
  tackled: 'tackled',
  wide: 'wide',
  post: 'off the post',
  'out-of-time': 'out of time',
  'not-taken': 'not taken',
  'kicker-foul': "kicker's foul",
} as const;

export type Ending = keyof typeof ENDINGS;

export function isGoal(ending: Ending): boolean {
  return ending === 'goal' || ending === 'goalie-foul';
}

export function wins(role: Role, ending: Ending): boolean {
  return isGoal(ending) === (role === 'kicker');
}
