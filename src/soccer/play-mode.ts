import { otherSide, SIDES, type Side } from './side.ts';

const bothSides = (...modes: string[]) => modes.flatMap((mode) => [`${mode}_l`, `${mode}_r`]);

/** Indexed by the server's number for each mode. */
export const PLAY_MODES: readonly string[] = [
  ...['', 'before_kick_off', 'time_over', 'play_on'],
  ...bothSides('kick_off', 'kick_in', 'free_kick', 'corner_kick', 'goal_kick', 'goal'),
  'drop_ball',
  ...bothSides('offside', 'penalty_kick'),
  ...['first_half_over', 'pause', 'human_judge'],
  ...bothSides('foul_charge', 'foul_push', 'foul_multiple_attack', 'foul_ballout', 'back_pass'),
  ...bothSides('free_kick_fault', 'catch_fault', 'indirect_free_kick'),
  ...bothSides('penalty_setup', 'penalty_ready', 'penalty_taken', 'penalty_miss', 'penalty_score'),
  ...bothSides('illegal_defense'),
];

export interface PlayMode {
  name: string;
  /** In `stopped` and `break` the clock stands still and kicks are void. */
  phase: 'play' | 'restart' | 'stopped' | 'break' | 'shoot-out';
  /** The side that has the ball when play goes on. */
  restartBy?: Side;
}

const RESTART = /^(kick_off|kick_in|(indirect_)?free_kick|corner_kick|goal_kick|penalty_kick)_[lr]$/;

/** The mode that a referee's call puts the match in. Cards, catches and the like set none. */
export function playModeOf(call: string): PlayMode | undefined {
  const name = call.replace(/^(goal_[lr])_\d+$/, '$1');
  if (name === '' || !PLAY_MODES.includes(name)) return undefined;
  if (name === 'play_on' || name === 'drop_ball') return { name: 'play_on', phase: 'play' };
  if (!/_[lr]$/.test(name)) return { name, phase: 'break' };
  const side = name.at(-1) as Side;
  if (RESTART.test(name)) return { name, phase: 'restart', restartBy: side };
  if (name.startsWith('penalty_')) return { name, phase: 'shoot-out' };
  // The rest name the scorer or the offender.
  return { name, phase: 'stopped', restartBy: otherSide(side) };
}

/** The scorer and its total, if the call announces a goal. */
export function goalOf(call: string): { side: Side; total: number } | undefined {
  const match = /^goal_([lr])_(\d+)$/.exec(call);
  return match ? { side: match[1] as Side, total: Number(match[2]) } : undefined;
}

/** The stage of a shoot-out that a call announces. `side` is the taker's, or for `onfield` the goal in use. */
export function shootOutCall(call: string): { stage: string; side: Side } | undefined {
  const match = /^penalty_(onfield|setup|ready|taken|score|miss)_([lr])$/.exec(call);
  return match ? { stage: match[1], side: match[2] as Side } : undefined;
}

/** The card that a call shows, and to whom. */
export function cardOf(call: string): { colour: 'yellow' | 'red'; side: Side; unum: number } | undefined {
  const match = /^(yellow|red)_card_([lr])_(\d+)$/.exec(call);
  if (!match) return undefined;
  return { colour: match[1] as 'yellow' | 'red', side: match[2] as Side, unum: Number(match[3]) };
}

/** The side named by a call or mode of the form `WORD_l` or `WORD_r`. */
export function sideCalled(call: string, word: string): Side | undefined {
  return SIDES.find((side) => call === `${word}_${side}`);
}
