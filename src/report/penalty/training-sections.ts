import { PITCH, type Point } from '../../soccer/geometry.ts';
import { nearestTable, STOCK_STANCE } from '../../penalty/spot/learning/strategies.ts';
import type { Policy, PolicyTable } from '../../penalty/spot/learning/policy.ts';
import type { SpotRun } from '../../penalty/spot/runs/spot-run.ts';
import { groupTable, summariseGroup } from '../../penalty/spot/runs/study.ts';
import { choiceWords, summarise } from '../../penalty/spot/runs/summary.ts';
import { goaliePlace, KICKER_UNUMS, SPOT, startFor } from '../../penalty/spot/trainer/layout.ts';
import { html } from '../markup.ts';
import { table, type Figure, type Section } from '../page.ts';
import { groupName, learningCurves } from './learning-curves.ts';
import { pool, poolTables, usualValue, type Value } from './pooled-values.ts';
import { placesOnPitch, shotsOnPitch, targetsOnPitch, valueGrid } from './value-figures.ts';

type Part<Name extends 'kicker' | 'goalie'> = NonNullable<Policy[Name]>;

const GRID_CAPTION = 'A narrow cell rests on fewer than 20 trials; a dash was never tried.';

const pointOf = ({ ball: [x, y] }: PolicyTable): Point => ({ x, y });

/** Every seed's and kicker's table for one place of the ball, with the goalie nearest his stock stance. */
function tablesAt(parts: readonly { tables: PolicyTable[] }[], ball: Point): PolicyTable[] {
  const all = parts.flatMap(({ tables }) =>
    KICKER_UNUMS.map((unum) => nearestTable(tables, { unum, ball, stance: STOCK_STANCE })),
  );
  return [...new Set(all)];
}

function cellsFigure(stem: string, parts: Part<'kicker'>[]): Figure[] {
  const [{ tables, targets }] = parts;
  const cells = [...new Map(tables.map((each) => [each.ball.join(), pointOf(each)])).values()];
  if (cells.length < 2) return [];
  const marks = cells.map((cell) => {
    const values: Value[] = poolTables(tablesAt(parts, cell)).flat();
    const usual = usualValue(values);
    const targetY = targets[values.indexOf(usual) % targets.length];
    return { ...cell, ...usual, targetY, name: `ball at (${cell.x}, ${cell.y}), aim at ${targetY}` };
  });
  const title = 'Value of each place of the ball';
  const caption = 'The choice made most often from each cell, with a line to its target.';
  return [{ name: `${stem}-cells`, title, caption, drawing: shotsOnPitch(title, marks) }];
}

function kickerFigures(stem: string, parts: Part<'kicker'>[]): Figure[] {
  const [{ starts, targets }] = parts;
  const tables = tablesAt(parts, SPOT);
  const ball = pointOf(tables[0]);
  const values = poolTables(tables);
  const startNames = starts.map(([x, y]) => `(${x}, ${y})`);
  const startMarks = starts.map(([x, y], i) => ({
    ...startFor(ball, { x, y }),
    ...usualValue(values[i]),
    name: startNames[i],
  }));
  const targetMarks = targets.map((y, j) => ({
    x: PITCH.halfLength,
    y,
    ...pool(values.map((row) => row[j])),
    name: `y = ${y}`,
  }));
  const goalie = goaliePlace(ball, tables[0].stance ?? STOCK_STANCE);
  return [
    {
      name: `${stem}-starts`,
      title: 'Value of each starting point',
      caption: `Each with the target most often chosen from it. The white disc is the ball, at (${ball.x}, ${ball.y}), and the goal is to the right.`,
      drawing: placesOnPitch('Starting points', 'goals ÷ shots', startMarks, [ball], ball),
    },
    {
      name: `${stem}-targets`,
      title: 'Value of each target',
      caption: 'Over all the kicks aimed at it, from any starting point.',
      drawing: targetsOnPitch('Targets', targetMarks, ball, goalie),
    },
    {
      name: `${stem}-kicks`,
      title: 'Value of each starting point (row) and target y (column)',
      caption: GRID_CAPTION,
      drawing: valueGrid(
        'Starting points and targets',
        'goals ÷ shots',
        startNames,
        targets.map(String),
        values,
      ),
      wide: true,
    },
    ...cellsFigure(stem, parts),
  ];
}

function goalieFigures(stem: string, parts: Part<'goalie'>[]): Figure[] {
  const [{ stances, plans }] = parts;
  const tables = tablesAt(parts, SPOT);
  const values = poolTables(tables);
  const stanceNames = stances.map(({ depth, offset }) => `${depth} m out, ${offset} aside`);
  const planNames = plans.map(({ way, within }) =>
    way === 0 ? 'wait' : `${way > 0 ? '+y' : '−y'} at ${within} m`,
  );
  const marks = stances.map((stance, i) => ({
    ...goaliePlace(pointOf(tables[0]), stance),
    ...usualValue(values[i]),
    name: stanceNames[i],
  }));
  const posts = [-1, 1].map((side) => ({ x: PITCH.halfLength, y: side * PITCH.goalHalfWidth }));
  return [
    {
      name: `${stem}-plans`,
      title: 'Value of each stance (row) and plan (column)',
      caption: `A plan sets off one way when the kicker is that close to the ball. ${GRID_CAPTION}`,
      drawing: valueGrid('Stances and plans', 'saves ÷ shots', stanceNames, planNames, values),
      wide: true,
    },
    {
      name: `${stem}-stances`,
      title: "Value of each of the goalie's places",
      caption: 'Each with the plan most often chosen from it.',
      drawing: placesOnPitch("The goalie's places", 'saves ÷ shots', marks, posts),
    },
  ];
}

function valueSection(runs: readonly SpotRun[], index: number): Section {
  const stem = `run-${index + 1}`;
  const kickers = runs.flatMap(({ policy }) => policy.kicker ?? []);
  const goalies = runs.flatMap(({ policy }) => policy.goalie ?? []);
  const words =
    runs.length > 1
      ? `Q-values pooled over ${runs.length} seeds.`
      : choiceWords(summarise(runs[0])).join(' ');
  return {
    title: groupName(runs),
    intro: html`<p>${words}</p>`,
    figures: [
      ...(kickers.length > 0 ? kickerFigures(stem, kickers) : []),
      ...(goalies.length > 0 ? goalieFigures(stem, goalies) : []),
    ],
  };
}

/** The curves and table of all groups of runs, then what each group learned. */
export function trainingSections(groups: readonly SpotRun[][]): Section[] {
  if (groups.length === 0) return [];
  const summaries = groups.map((runs) => summariseGroup(runs.map(summarise)));
  const { head, rows } = groupTable(summaries);
  const caution =
    summaries.some(({ study }) => study) &&
    html`<p>
      The study (Ueno, Nara Women's University) ran on server 13, whose goalie dashed backwards at full power
      and could try a catch every cycle. A rate above its 0.44 therefore proves nothing.
    </p>`;
  const intro = [
    html`<p>Goals ÷ shots over all kickers together, with 95% intervals.</p>`,
    table(head, rows),
    caution,
  ];
  return [{ title: 'Learning', intro, figures: learningCurves(groups) }, ...groups.map(valueSection)];
}
