import * as z from 'zod';
import type { Point } from '../../soccer/geometry.ts';
import { type Role, ROLES } from '../../soccer/shootout-rules.ts';
import type { Random } from '../../support/random.ts';
import {
  checked,
  commonOptions,
  type Environment,
  environmentOf,
  type Reward,
} from '../../training/environment.ts';
import {
  areaShape,
  planShape,
  stanceShape,
  startShape,
  targetShape,
  timeLimitShape,
} from './learning/shapes.ts';
import { SpotKicks } from './learning/spot-kicks.ts';
import { fixedGoalie, fixedKicker, type Situation, STOCK_STANCE } from './learning/strategies.ts';
import { RealArena } from './real/real-arena.ts';
import { EmbeddedArena } from './trainer/embedded-arena.ts';
import { KICKER_UNUMS, SPOT, type Stance } from './trainer/layout.ts';
import type { Plan } from './trainer/orders.ts';
import type { Outcome } from './trainer/trainer.ts';

/** Each role's two choices, with the ranges that a preset allows. */
export interface SpotActions {
  kicker: { start: readonly [number, number]; target: number };
  goalie: { stance: Stance; plan: Plan };
}

const ACTION_SHAPES: { [Each in Role]: z.ZodType<SpotActions[Each]> } = {
  kicker: z.strictObject({ start: startShape, target: targetShape }),
  goalie: z.strictObject({ stance: stanceShape, plan: planShape }),
};

type Chooses<Action> = (situation: Situation, random: Random) => Action;

const SCRIPTED: { [Each in Role]: Chooses<SpotActions[Each]> } = {
  kicker(situation, random) {
    const [start, target] = fixedKicker(undefined, random).choose(situation);
    return { start, target };
  },
  goalie(situation, random) {
    const [stance, plan] = fixedGoalie(undefined, random).choose(situation);
    return { stance, plan };
  },
};

export interface SpotEnvironmentOptions<Own extends Role> {
  role: Own;
  /** The other role's choices. The default is the scripted player. */
  opponent?: Chooses<SpotActions[Exclude<Role, Own>]>;
  /** The default is 1 for winning the kick. */
  reward?: Reward<Situation, SpotActions[Own], Outcome>;
  ball?: Point;
  server?: 'embedded' | 'real';
  rcssserver?: string;
}

/** The spot kick as an environment. The players carry out the choices, so an episode is one step. */
export function spotEnvironment<Own extends Role>(
  options: SpotEnvironmentOptions<Own>,
): Environment<Situation, SpotActions[Own], Outcome> {
  checked('options', commonOptions.extend({ role: z.enum(ROLES), ball: z.object({}).optional() }), options);
  const { role, opponent, ball = SPOT, server = 'embedded', rcssserver } = options;
  const area = checked('ball', areaShape, { x: [ball.x, ball.x], y: [ball.y, ball.y] });
  const real = server === 'real' ? new RealArena({ server, rcssserver }) : undefined;
  const situation = (stance: Stance) => ({ unum: KICKER_UNUMS[0], ball: { ...ball }, stance: { ...stance } });
  let random: Random;
  let goalie: SpotActions['goalie'];
  const opposing = <Other extends Role>(other: Other, stance: Stance) =>
    checked('opponent', ACTION_SHAPES[other], (opponent ?? SCRIPTED[other])(situation(stance), random));

  async function begin(given: Random): Promise<Situation> {
    random = given;
    await real?.open().catch(async (error: unknown) => {
      await real.close();
      throw error;
    });
    if (role === 'goalie') return situation(STOCK_STANCE);
    goalie = opposing('goalie', STOCK_STANCE);
    return situation(goalie.stance);
  }

  async function play(action: SpotActions[Role]): Promise<{ ending: Outcome }> {
    if ('stance' in action) goalie = action;
    const { start, target } = 'start' in action ? action : opposing('kicker', goalie.stance);
    let ending: Outcome = 'time';
    const kick = new SpotKicks({
      kicker: { choose: () => [start, target] },
      goalie: { choose: () => [goalie.stance, goalie.plan] },
      ball: area,
      timeLimit: timeLimitShape.parse(undefined),
      random,
      onOutcome: (outcome) => (ending = outcome),
    });
    await (real ?? new EmbeddedArena(random)).play(kick, 1);
    return { ending };
  }

  return environmentOf<Situation, SpotActions[Own], Outcome>(
    { begin, play, close: () => real?.close() },
    ACTION_SHAPES[role],
    options.reward ?? (({ ending }) => Number((ending === 'goal') === (role === 'kicker'))),
  );
}
