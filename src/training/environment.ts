import * as z from 'zod';
import { TouchlineError } from '../support/errors.ts';
import { Random } from '../support/random.ts';

export interface Step<Observation, Ending> {
  /** At the end of an episode, the last one again. */
  observation: Observation;
  reward: number;
  /** A rule ended the episode, in the way that `ending` names. */
  terminated: boolean;
  ending?: Ending;
  /** The episode was cut off with no result, for the reason in `cause`. */
  truncated: boolean;
  cause?: string;
}

/** Episodes that a program plays one action at a time. */
export interface Environment<Observation, Action, Ending> {
  /** Begins an episode. Without a seed, the random numbers go on from the last one. */
  reset(seed?: number): Promise<Observation>;
  step(action: Action): Promise<Step<Observation, Ending>>;
  close(): Promise<void>;
}

export type Reward<Observation, Action, Ending> = (change: {
  before: Observation;
  action: Action;
  after: Observation;
  ending: Ending | undefined;
}) => number;

export type Progress<Observation, Ending> = { observation: Observation } | { ending: Ending };

/** A task on one kind of server. A `server` error from `play` truncates the episode. */
export interface Game<Observation, Action, Ending> {
  begin(random: Random): Promise<Observation> | Observation;
  play(action: Action): Promise<Progress<Observation, Ending>> | Progress<Observation, Ending>;
  close?(): Promise<void> | void;
}

/** `value`, if it has the shape that a caller was told to give it. */
export function checked<T>(what: string, shape: z.ZodType<T>, value: unknown): T {
  const { data, error } = shape.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new TouchlineError('usage', `${[what, ...path.map(String)].join('.')}: ${message}`);
}

/** The generator takes 32 bits, and would play any other seed as one of these. */
const seedShape = z
  .int()
  .min(0)
  .max(2 ** 32 - 1);

export const functionShape = z.custom((value) => typeof value === 'function', 'expected a function');

/** The options that every environment has. No other is let pass, since a misspelt `server` would mean the simulator. */
export const commonOptions = z.strictObject({
  opponent: functionShape.optional(),
  reward: functionShape.optional(),
  server: z.enum(['embedded', 'real']).optional(),
  rcssserver: z.string().optional(),
});

export function environmentOf<Observation, Action, Ending>(
  game: Game<Observation, Action, Ending>,
  actionShape: z.ZodType<Action>,
  rewardFor: Reward<Observation, Action, Ending>,
): Environment<Observation, Action, Ending> {
  let random = new Random(1);
  /** Set while an episode waits for an action. */
  let waiting: Observation | undefined;
  return {
    async reset(seed) {
      if (seed !== undefined) random = new Random(checked('seed', seedShape, seed));
      waiting = undefined;
      return (waiting = await game.begin(random));
    },
    async step(given) {
      const before = waiting;
      if (before === undefined)
        throw new TouchlineError('usage', 'no episode is waiting for a step; await reset() first');
      const action = checked('action', actionShape, given);
      waiting = undefined;
      let progress: Progress<Observation, Ending>;
      try {
        progress = await game.play(action);
      } catch (error) {
        if (!(error instanceof TouchlineError && error.kind === 'server')) throw error;
        return { observation: before, reward: 0, terminated: false, truncated: true, cause: error.message };
      }
      const ending = 'ending' in progress ? progress.ending : undefined;
      const after = 'ending' in progress ? before : (waiting = progress.observation);
      const reward = rewardFor({ before, action, after, ending });
      return { observation: after, reward, terminated: ending !== undefined, ending, truncated: false };
    },
    async close() {
      waiting = undefined;
      await game.close?.();
    },
  };
}
