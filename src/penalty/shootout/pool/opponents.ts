import type { Role } from '../../../soccer/shootout-rules.ts';
import type { Random } from '../../../support/random.ts';
import { GoalieBrain } from '../players/goalie.ts';
import { KickerBrain } from '../players/kicker.ts';
import type { Brain } from '../players/scene.ts';
import { scriptedGoalie, scriptedKicker } from '../players/scripted.ts';
import { StockGoalie } from './stock-goalie.ts';
import { StockKicker } from './stock-kicker.ts';

/** A kind of opponent. Each duel meets a new one, with habits drawn at random. */
export interface Opponent {
  name: string;
  /** Its share of the training duels, relative to the others'. */
  weight: number;
  create: (random: Random) => Brain;
}

const NEVER = 2;

const GOALIES: Opponent[] = [
  {
    name: 'stock',
    weight: 3,
    create: (random) => new StockGoalie({ depth: random.between(14, 17), tackleChance: NEVER }),
  },
  {
    name: 'tackler',
    weight: 1.5,
    create: (random) =>
      new StockGoalie({ depth: random.between(9, 19), tackleChance: random.between(0.5, 0.9) }),
  },
  {
    name: 'line keeper',
    weight: 1,
    create: (random) =>
      new StockGoalie({ depth: random.between(2, 8), tackleChance: random.pick([0.7, NEVER]) }),
  },
  {
    name: 'rusher',
    weight: 1.5,
    create: (random) =>
      new GoalieBrain(scriptedGoalie({ standOff: 1.5, tackleChance: random.between(0.4, 0.95) })),
  },
  {
    name: 'shadow',
    weight: 1.5,
    create: (random) =>
      new GoalieBrain(
        scriptedGoalie({ standOff: random.pick([3.5, 7]), tackleChance: random.between(0.6, 0.95) }),
      ),
  },
];

const KICKERS: Opponent[] = [
  {
    name: 'stock',
    weight: 3,
    create: (random) =>
      new StockKicker(
        {
          push: 6,
          closeControl: random.between(0.5, 1),
          wing: random.pick([-1, 1]),
          veerDistance: 10,
          dodge: 55,
          respect: 1.4,
        },
        random,
      ),
  },
  {
    name: 'swerver',
    weight: 2,
    create: (random) =>
      new StockKicker(
        {
          push: 2 + random.below(7),
          closeControl: random.next(),
          wing: random.pick([-1, 1]),
          veerDistance: random.between(6, 16),
          dodge: random.between(45, 95),
          respect: random.between(0, 1.6),
        },
        random,
      ),
  },
  {
    name: 'long shooter',
    weight: 1,
    create: (random) =>
      new KickerBrain(
        scriptedKicker({ shotMargin: random.between(-1.5, -0.3), dribbleMargin: 0.5, longestPush: 7 }),
      ),
  },
  {
    name: 'close dribbler',
    weight: 1,
    create: (random) =>
      new KickerBrain(
        scriptedKicker({ shotMargin: 0.2, dribbleMargin: random.between(0.3, 1.5), longestPush: 4 }),
      ),
  },
  {
    name: 'sprinter',
    weight: 1,
    create: (random) =>
      new KickerBrain(
        scriptedKicker({ shotMargin: 0, dribbleMargin: random.between(-0.5, 0.5), longestPush: 11 }),
      ),
  },
];

/** The scripted opponents of a player in each role. */
export const SCRIPTED_OPPONENTS: Record<Role, readonly Opponent[]> = { kicker: GOALIES, goalie: KICKERS };
