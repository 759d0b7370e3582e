import { groups as grouped } from 'd3-array';
import { PITCH, type Point } from '../../soccer/geometry.ts';
import { nearestTable, STOCK_STANCE } from '../../penalty/spot/learning/strategies.ts';
import type { Policy, PolicyTable } from '../../penalty/spot/learning/policy.ts';
import { sampleKicks } from '../../penalty/spot/runs/sample-kicks.ts';
import { historyOf, type SpotRun } from '../../penalty/spot/runs/spot-run.ts';
import { groupTable, summariseGroup } from '../../penalty/spot/runs/study.ts';
import { choiceWords, summarise } from '../../penalty/spot/runs/summary.ts';
import { goaliePlace, KICKER_UNUMS, SPOT, startFor } from '../../penalty/spot/trainer/layout.ts';
import { penaltyClip } from '../clips/penalty-clip.ts';
import { playButton } from '../clips/play-button.ts';
import { COMPACT, WIDE } from '../drawing.ts';
import { html, type Content } from '../markup.ts';
import { table, type Figure, type Section } from '../page.ts';
import { learningCurves } from './learning-curves.ts';
import { FEWEST_TRIALS, pool, poolTables, usualValue, type Value } from './pooled-values.ts';
import { groupNames } from './run-names.ts';
import { placesOnPitch, shotsOnPitch, targetsOnPitch, valueGrid } from './value-figures.ts';
import { ordersInWords, OUTCOME_WORDS } from './words.ts';

type Part<Name extends 'kicker' | 'goalie'> = NonNullable<Policy[Name]>;

const THIN = `Broken lines mark thin evidence: fewer than ${FEWEST_TRIALS} trials.`;
const SAMPLE_KICKS = 10;
/** Of fewer kicks, a rate's 95% interval is some 20 points wide or more. */
const FEW_KICKS = 100;

function gridDrawings(label: string, meaning: string, rows: string[], columns: string[], values: Value[][]) {
  const [drawing, compact] = [WIDE, COMPACT].map((width) =>
    valueGrid(label, meaning, rows, columns, values, width),
  );
  return { drawing, compact, wide: true };
}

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
  const caption = `The choice made most often from each cell, with a line to its target. ${THIN}`;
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
      caption: `Each with the target most often chosen from it. The white disc is the ball, at (${ball.x}, ${ball.y}), and the goal is to the right. ${THIN}`,
      drawing: placesOnPitch('Starting points', 'goals ÷ shots', startMarks, [ball], ball),
    },
    {
      name: `${stem}-targets`,
      title: 'Value of each target',
      caption: `Over all the kicks aimed at it, from any starting point. ${THIN}`,
      drawing: targetsOnPitch('Targets', targetMarks, ball, goalie),
    },
    {
      name: `${stem}-kicks`,
      title: 'Value of each starting point (row) and target y (column)',
      caption: THIN,
      ...gridDrawings(
        'Starting points and targets',
        'goals ÷ shots',
        startNames,
        targets.map(String),
        values,
      ),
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
      caption: `A plan sets off one way when the kicker is that close to the ball. ${THIN}`,
      ...gridDrawings('Stances and plans', 'saves ÷ shots', stanceNames, planNames, values),
    },
    {
      name: `${stem}-stances`,
      title: "Value of each of the goalie's places",
      caption: `Each with the plan most often chosen from it. ${THIN}`,
      drawing: placesOnPitch("The goalie's places", 'saves ÷ shots', marks, posts),
    },
  ];
}

/** Each best choice that the runs came to, with the seeds that did if there are several. */
function bestChoices(runs: readonly SpotRun[]): Content {
  const found = runs.flatMap((run) =>
    choiceWords(summarise(run)).map((words) => ({ words, seed: run.seed })),
  );
  const lines = grouped(found, ({ words }) => words)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(
      ([words, { length }]) =>
        html`<li>
          ${words}${runs.length > 1 && html` <small>(${length} of ${runs.length} seeds)</small>`}
        </li>`,
    );
  const kicks = historyOf(runs[0]).length;
  const thin =
    kicks < FEW_KICKS &&
    html`<p>
      <span class="kind unconfirmed">Thin evidence</span>After only ${kicks} kicks, these are little more than
      guesses.
    </p>`;
  return html`${thin}
    <ul class="style">
      ${lines}
    </ul>`;
}

/** Fresh kicks of the first run's policy, each ready to play. */
function sampleRow([run, ...others]: readonly SpotRun[]): Content {
  const buttons = sampleKicks(run, SAMPLE_KICKS).map(({ orders, outcome, ...paths }) => {
    const duel = { ...paths, unum: orders.unum, cycle: paths.ball.length - 1 };
    const clip = penaltyClip(
      ordersInWords(orders),
      { own: 'kicker', other: 'goalie' },
      duel,
      OUTCOME_WORDS[outcome],
    );
    return outcome === 'goal' ? playButton(clip, '✓', 'kick scored') : playButton(clip, '✕', 'kick');
  });
  return html`<p class="note">
      ${SAMPLE_KICKS} fresh kicks in the simulator, by what ${others.length > 0 ? `seed ${run.seed}` : 'it'}
      learnt. Choose one to play it.
    </p>
    <div class="playlist samples">${buttons}</div>`;
}

function valueSection(runs: readonly SpotRun[], name: string, index: number): Section {
  const stem = `run-${index + 1}`;
  const kickers = runs.flatMap(({ policy }) => policy.kicker ?? []);
  const goalies = runs.flatMap(({ policy }) => policy.goalie ?? []);
  const pooled =
    runs.length > 1 && html`<p class="note">The values below are pooled over the ${runs.length} seeds.</p>`;
  return {
    title: name,
    intro: html`<div class="card">${bestChoices(runs)}${sampleRow(runs)}${pooled}</div>`,
    figures: [
      ...(kickers.length > 0 ? kickerFigures(stem, kickers) : []),
      ...(goalies.length > 0 ? goalieFigures(stem, goalies) : []),
    ],
  };
}

/** The curves and table of all groups of runs, then what each group learned. */
export function trainingSections(groups: readonly SpotRun[][]): Section[] {
  if (groups.length === 0) return [];
  const names = groupNames(groups);
  const summaries = groups.map((runs, at) => ({ ...summariseGroup(runs.map(summarise)), label: names[at] }));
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
  return [
    { title: 'Learning', intro, figures: learningCurves(groups, names) },
    ...groups.map((runs, at) => valueSection(runs, names[at], at)),
  ];
}
