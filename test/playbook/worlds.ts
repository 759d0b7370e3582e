import { greatest, range, variance } from 'd3-array';
import { Belief } from '../../src/playbook/belief.ts';
import { nextMatches } from '../../src/playbook/search.ts';
import { mean } from '../../src/support/intervals.ts';
import { Random } from '../../src/support/random.ts';

const LEVELS = [0, -3, -6, -8, -9];
const TACTICS = 10;

function poisson(random, rate) {
  let count = 0;
  for (let time = -Math.log(1 - random.next()); time < rate; time -= Math.log(1 - random.next())) count++;
  return count;
}

/**
 * Five opponents and ten tactics with a known mean goal difference, none drawn from the search's own model.
 * smooth: each setting has a best value, which moves with the opponent's strength. rough: tactics have no settings,
 * and half of an effect is shared. lone: one tactic gains three goals against each opponent. equal: nothing matters.
 */
export function world(seed, kind) {
  const random = new Random(seed);
  const points = range(TACTICS).map((tactic) => range(3).map(() => (tactic ? random.between(-1, 1) : 0)));
  const [best, drift] = [
    range(3).map(() => random.between(-1, 1)),
    range(3).map(() => random.between(-1, 1)),
  ];
  const shared = points.map(() => random.normal());
  const truth = LEVELS.map((level) => {
    const winner = random.below(TACTICS);
    const misses = (point) => point.map((x, at) => (x - best[at] - (drift[at] * (level + 5)) / 5) ** 2);
    const effects = points.map(
      (point, tactic) =>
        ({
          smooth: -3 * mean(misses(point)) + 0.4 * random.normal(),
          rough: shared[tactic] + random.normal(),
          lone: tactic === winner ? 3 : 0,
          equal: 0,
        })[kind],
    );
    return effects.map((effect) => level + effect - mean(effects));
  });
  const candidates = points.map(([a, b, c], tactic) => ({
    name: `t${tactic}`,
    tactic: kind === 'rough' ? {} : { settings: { a, b, c } },
  }));
  const play = ({ opponent, tactic }) => {
    const difference = truth[opponent][tactic];
    const [ours, theirs] = [difference, -difference].map((lead) => poisson(random, 1 + Math.max(0, lead)));
    return { opponent, tactic, ours, theirs };
  };
  return { truth, candidates, play };
}

/** The belief after a search in rounds. */
export function searched({ truth, candidates, play }, budget, round = 10) {
  const outcomes = [];
  const belief = () => new Belief(truth.length, candidates, outcomes);
  const choices = { opponents: range(truth.length), tactics: TACTICS };
  while (outcomes.length < budget) outcomes.push(...nextMatches(belief(), round, choices).map(play));
  return belief();
}

/** Plays every cell equally often, and takes each opponent's best mean, if it is `proof` standard errors above the first. */
export function evenSplit({ truth, play }, budget, proof = 0) {
  const each = budget / truth.length / TACTICS;
  return truth.map((row, opponent) => {
    const margins = row.map((_, tactic) =>
      range(each)
        .map(() => play({ opponent, tactic }))
        .map(({ ours, theirs }) => ours - theirs),
    );
    const means = margins.map(mean);
    const error = Math.sqrt((2 * mean(margins.map((cell) => variance(cell)))) / each);
    const best = greatest(range(TACTICS), (tactic) => means[tactic]);
    return means[best] - means[0] >= proof * error ? best : 0;
  });
}

export const regretOf = ({ truth }, chosen) =>
  mean(truth.map((row, at) => Math.max(...row) - row[chosen[at]]));
