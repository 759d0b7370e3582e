import { range, sum } from 'd3-array';
import type { TeamPlay } from '../analysis/team-play.ts';
import { distance, inAttackedArea, type Point } from '../soccer/geometry.ts';
import { Density, densityAt } from '../similarity/density.ts';
import type { KickPoint } from '../similarity/kernels.ts';
import { Chart } from './chart.ts';
import { html, jsonScript, svg } from './markup.ts';
import type { LengthData } from './page-data.ts';
import type { Section } from './page.ts';
import { INK, PAPER, seriesColour, seriesDash } from './palette.ts';
import { PitchView } from './pitch.ts';

/** More curves than colours could not be told apart. */
const MOST_TEAMS = 8;
const LENGTHS = range(0, 35.5, 0.5);
/** The places that a reader can pick, in metres. */
const STEP = 5;
const PLACES = range(-30, 31, STEP).flatMap((y) => range(-50, 51, STEP).map((x) => ({ x, y })));
/** A curve needs this many kicks within a step of its place; with fewer it would show only kernels' tails. */
const FEWEST_KICKS = 5;

/** Whether a team has kicked enough at a place. Kicks inside the opponents' area are never counted. */
function isVisited(kicks: readonly Point[], place: Point): boolean {
  let near = 0;
  return (
    !inAttackedArea(place) && kicks.some((kick) => distance(kick, place) <= STEP && ++near >= FEWEST_KICKS)
  );
}

/** The density of length at each place, in percent per metre; empty where the team hardly ever kicks. */
function curvesAt(kicks: readonly KickPoint[], places: readonly Point[]): number[][] {
  // Kernels spill below 0 and kicks go beyond the chart; both count towards the whole.
  const all = range(-12, 70, 0.5);
  const below = all.indexOf(0);
  const points = new Float32Array(3 * places.length * all.length);
  places.forEach(({ x, y }, place) => {
    for (let at = 0, to = 3 * place * all.length; at < all.length; at++) {
      points[to++] = x;
      points[to++] = y;
      points[to++] = all[at];
    }
  });
  const values = densityAt(new Density(kicks), points);
  return places.map((_, place) => {
    const curve = values.subarray(place * all.length, (place + 1) * all.length);
    const total = sum(curve) / 2;
    return total === 0 || !isVisited(kicks, places[place])
      ? []
      : LENGTHS.map((_, at) => Math.round((1e4 * curve[below + at]) / total) / 100);
  });
}

/** How far the teams kick from one place, which the reader can move. */
export function lengthSection(allTeams: readonly TeamPlay[], start: Point): Section {
  const teams = allTeams.slice(0, MOST_TEAMS);
  const curves = teams.map(({ kicks }) => curvesAt(kicks, [...PLACES, start]));
  const highest = curves.flat(2).reduce((most, value) => Math.max(most, value), 1);
  const chart = new Chart(
    { label: 'length of the kick (m)', domain: [0, LENGTHS[LENGTHS.length - 1]] },
    { label: 'density (% per metre)', domain: [0, 1.03 * highest] },
    560,
    370,
  );
  const series = teams.map(({ name }, index) => ({
    label: name,
    colour: seriesColour(index),
    dash: seriesDash(index),
    points: curves[index][PLACES.length].map((value, at) => [LENGTHS[at], value] as const),
  }));
  const pitch = new PitchView();
  const marker = svg`<g class="marker" transform="translate(${pitch.x(start.x)} ${pitch.y(start.y)})" stroke="${INK}" stroke-width="2" fill="none"><circle r="9" fill="${PAPER}" fill-opacity=".7"/><path d="M-15 0h10m10 0h10M0-15v10m0 10v10"/></g>`;
  const data: LengthData = {
    start,
    step: STEP,
    places: PLACES,
    curves,
    centre: [pitch.x(0), pitch.y(0)],
    scale: pitch.scale,
    across: LENGTHS.map(chart.x),
    zero: chart.y(0),
    up: chart.y(1) - chart.y(0),
  };
  const title = `Length of a kick from x = ${start.x}, y = ${start.y}`;
  return {
    title: 'Kick length',
    intro: jsonScript('length-data', data),
    figures: [
      {
        name: 'length-place',
        title: 'Choose a place',
        caption: 'Tap, click or drag on the pitch, or use the arrow keys. Every team attacks to the right.',
        drawing: pitch.draw('The chosen place', { over: [marker, pitch.attackArrow()] }),
      },
      {
        name: 'length-density',
        title,
        caption: html`The kick density at that place. A peak near 0 is dribbling and ball control; a hump
        further out is passing. A team with fewer than ${FEWEST_KICKS} kicks within ${STEP} m has no curve,
        and kicks inside the opponents' area are not
        counted.${allTeams.length > teams.length && ` Only the first ${MOST_TEAMS} teams are drawn.`}`,
        drawing: chart.draw(
          title,
          svg`<g class="curves">${series.map((each) => chart.line(each))}</g>`,
          series,
        ),
      },
    ],
  };
}
