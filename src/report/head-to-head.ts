import type { WatchedMatch, WatchedTeam } from '../analysis/watch-match.ts';
import { inAttackedArea } from '../soccer/geometry.ts';
import { SIDES } from '../soccer/side.ts';
import { kicksOf } from '../scouting/evidence.ts';
import { Chart } from './chart.ts';
import { svg } from './markup.ts';
import type { Section } from './page.ts';
import { PAPER, seriesColour, seriesDash } from './palette.ts';
import { differenceFigure } from './team-section.ts';

/** The cycles at which a team's sequences reached the penalty area. */
function entriesOf({ matches }: WatchedTeam): number[] {
  return kicksOf(matches)
    .filter(
      ({ end, sequence }, index, kicks) => inAttackedArea(end) && sequence !== kicks[index + 1]?.sequence,
    )
    .map(({ cycle }) => cycle);
}

export function headToHead({ teams, goals, cycles }: WatchedMatch): Section {
  const entries = SIDES.map((side) => entriesOf(teams[side]));
  const most = Math.max(5, ...entries.map(({ length }) => length));
  const chart = new Chart(
    { label: 'cycle', domain: [0, cycles] },
    { label: 'entries so far', domain: [0, most] },
    560,
    380,
  );
  const series = SIDES.map((side, index) => ({
    label: teams[side].name,
    colour: seriesColour(index),
    dash: seriesDash(index),
    points: [0, ...entries[index]].flatMap((cycle, count) => [
      [cycle, count] as const,
      [entries[index][count] ?? cycles, count] as const,
    ]),
  }));
  const marks = goals.map(({ cycle, side }) => {
    const index = SIDES.indexOf(side);
    const count = entries[index].filter((entry) => entry <= cycle).length;
    return svg`<circle cx="${chart.x(cycle)}" cy="${chart.y(count)}" r="5.5" fill="${seriesColour(index)}" stroke="${PAPER}" stroke-width="1.5"><title>Goal at cycle ${cycle}</title></circle>`;
  });
  const title = 'Entries into the penalty area';
  return {
    title: 'Head to head',
    figures: [
      differenceFigure('difference', {
        title: 'Where the two teams differ',
        first: teams.l,
        second: teams.r,
      }),
      {
        name: 'entries',
        title,
        caption:
          "Sequences that reached the opponents' area: a steep line is a spell of pressure. Dots are goals.",
        drawing: chart.draw(title, [series.map((each) => chart.line(each)), marks], series),
      },
    ],
  };
}
