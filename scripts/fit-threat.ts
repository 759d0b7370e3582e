// Fits the weights in src/match/events/threat.ts, and tests them on matches that took no part in the fit.
// Run with: npx tsx scripts/fit-threat.ts LOGS... [--test LOGS]...
// Each fifth of the pairings is rated by weights fitted on the others, and the --test logs by the shipped weights.
import { parseArgs } from 'node:util';
import { greatest, group, mean, quantile, range, sum } from 'd3-array';
import { formatTable } from '../src/cli/table.ts';
import { readLog } from '../src/logs/read-log.ts';
import { SeenMatches } from '../src/logs/same-match.ts';
import {
  chanceAt,
  FEATURES,
  logOdds,
  THREAT_WEIGHTS,
  threatModel,
  type Features,
} from '../src/match/events/threat.ts';
import { MatchTracker } from '../src/match/match-tracker.ts';
import { solveInPlace } from '../src/support/cholesky.ts';
import type { Side } from '../src/soccer/side.ts';
import { findLogs } from '../src/store/find-logs.ts';
import { rateInterval } from '../src/support/intervals.ts';
import { Random } from '../src/support/random.ts';

const FOLDS = 5;
const FULL_MATCH = 6000;
const BINS = [0, 0.01, 0.05, 0.15, 0.3, 0.5, 0.7, 0.9, 1.001];
/** A pairing whose mean goal difference is below this is a contest. */
const ROUT = 5;

interface Match {
  pairing: string;
  /** The side of the pairing's first team. Undefined if both have one name. */
  first: Side | undefined;
  goalDifference: number;
  possessions: { side: Side; touches: readonly Features[]; scored: boolean }[];
}

/** A match with each possession's threat. */
type Rated = Match & { threats: number[] };

const seen = new SeenMatches();

async function readMatches(paths: string[]): Promise<Match[]> {
  const matches: Match[] = [];
  for (const path of findLogs(paths)) {
    const possessions: Match['possessions'] = [];
    const tracker = new MatchTracker({
      onEvent: () => {},
      threat: (side, touches, scored) => (possessions.push({ side, touches, scored }), 0),
    });
    const { names, result, cycles, fingerprint } = await readLog(path, (observation) =>
      tracker.observe(observation),
    );
    tracker.finish();
    const twin = result.final && cycles >= FULL_MATCH ? seen.add(path, fingerprint) : 'no full match';
    if (twin) {
      console.error(`left out: ${path} (${twin})`);
      continue;
    }
    const teams = [names.l, names.r].sort();
    const first = names.l === names.r ? undefined : teams[0] === names.l ? 'l' : 'r';
    const goalDifference = (result.goals.l - result.goals.r) * (first === 'l' ? 1 : -1);
    matches.push({ pairing: teams.join(' '), first, goalDifference, possessions });
  }
  return matches;
}

/** Logistic regression on each possession's best touch, by damped Newton steps, since the best touch may change. */
function fit(matches: Match[]): Features {
  const size = FEATURES.length;
  const weights = { constant: 0, goalDistance: -0.1, goalSide: 0, crowding: 0, opening: 0 };
  const possessions = matches.flatMap((match) => match.possessions);
  for (let step = 0; step < 40; step++) {
    const [hessian, gradient] = [new Float64Array(size * size), new Float64Array(size)];
    for (const { touches, scored } of possessions) {
      const best = greatest(touches, (touch) => logOdds(touch, weights));
      if (!best) continue;
      const { chance, gain } = chanceAt(logOdds(best, weights));
      FEATURES.forEach((a, i) => {
        gradient[i] += (Number(scored) - chance) * gain * best[a];
        FEATURES.forEach(
          (b, j) => (hessian[i * size + j] += chance * (1 - chance) * gain ** 2 * best[a] * best[b]),
        );
      });
    }
    solveInPlace(hessian, gradient, size).forEach((change, i) => (weights[FEATURES[i]] += change / 2));
  }
  return weights;
}

function rate(match: Match, weights: Features): Rated {
  const model = threatModel(weights);
  return {
    ...match,
    threats: match.possessions.map(({ side, touches, scored }) => model(side, touches, scored)),
  };
}

function crossValidated(matches: Match[]): Rated[] {
  const pairings = [...new Set(matches.map(({ pairing }) => pairing))].sort();
  const foldOf = ({ pairing }: Match) => pairings.indexOf(pairing) % FOLDS;
  return range(FOLDS).flatMap((fold) => {
    const weights = fit(matches.filter((match) => foldOf(match) !== fold));
    return matches.filter((match) => foldOf(match) === fold).map((match) => rate(match, weights));
  });
}

function calibration(matches: Rated[]): string {
  const all = matches.flatMap(({ possessions, threats }) =>
    possessions.map(({ scored }, at) => ({ scored, threat: threats[at] })),
  );
  const row = (label: string, bin: typeof all) => {
    const goals = bin.filter(({ scored }) => scored).length;
    const { low, high } = rateInterval(goals, bin.length);
    const interval = `${(low * bin.length).toFixed(0)} to ${(high * bin.length).toFixed(0)}`;
    return [label, bin.length, sum(bin, ({ threat }) => threat).toFixed(1), goals, interval];
  };
  const bins = BINS.slice(1).map((high, at) =>
    row(
      `${BINS[at]} to ${Math.min(1, high)}`,
      all.filter(({ threat }) => threat >= BINS[at] && threat < high),
    ),
  );
  return formatTable(
    ['threat', 'possessions', 'sum of threat', 'goals', '95% interval'],
    [...bins, row('all', all)],
  );
}

/** How far one match's goal difference, and its threat difference, lie from the pairing's other goal differences. */
function prediction(rated: Rated[], known: Match[]): string {
  const trials = rated.flatMap(({ pairing, first, goalDifference, possessions, threats }) => {
    const same = known.filter((match) => match.pairing === pairing);
    const others = same.filter((match) => match.possessions !== possessions);
    if (!first || others.length === 0) return [];
    const error = (guess: number) => mean(others, (other) => (other.goalDifference - guess) ** 2)!;
    const threat = sum(possessions, ({ side }, at) => (side === first ? threats[at] : -threats[at]));
    const rout = Math.abs(mean(same, (match) => match.goalDifference)!) >= ROUT;
    return { pairing, rout, byGoals: error(goalDifference), byThreat: error(threat) };
  });
  const random = new Random(1);
  const row = (label: string, some: typeof trials) => {
    const rms = (key: 'byGoals' | 'byThreat', sample = some) =>
      Math.sqrt(mean(sample, (trial) => trial[key]) ?? NaN);
    // Matches of one pairing share their targets, so whole pairings are drawn.
    const pairings = [...group(some, ({ pairing }) => pairing).values()];
    const ratios = range(2000)
      .map(() => pairings.flatMap(() => random.pick(pairings)))
      .map((sample) => rms('byThreat', sample) / rms('byGoals', sample));
    const [low, high] = [0.025, 0.975].map((share) => quantile(ratios, share)?.toFixed(2));
    const errors = [rms('byGoals'), rms('byThreat'), rms('byThreat') / rms('byGoals')].map((value) =>
      value.toFixed(2),
    );
    return [label, pairings.length, some.length, ...errors, `${low} to ${high}`];
  };
  return formatTable(
    ['', 'pairings', 'matches', 'error by goals', 'error by threat', 'ratio', '95% interval'],
    [
      row('all', trials),
      row(
        'contests',
        trials.filter(({ rout }) => !rout),
      ),
      row(
        'routs',
        trials.filter(({ rout }) => rout),
      ),
    ],
  );
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { test: { type: 'string', multiple: true } },
});
const training = await readMatches(positionals);
const tested = await readMatches(values.test ?? []);
const weights = fit(training);
console.log(
  `Fitted on ${training.length} matches: ${FEATURES.map((name) => `${name}: ${weights[name].toPrecision(3)}`).join(', ')}`,
);
const report = (title: string, rated: Rated[], known: Match[]) =>
  console.log(`\n${title}\n\n${calibration(rated)}\n\n${prediction(rated, known)}`);
report('Held out by pairing', crossValidated(training), training);
if (tested.length > 0) {
  const rated = tested.map((match) => rate(match, THREAT_WEIGHTS));
  report(`The shipped weights on ${tested.length} other matches`, rated, [...training, ...tested]);
}
