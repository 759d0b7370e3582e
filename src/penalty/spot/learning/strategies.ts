import { PITCH, type Point } from '../../../soccer/geometry.ts';
import type { Random } from '../../../support/random.ts';
import type { Stance } from '../trainer/layout.ts';
import type { Plan } from '../trainer/orders.ts';
import { explore, greedy, update, type Pair } from './choice-table.ts';
import type { Policy, PolicyTable } from './policy.ts';
import type { TableLearnerSettings } from './settings.ts';

/** What a player knows when it chooses. The goalie takes his stance first, in plain sight of the kicker. */
export interface Situation {
  unum: number;
  ball: Point;
  stance: Stance;
}

/** Makes a player's two choices. */
interface Strategy<First, Second> {
  choose(situation: Situation): [First, Second];
  /** The reward, 0 or 1, for the last choices. */
  learn?(reward: number): void;
}

export type KickerStrategy = Strategy<readonly [number, number], number>;
export type GoalieStrategy = Strategy<Stance, Plan>;

export const STOCK_STANCE: Readonly<Stance> = { depth: 1, offset: 0 };

export function nearestTable(tables: readonly PolicyTable[], { unum, ball, stance }: Situation): PolicyTable {
  let nearest = tables[0];
  let least = Infinity;
  for (const table of tables) {
    const gap =
      (table.ball[0] - ball.x) ** 2 +
      (table.ball[1] - ball.y) ** 2 +
      (table.unum === undefined ? 0 : (table.unum - unum) ** 2) +
      (table.stance
        ? (table.stance.depth - stance.depth) ** 2 + (table.stance.offset - stance.offset) ** 2
        : 0);
    if (gap < least) [nearest, least] = [table, gap];
  }
  return nearest;
}

/** Learns in `tables`, which it changes in place. */
export class TableLearner<First, Second> implements Strategy<First, Second> {
  private table: PolicyTable;
  private pair: Pair = [0, 0];

  constructor(
    private readonly firsts: readonly First[],
    private readonly seconds: readonly Second[],
    private readonly tables: readonly PolicyTable[],
    private readonly settings: TableLearnerSettings,
    private readonly random: Random,
  ) {
    this.table = tables[0];
  }

  choose(situation: Situation): [First, Second] {
    this.table = nearestTable(this.tables, situation);
    this.pair = explore(this.table, this.settings, this.random);
    return [this.firsts[this.pair[0]], this.seconds[this.pair[1]]];
  }

  learn(reward: number): void {
    update(this.table, this.pair, reward, this.settings.minStep);
  }

  /** Brings each table's `best` up to date. */
  settle(): void {
    for (const table of this.tables) table.best = greedy(table, this.settings);
  }
}

function drawByUses({ uses, best }: PolicyTable, random: Random): Pair {
  const flat = uses.flat();
  let left = random.below(flat.reduce((sum, count) => sum + count, 0));
  const drawn = flat.findIndex((count) => (left -= count) < 0);
  return drawn < 0 ? best : [Math.floor(drawn / uses[0].length), drawn % uses[0].length];
}

function frozen<First, Second>(
  firsts: readonly First[],
  seconds: readonly Second[],
  { play, tables }: { play: 'greedy' | 'mixed'; tables: PolicyTable[] },
  random: Random,
): Strategy<First, Second> {
  return {
    choose(situation) {
      const table = nearestTable(tables, situation);
      const [first, second] = play === 'mixed' ? drawByUses(table, random) : table.best;
      return [firsts[first], seconds[second]];
    },
  };
}

/** A policy's kicker; without one the scripted kicker, who runs 3.5 m and aims a metre inside either post. */
export function fixedKicker(part: Policy['kicker'], random: Random): KickerStrategy {
  if (part) return frozen(part.starts, part.targets, part, random);
  return { choose: () => [[38, 0], (PITCH.goalHalfWidth - 1) * (random.chance(0.5) ? 1 : -1)] };
}

/** A policy's goalie; without one the scripted goalie, who waits in the middle, a metre off his line. */
export function fixedGoalie(part: Policy['goalie'], random: Random): GoalieStrategy {
  if (part) return frozen(part.stances, part.plans, part, random);
  return { choose: () => [STOCK_STANCE, { way: 0, within: 0 }] };
}
