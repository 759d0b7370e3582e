import * as z from 'zod';
import { checkTeamCommand } from '../../../launch/team.ts';
import type { BodyCommand } from '../../../soccer/command.ts';
import { type Ending, otherRole, type Role, ROLES, wins } from '../../../soccer/shootout-rules.ts';
import { TouchlineError } from '../../../support/errors.ts';
import type { Random } from '../../../support/random.ts';
import {
  checked,
  commonOptions,
  type Environment,
  environmentOf,
  functionShape,
  type Reward,
} from '../../../training/environment.ts';
import type { Brain, Scene } from '../players/scene.ts';
import { brainsOf, readShootoutPolicy } from '../policy.ts';
import { EmbeddedGame } from './embedded-game.ts';
import { RealGame } from './real-game.ts';

/** One cycle's command for the body. `undefined` does nothing. */
export type DuelAction = BodyCommand | undefined;

const actionShape = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.enum(['dash', 'kick']), power: z.number(), direction: z.number() }),
    z.object({ kind: z.literal('stride'), left: z.number(), right: z.number() }),
    z.object({ kind: z.literal('turn'), moment: z.number() }),
    z.object({ kind: z.enum(['catch', 'tackle']), direction: z.number() }),
  ])
  .optional();

const optionsShape = commonOptions.extend({
  role: z.enum(ROLES),
  opponent: z
    .union([z.string(), functionShape], "expected a function that makes a brain, or a team's command")
    .optional(),
});

function checkedBrain(brain: Brain): Brain {
  checked('opponent()', z.object({ act: functionShape }), brain);
  return { act: (scene) => checked("the opponent's action", actionShape, brain.act(scene)) };
}

export interface DuelEnvironmentOptions {
  role: Role;
  /** Makes the other role's brain for each duel, or on the real server starts a team. The default is the shipped policy. */
  opponent?: ((random: Random) => Brain) | string;
  /** The default is 1 for winning the duel. */
  reward?: Reward<Scene, DuelAction, Ending>;
  server?: 'embedded' | 'real';
  rcssserver?: string;
}

/** The shoot-out's duel as an environment, with a step for each cycle. */
export function duelEnvironment(options: DuelEnvironmentOptions): Environment<Scene, DuelAction, Ending> {
  checked('options', optionsShape, options);
  const { role, server, opponent: given = brainsOf(readShootoutPolicy())[otherRole(role)] } = options;
  const opponent = typeof given === 'string' ? given : (random: Random) => checkedBrain(given(random));
  const reward = options.reward ?? (({ ending }) => Number(ending !== undefined && wins(role, ending)));
  if (typeof opponent === 'string') checkTeamCommand(opponent);
  if (server === 'real')
    return environmentOf(new RealGame(role, opponent, options.rcssserver), actionShape, reward);
  if (typeof opponent === 'string')
    throw new TouchlineError('usage', "a team's command as the opponent needs server: 'real'");
  return environmentOf(new EmbeddedGame(role, opponent), actionShape, reward);
}
