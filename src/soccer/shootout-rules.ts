export type Role = 'kicker' | 'goalie';

export const ROLES: readonly Role[] = ['kicker', 'goalie'];

export function otherRole(role: Role): Role {
  return role === 'kicker' ? 'goalie' : 'kicker';
}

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
