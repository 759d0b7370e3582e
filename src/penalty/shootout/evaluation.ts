import { Random } from '../../support/random.ts';
import { playDuel } from './embedded-duel.ts';
import { type Role, ROLES } from './players/scene.ts';
import type { Brains } from './policy.ts';
import { SCRIPTED_OPPONENTS } from './pool/opponents.ts';
import { type Tally, tally } from './tally.ts';

export interface PoolResult extends Tally {
  role: Role;
  opponent: string;
}

/** Plays both roles against each kind of scripted opponent in the simulator. */
export function* evaluateOnPool(brains: Brains, duels: number, seed: number): Generator<PoolResult> {
  for (const role of ROLES) {
    for (const { name, create } of SCRIPTED_OPPONENTS[role]) {
      const random = new Random(seed);
      const endings = Array.from({ length: duels }, () =>
        playDuel(role, brains[role](), create(random), random),
      );
      yield { role, opponent: name, ...tally(endings) };
    }
  }
}
