// How many episodes each learner needs before its greedy choice is within 2 points of the best of the study's 108.
// Episodes are independent, so once every choice has been tried out, a learner's goals can be drawn at those rates.
// Run with: npx tsx scripts/learning-speed.ts
import { median } from 'd3-array';
import { formatTable } from '../src/cli/table.ts';
import { blankPolicy } from '../src/penalty/spot/learning/blank-policy.ts';
import { practiceFor } from '../src/penalty/spot/learning/practice.ts';
import { loadSettings } from '../src/penalty/spot/learning/settings.ts';
import { evaluatePenalties } from '../src/penalty/spot/runs/evaluate.ts';
import { KICKER_UNUMS } from '../src/penalty/spot/trainer/layout.ts';
import { Random } from '../src/support/random.ts';

const [SEEDS, CAP, TRIALS, STEP] = [30, 50_000, 10_000, 10];

const trials = await evaluatePenalties({
  policy: blankPolicy(loadSettings('paper')),
  each: 'choice',
  episodes: TRIALS,
});
const best = Math.max(...trials.map(({ rate }) => rate));
const rates = new Map(trials.map(({ start, targetY, rate }) => [[start, targetY].join(), rate]));
const isGood = trials.map(({ rate }) => rate >= best - 0.02);
console.log(`The best choice scores ${best}; ${isGood.filter(Boolean).length} are within 2 points of it.`);

/** The episodes after which the greedy choice is first good, and after which it stays good to the cap. */
function needs(preset: string, epsilon: number, seed: number): { first: number; lasting: number } {
  const settings = loadSettings(preset);
  if (!settings.kicker) throw new Error(`${preset} has no kicker`);
  settings.kicker.sharedTable = true;
  settings.kicker.learner.epsilon = epsilon;
  const [random, policy] = [new Random(seed), blankPolicy(settings)];
  const { kicks, settle } = practiceFor({ settings, policy }, random);
  const result = { first: CAP, lasting: STEP };
  for (let episodes = STEP; episodes <= CAP; episodes += STEP) {
    for (let kick = 0; kick < STEP; kick++) {
      const { start, targetY } = kicks.next(KICKER_UNUMS);
      const rate = rates.get([start.x, start.y, targetY].join());
      if (rate === undefined) throw new Error(`${preset} has other choices than the study's`);
      kicks.record(random.chance(rate) ? 'goal' : 'caught');
    }
    settle();
    const [start, target] = policy.kicker?.tables[0].best ?? [0, 0];
    if (isGood[start * settings.kicker.targets.length + target])
      result.first = Math.min(result.first, episodes);
    else result.lasting = Math.min(CAP, episodes + STEP);
  }
  return result;
}

const learners = [
  ['default', 0],
  ['paper', 0.1],
  ['paper', 0.01],
  ['paper', 0],
] as const;
const rows = learners.map(([preset, epsilon]) => {
  const runs = Array.from({ length: SEEDS }, (_, index) => needs(preset, epsilon, index + 1));
  const medians = [median(runs, ({ first }) => first), median(runs, ({ lasting }) => lasting)].map(Number);
  return [preset, epsilon, ...medians, runs.filter(({ lasting }) => lasting < CAP).length];
});
console.log(formatTable(['preset', 'ε', 'first good', 'good from then on', 'seeds good at the cap'], rows));
