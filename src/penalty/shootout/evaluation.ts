import { Random } from '../../support/random.ts';
import { playDuel } from './embedded-duel.ts';
import { type Brains, brainsOf, type ShootoutPolicy } from './policy.ts';
import { type Opponent, SCRIPTED_OPPONENTS } from './pool/opponents.ts';
import { wins, type Role, ROLES } from '../../soccer/shootout-rules.ts';

export interface PoolResult {
  role: Role;
  opponent: string;
  duels: number;
  won: number;
  /** By our scripted player. */
  scriptedWon: number;
}

/** Plays both roles against each kind of scripted opponent in the simulator. A result is worked out when it is read. */
export function evaluateShootout(
  policy: ShootoutPolicy | 'scripted',
  duels: number,
  seed: number,
): { count: number; results: Generator<PoolResult> } {
  const pairings = ROLES.flatMap((role) => SCRIPTED_OPPONENTS[role].map((opponent) => ({ role, opponent })));
  const countWins = (brains: Brains, role: Role, opponent: Opponent) => {
    const random = new Random(seed);
    let won = 0;
    for (let duel = 0; duel < duels; duel++) {
      if (wins(role, playDuel(role, brains[role](), opponent.create(random), random))) won++;
    }
    return won;
  };
  function* results() {
    for (const { role, opponent } of pairings) {
      const [won, scriptedWon] = [policy, 'scripted' as const].map((each) =>
        countWins(brainsOf(each), role, opponent),
      );
      yield { role, opponent: opponent.name, duels, won, scriptedWon };
    }
  }
  return { count: pairings.length, results: results() };
}
