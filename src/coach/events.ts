import type { ScoutEvent } from '../scouting/events.ts';
import type { Choice } from './playbook/choice.ts';

export type CoachEvent =
  | ScoutEvent
  /** The playbook now calls for another tactic. The players hear it when the coach may next speak. */
  | ({ event: 'tactic'; cycle: number } & Choice)
  /** `message` is the CLang sent inside `(say ...)`. */
  | { event: 'say'; cycle: number; message: string }
  /** The server has given one of our players a type, at our request. */
  | { event: 'substitution'; cycle: number; unum: number; type: number; reason: 'line-up' | 'tired' };

/** Where the coach's duties put what they produce. */
export interface Outlet {
  emit(event: CoachEvent): void;
  send(command: string): void;
  /** Something went wrong, and the coach carries on. Repeats of one trouble share a `key`. */
  warn(key: string, message: string): void;
}

/** Frames after which a command that has had no reply counts as lost. */
export const REPLY_FRAMES = 5;

/** A command that the server itself refuses this often is given up. */
export const MAX_REFUSALS = 3;
