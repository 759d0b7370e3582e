import { Random } from '../../support/random.ts';
import { playDuel } from './embedded-duel.ts';
import { brainsOf, type ShootoutPolicy } from './policy.ts';
import { SCRIPTED_OPPONENTS } from './pool/opponents.ts';
import { wins, type Role, ROLES } from '../../soccer/shootout-rules.ts';

export interface PoolResult {
  role: Role;
  opponent: string;
  duels: number;
  won: number;
  /** By our scripted player. */
  scriptedWon: number;
}

export const PAIRINGS = ROLES.flatMap((role) =>
  SCRIPTED_OPPONENTS[role].map((opponent) => ({ role, opponent })),
);

/** Each pairing's running result, after every one of its duels. */
export function* playPool(
  policy: ShootoutPolicy | 'scripted',
  duels: number,
  seed: number,
): Generator<PoolResult> {
  for (const { role, opponent } of PAIRINGS) {
    const [learned, scripted] = [policy, 'scripted' as const].map((each) => {
      const [brains, random] = [brainsOf(each), new Random(seed)];
      return () => Number(wins(role, playDuel(role, brains[role](), opponent.create(random), random)));
    });
    let [won, scriptedWon] = [0, 0];
    for (let played = 1; played <= duels; played++) {
      won += learned();
      scriptedWon += scripted();
      yield { role, opponent: opponent.name, duels: played, won, scriptedWon };
    }
  }
}

/** Plays both roles against each kind of scripted opponent in the simulator. A result is worked out when it is read. */
export function evaluateShootout(
  policy: ShootoutPolicy | 'scripted',
  duels: number,
  seed: number,
): { count: number; results: Generator<PoolResult> } {
  function* results() {
    for (const row of playPool(policy, duels, seed)) if (row.duels === duels) yield row;
  }
  return { count: PAIRINGS.length, results: results() };
}
