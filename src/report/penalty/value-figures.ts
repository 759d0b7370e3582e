import { PITCH, type Point } from '../../soccer/geometry.ts';
import { colourBar, COMPACT, drawing, textWidth } from '../drawing.ts';
import { svg, type Content, type Markup } from '../markup.ts';
import { FAINT, INK, inkOn, MUTED, PAPER, RULE, sequential, VERMILION } from '../palette.ts';
import { PitchView } from '../pitch.ts';
import { FEWEST_TRIALS, type Value } from './pooled-values.ts';

export interface Mark extends Point, Value {
  name: string;
}

const colourOf = ({ value, uses }: Value): string => (uses > 0 ? sequential(value) : RULE);
const figureOf = ({ value, uses }: Value): string =>
  uses > 0 ? value.toFixed(2).replace(/^0|(?<=^1\.0)0/, '') : '–';
const isThin = ({ uses }: Value): boolean => uses < FEWEST_TRIALS;
const tip = (name: string, each: Value): Markup =>
  svg`<title>${name}: ${figureOf(each)} in ${each.uses} trials</title>`;

function scale(x: number, y: number, meaning: string): Markup {
  return colourBar(
    Array.from({ length: 20 }, (_, i) => sequential(i / 19)),
    `${meaning} 0`,
    '1',
    x,
    y,
  );
}

function ballAt(view: PitchView, { x, y }: Point): Markup {
  return svg`<circle cx="${view.x(x)}" cy="${view.y(y)}" r="6" fill="white" stroke="${INK}" stroke-width="1.5"><title>the ball</title></circle>`;
}

/** A view of 4 to 3 that holds the points. */
function viewOf(points: readonly Point[], margin: number): PitchView {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const half = Math.max((right - left) / 2 + margin, (((bottom - top) / 2 + margin) * 4) / 3);
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return new PitchView({ left: x - half, right: x + half, top: y - 0.75 * half, bottom: y + 0.75 * half });
}

function metreRule(view: PitchView): Markup {
  return svg`<path d="M14 ${view.height - 12}h${view.scale}" stroke="${MUTED}" stroke-width="2"/><text x="14" y="${view.height - 18}" font-size="12" fill="${MUTED}">1 m</text>`;
}

function discs(view: PitchView, marks: readonly Mark[]): Content {
  const gaps = marks.flatMap((a) => marks.map((b) => Math.hypot(a.x - b.x, a.y - b.y) || Infinity));
  const radius = Math.max(
    4,
    Math.min(18, 0.48 * view.scale * gaps.reduce((least, gap) => Math.min(least, gap))),
  );
  return marks.map((mark) => {
    const disc = isThin(mark)
      ? svg`<circle class="thin" r="${radius - 1}" fill="${PAPER}" stroke="${MUTED}" stroke-width="1.4" stroke-dasharray="3 3"/>`
      : svg`<circle r="${radius}" fill="${colourOf(mark)}" stroke="${MUTED}" stroke-width=".6"/>`;
    const text =
      radius >= 12 &&
      svg`<text dy=".35em" text-anchor="middle" font-size="12" fill="${isThin(mark) ? INK : inkOn(mark.value)}">${figureOf(mark)}</text>`;
    return svg`<g transform="translate(${view.x(mark.x)} ${view.y(mark.y)})">${tip(mark.name, mark)}${disc}${text}</g>`;
  });
}

/** Places on the pitch, each with its value. `frame` lists other points to keep in the picture. */
export function placesOnPitch(
  label: string,
  meaning: string,
  marks: readonly Mark[],
  frame: readonly Point[],
  ball?: Point,
): Markup {
  const view = viewOf([...marks, ...frame], 0.8);
  const over = [discs(view, marks), ball && ballAt(view, ball), metreRule(view)];
  return view.draw(label, { over, footer: scale(view.width / 2, 16, meaning) });
}

/** A line from the ball to each target. The labels are spread evenly, since targets can lie close together. */
export function targetsOnPitch(label: string, marks: readonly Mark[], ball: Point, goalie: Point): Markup {
  const view = viewOf(
    [
      ball,
      { x: PITCH.halfLength + 11, y: -PITCH.goalHalfWidth },
      { x: ball.x, y: PITCH.goalHalfWidth },
      ...marks,
    ],
    1.2,
  );
  const labelX = view.x(PITCH.halfLength + 3.5);
  const pitch = Math.min((view.height - 20) / marks.length, (view.scale * 16) / marks.length);
  const shots = marks
    .toSorted((a, b) => a.y - b.y)
    .map((mark, index) => {
      const y = Math.max(10, view.y(0) - (pitch * marks.length) / 2) + pitch * (index + 0.5);
      const words =
        pitch >= 15 &&
        svg`<path d="M${view.x(mark.x)} ${view.y(mark.y)}L${labelX - 4} ${y}" stroke="${MUTED}" stroke-width=".5"/><text x="${labelX}" y="${y + 4}" font-size="12">${mark.name}: <tspan font-weight="600">${figureOf(mark)}</tspan></text>`;
      return svg`<g>${tip(mark.name, mark)}<g stroke-dasharray="${isThin(mark) ? '6 7' : 'none'}"><path d="${view.path([ball, mark])}" stroke="${MUTED}" stroke-width="5" opacity=".5"/><path d="${view.path([ball, mark])}" stroke="${colourOf(mark)}" stroke-width="4"/></g>${words}</g>`;
    });
  const keeper = svg`<circle cx="${view.x(goalie.x)}" cy="${view.y(goalie.y)}" r="7" fill="${VERMILION}"><title>the goalie</title></circle>`;
  return view.draw(label, {
    over: [shots, keeper, ballAt(view, ball)],
    footer: scale(view.width / 2, 16, 'goals ÷ shots'),
  });
}

/** A line from each of the ball's cells to its best target, under a disc with its value. */
export function shotsOnPitch(label: string, marks: readonly (Mark & { targetY: number })[]): Markup {
  const view = viewOf(
    [
      ...marks,
      { x: PITCH.halfLength + 2, y: PITCH.goalHalfWidth },
      { x: PITCH.halfLength, y: -PITCH.goalHalfWidth },
    ],
    2.5,
  );
  const lines = marks.map(
    (mark) =>
      svg`<path d="${view.path([mark, { x: PITCH.halfLength, y: mark.targetY }])}" stroke="${MUTED}" opacity=".45"/>`,
  );
  return view.draw(label, {
    over: [lines, discs(view, marks)],
    footer: scale(view.width / 2, 16, 'goals ÷ shots'),
  });
}

/** Every pair of choices. A value from few trials has no colour. */
export function valueGrid(
  label: string,
  meaning: string,
  rows: readonly string[],
  columns: readonly string[],
  values: Value[][],
  width: number,
): Markup {
  const left = 12 + Math.max(...rows.map(textWidth));
  const step = (width - left - 4) / columns.length;
  const widest = Math.max(...columns.map(textWidth));
  const upright = widest > step + 8;
  const [top, height] = [upright ? widest + 8 : 28, rows.length > 24 ? 17 : width > COMPACT ? 26 : 22];
  const heads = columns.map((name, j) => {
    const x = left + (j + 0.5) * step;
    const place = upright
      ? svg`transform="translate(${x + 4} ${top - 4}) rotate(-90)"`
      : svg`x="${x}" y="18" text-anchor="middle"`;
    return (
      j % Math.ceil(13 / step) === 0 && svg`<text ${place} fill="${MUTED}" font-size="12">${name}</text>`
    );
  });
  const body = rows.map((row, i) => {
    const cells = values[i].map((each, j) => {
      const fill = isThin(each)
        ? svg`class="thin" fill="none" stroke="${each.uses > 0 ? FAINT : 'none'}" stroke-dasharray="3 3"`
        : svg`fill="${colourOf(each)}"`;
      const text =
        step >= 21 &&
        svg`<text x="${step / 2}" y="${height / 2 + 4}" text-anchor="middle" font-size="12" fill="${isThin(each) ? MUTED : inkOn(each.value)}">${figureOf(each)}</text>`;
      return svg`<g transform="translate(${left + j * step} 0)">${tip(`${row}, ${columns[j]}`, each)}<rect x="1" y="1" width="${step - 2}" height="${height - 2}" ${fill}/>${text}</g>`;
    });
    return svg`<g transform="translate(0 ${top + i * height})"><text x="${left - 8}" y="${height / 2 + 4}" text-anchor="end" fill="${MUTED}" font-size="12">${row}</text>${cells}</g>`;
  });
  const bottom = top + rows.length * height;
  return drawing(width, bottom + 32, label, [heads, body, scale(width / 2 + 40, bottom + 18, meaning)]);
}
