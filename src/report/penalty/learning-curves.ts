import { historyOf, type SpotRun } from '../../penalty/spot/runs/spot-run.ts';
import { overSeeds } from '../../penalty/spot/runs/study.ts';
import { WINDOW } from '../../penalty/spot/runs/summary.ts';
import type { Estimate } from '../../support/intervals.ts';
import { Chart } from '../chart.ts';
import { svg } from '../markup.ts';
import type { Figure } from '../page.ts';
import { seriesColour, seriesDash } from '../palette.ts';

const POINTS = 200;
/** The seeds of a group that get a line of their own. */
const MOST_SEEDS = 8;

/** At each number of kicks, every seed's rate, and their mean. */
type Curve = [kicks: number, rate: Estimate, seeds: number[]][];

function curvesOf(runs: readonly SpotRun[], window: number): { soFar: Curve; moving: Curve } {
  const histories = runs.map(historyOf);
  const length = Math.min(...histories.map((history) => history.length));
  // The points crowd towards the start, where the learning is.
  const marks = [
    ...new Set(Array.from({ length: POINTS }, (_, i) => Math.ceil(length * ((i + 1) / POINTS) ** 2))),
  ];
  const shown = marks.filter((kicks) => kicks >= Math.min(20, length / 10));
  const goals = histories.map(() => 0);
  return {
    soFar: shown.map((kicks, i) => {
      const rates = histories.map(
        (history, run) => (goals[run] += history.goals(shown[i - 1] ?? 0, kicks)) / kicks,
      );
      return [kicks, overSeeds(rates, kicks), rates];
    }),
    moving: shown.map((kicks) => {
      const rates = histories.map((history) => history.rate(kicks - window, kicks));
      return [kicks, overSeeds(rates, Math.min(window, kicks)), rates];
    }),
  };
}

function curveFigure(name: string, title: string, caption: string, names: string[], curves: Curve[]): Figure {
  const kicks = Math.max(...curves.map((curve) => curve[curve.length - 1][0]));
  const chart = new Chart(
    {
      label: 'kicks',
      domain: [0, kicks],
      format: (value) =>
        value % 1 ? '' : value.toLocaleString('en', { notation: kicks < 100_000 ? 'standard' : 'compact' }),
    },
    { label: 'goals ÷ shots', domain: [0, 1] },
  );
  const entries = names.map((label, index) => ({
    label,
    colour: seriesColour(index),
    dash: seriesDash(index),
  }));
  const bands = curves.map((curve, index) => {
    const [[, , seeds]] = curve;
    // The interval of a few seeds' mean is so wide that its band would cover every other curve.
    if (seeds.length > 1) {
      const paths = seeds
        .slice(0, MOST_SEEDS)
        .map((_, seed) => chart.path(curve.map(([x, , rates]) => [x, rates[seed]])));
      return svg`<path class="seeds" d="${paths}" fill="none" stroke="${seriesColour(index)}" stroke-width=".7" opacity=".4"/>`;
    }
    const upper = curve.map(([x, { high }]) => [x, high] as const);
    const lower = curve.map(([x, { low }]) => [x, low] as const).reverse();
    return svg`<path class="band" d="${chart.path([...upper, ...lower])}Z" fill="${seriesColour(index)}" opacity="${0.16 / Math.sqrt(curves.length)}"/>`;
  });
  const lines = curves.map((curve, index) =>
    chart.line({ ...entries[index], points: curve.map(([x, { value }]) => [x, value]) }),
  );
  const seeds = curves.map(([[, , rates]]) => rates.length);
  const remarks = [
    seeds.some((count) => count > 1) && ' A thick line is the mean over seeds, and a thin one is one seed.',
    seeds.includes(1) && " A band is the 95% interval of a lone run's rate.",
  ];
  return {
    name,
    title,
    caption: [caption, remarks],
    drawing: chart.draw(title, [bands, lines], entries),
  };
}

/** The study's curve and a moving rate, with a line for each group of runs. */
export function learningCurves(groups: readonly SpotRun[][], names: string[]): Figure[] {
  const longest = Math.max(...groups.map(([run]) => historyOf(run).length));
  // Within the study's window, a rate over it would only repeat the first curve.
  const window = longest > WINDOW ? WINDOW : Math.max(2, Math.round(longest / 5));
  const curves = groups.map((runs) => curvesOf(runs, window));
  return [
    curveFigure(
      'rate-so-far',
      'Goals ÷ shots so far',
      "The study's measure, which never forgets the early misses.",
      names,
      curves.map(({ soFar }) => soFar),
    ),
    curveFigure(
      'moving-rate',
      `Rate over the last ${window} kicks`,
      'It includes the kicks spent on exploring.',
      names,
      curves.map(({ moving }) => moving),
    ),
  ];
}
