import { least, max } from 'd3-array';
import type { WatchedTeam } from '../../analysis/watch-match.ts';
import type { RankedProfile, Verdict } from '../../scouting/events.ts';
import { Chart, type Series } from '../chart.ts';
import { drawing, legend, shorten, textWidth, WIDE } from '../drawing.ts';
import { svg, type Markup } from '../markup.ts';
import { newsOf } from '../news.ts';
import { AMBER, GREY, INK, MUTED, PAPER, RULE, seriesColour, seriesDash } from '../palette.ts';
import { percent } from '../../support/percent.ts';

/** Profiles that get a line. */
const MOST_LINES = 6;
const LANE = 20;
export const NO_PROFILE = { label: 'no stored profile', colour: GREY, dash: '1.5 3' };

type Watched = Pick<WatchedTeam, 'name' | 'side' | 'events'>;

/** Of profiles that count as one, the rankings keep only the entry that speaks for all. */
export function verdictsOf({ events }: Pick<Watched, 'events'>): Verdict[] {
  return events
    .filter((event) => event.event === 'verdict')
    .map((verdict) => {
      const spokenFor = new Set(verdict.ranking.flatMap(({ twins = [] }) => twins));
      return { ...verdict, ranking: verdict.ranking.filter(({ name }) => !spokenFor.has(name)) };
    });
}

/** A profile's name, with those of the profiles that count as one with it. */
export function labelIn({ ranking }: Verdict, name: string): string {
  return [name, ...(ranking.find((entry) => entry.name === name)?.twins ?? [])].join(' = ');
}

export function nearestByJs({ ranking }: Verdict): RankedProfile | undefined {
  return least(ranking, ({ js }) => js ?? Infinity);
}

/** The profiles that were likeliest over the match, in that order, and the one that is nearest at its end. */
export function leadersOf(verdicts: readonly Verdict[]): string[] {
  const totals = new Map<string, number>();
  for (const { name, probability } of verdicts.flatMap(({ ranking }) => ranking)) {
    totals.set(name, (totals.get(name) ?? 0) + probability);
  }
  const likeliest = [...totals.keys()].sort((a, b) => totals.get(b)! - totals.get(a)!).slice(0, MOST_LINES);
  const nearest = verdicts.slice(-1).map(nearestByJs).at(0)?.name;
  return nearest === undefined || likeliest.includes(nearest) ? likeliest : likeliest.with(-1, nearest);
}

/** Rows of marks above the charts: each side's goals, and the coach's advice. */
function lanes({ side, events }: Watched, { x }: Chart): Markup[] {
  const goals = (own: boolean) =>
    events
      .filter((event) => event.event === 'goal' && (event.by === side) === own)
      .map(
        ({ cycle }) =>
          svg`<circle cx="${x(cycle)}" r="5" fill="${own ? INK : PAPER}" stroke="${INK}" stroke-width="1.5"><title>Goal at cycle ${cycle}</title></circle>`,
      );
  const advice = newsOf(events)
    .filter(({ kind }) => kind === 'advice')
    .map(
      ({ cycle, text }) =>
        svg`<path d="M${x(cycle)} 6l-6-11h12z" fill="${MUTED}" stroke="${PAPER}"><title>Cycle ${cycle}: ${text}</title></path>`,
    );
  const rows = { scores: goals(true), concedes: goals(false), advice };
  const [left, right] = x.range();
  return Object.entries(rows).map(
    ([label, marks], row) =>
      svg`<g transform="translate(0 ${LANE * (row + 0.5)})"><text x="${left - 8}" y="4" text-anchor="end" font-size="12" fill="${MUTED}">${label}</text><path d="M${left} 0H${right}" stroke="${RULE}"/>${marks}</g>`,
  );
}

function tacticChanges({ events }: Watched, { x, y, width }: Chart): Markup[] {
  const [bottom, top] = y.range();
  return events
    .filter((event) => event.event === 'tactic-change')
    .map(({ since, cycle, to }) => {
      const text = `change to ${shorten(to)}`;
      const left = Math.min(x(since), width - 18 - textWidth(text));
      return svg`<rect x="${x(since)}" y="${top}" width="${x(cycle) - x(since)}" height="${bottom - top}" fill="${AMBER}" fill-opacity=".16"/><path d="M${x(since)} ${top - 5}V${bottom}" stroke="${INK}" stroke-dasharray="4 3"/><text x="${left}" y="${top - 9}" font-size="12" font-weight="600">${text}</text>`;
    });
}

/** Probabilities above and JS below. The cursor is for a page's slider, and stays hidden in a file. */
export function drawTimeline(team: Watched, cycles: number, width = WIDE): Markup {
  const verdicts = verdictsOf(team);
  const leaders = leadersOf(verdicts);
  const seriesOf = (measure: 'probability' | 'js'): Series[] =>
    leaders.map((name, index) => ({
      label: labelIn(verdicts[verdicts.length - 1], name),
      colour: seriesColour(index),
      dash: seriesDash(index),
      points: verdicts.flatMap(({ cycle, ranking }) => {
        const value = ranking.find((entry) => entry.name === name)?.[measure] ?? null;
        return value === null ? [] : [[cycle, value] as const];
      }),
    }));
  const unknown = { ...NO_PROFILE, points: verdicts.map(({ cycle, unknown }) => [cycle, unknown] as const) };
  const [probabilities, divergences] = [[...seriesOf('probability'), unknown], seriesOf('js')];
  const highest =
    max(
      divergences.flatMap(({ points }) => points),
      ([, js]) => js,
    ) ?? 1;
  const domain: [number, number] = [0, Math.max(1, cycles)];
  const upper = new Chart(
    { label: '', domain },
    { label: 'probability', domain: [0, 1], format: percent },
    width,
    220,
  );
  const lower = new Chart(
    { label: 'cycle', domain },
    { label: 'JS (bits)', domain: [0, highest] },
    width,
    200,
  );
  const lines = (chart: Chart, series: Series[]) => series.map((each) => chart.line(each)).reverse();
  const [upperTop, lowerTop] = [3 * LANE, 3 * LANE + 200];
  const bottom = lowerTop + lower.height;
  const [left, right] = upper.x.range();
  const key = legend(probabilities, 12, bottom + 12, width - 12);
  return drawing(width, bottom + key.height + 6, `Identifying ${team.name}`, [
    svg`<g transform="translate(0 ${lowerTop})">${lower.draw('JS over time', lines(lower, divergences))}</g>`,
    svg`<g transform="translate(0 ${upperTop})">${upper.draw('Probability over time', [tacticChanges(team, upper), lines(upper, probabilities)])}</g>`,
    lanes(team, upper),
    key.markup,
    svg`<path class="cursor" data-left="${left}" data-right="${right}" d="M0 0V${lowerTop + lower.y(0)}" stroke="${INK}" stroke-width="1.5" display="none"/>`,
  ]);
}
