import { historyOf, type SpotRun } from '../../penalty/spot/runs/spot-run.ts';
import { overSeeds } from '../../penalty/spot/runs/study.ts';
import { WINDOW } from '../../penalty/spot/runs/summary.ts';
import type { Estimate } from '../../support/intervals.ts';
import { Chart } from '../chart.ts';
import { svg } from '../markup.ts';
import type { Figure } from '../page.ts';
import { seriesColour } from '../palette.ts';

const POINTS = 200;

type Curve = [kicks: number, rate: Estimate][];

export function groupName([{ label, server }]: readonly SpotRun[]): string {
  return server === 'real' ? `${label}, real server` : label;
}

function curvesOf(runs: readonly SpotRun[]): { soFar: Curve; moving: Curve } {
  const histories = runs.map(historyOf);
  const length = Math.min(...histories.map((history) => history.length));
  // The points crowd towards the start, where the learning is.
  const marks = [
    ...new Set(Array.from({ length: POINTS }, (_, i) => Math.ceil(length * ((i + 1) / POINTS) ** 2))),
  ];
  const shown = marks.filter((kicks) => kicks >= Math.min(20, length));
  const goals = histories.map(() => 0);
  return {
    soFar: shown.map((kicks, i) => {
      const rates = histories.map(
        (history, run) => (goals[run] += history.goals(shown[i - 1] ?? 0, kicks)) / kicks,
      );
      return [kicks, overSeeds(rates, kicks)];
    }),
    moving: shown.map((kicks) => {
      const rates = histories.map((history) => history.rate(kicks - WINDOW, kicks));
      return [kicks, overSeeds(rates, Math.min(WINDOW, kicks))];
    }),
  };
}

function curveFigure(name: string, title: string, caption: string, names: string[], curves: Curve[]): Figure {
  const kicks = Math.max(...curves.map((curve) => curve[curve.length - 1][0]));
  const chart = new Chart(
    {
      label: 'kicks',
      domain: [0, kicks],
      format: (value) => value.toLocaleString('en', { notation: kicks < 100_000 ? 'standard' : 'compact' }),
    },
    { label: 'goals ÷ shots', domain: [0, 1] },
  );
  const entries = names.map((label, index) => ({ label, colour: seriesColour(index) }));
  const bands = curves.map((curve, index) => {
    const upper = curve.map(([x, { high }]) => [x, high] as const);
    const lower = curve.map(([x, { low }]) => [x, low] as const).reverse();
    return svg`<path d="${chart.path([...upper, ...lower])}Z" fill="${seriesColour(index)}" opacity=".16"/>`;
  });
  const lines = curves.map((curve, index) =>
    chart.line({ ...entries[index], points: curve.map(([x, { value }]) => [x, value]) }),
  );
  const bandWords = "The band is the 95% interval of the mean over seeds, or of a lone run's rate.";
  return {
    name,
    title,
    caption: `${caption} ${bandWords}`,
    drawing: chart.draw(title, [bands, lines], entries),
  };
}

/** The study's curve and a moving rate, with a line for each group of runs. */
export function learningCurves(groups: readonly SpotRun[][]): Figure[] {
  const names = groups.map(groupName);
  const curves = groups.map(curvesOf);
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
      `Rate over the last ${WINDOW} kicks`,
      'It includes the kicks spent on exploring.',
      names,
      curves.map(({ moving }) => moving),
    ),
  ];
}
