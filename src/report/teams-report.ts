import type { TeamPlay } from '../analysis/team-play.ts';
import type { Point } from '../soccer/geometry.ts';
import type { Distances } from './figures/distance-matrix.ts';
import { LENGTH_SCRIPT, lengthSection } from './length-section.ts';
import { likenessSection } from './likeness-section.ts';
import { html } from './markup.ts';
import type { Page } from './page.ts';
import { styleList, styleTable, SUMMARY_STYLE } from './style-summary.ts';
import { slugOf, teamSection } from './team-section.ts';

/** The teams that get a part of their own: more than a league has, in a page that can still be mailed. */
export const MOST_IN_FULL = 32;

/** A page on some profiles or other teams. `point` is where the length density is first shown. */
export function teamsReport(teams: readonly TeamPlay[], distances: Distances, point: Point): Page {
  const nearest = distances.matrix.map((row, own) => {
    const others = [...row.keys()].filter((other) => other !== own);
    return others
      .sort((a, b) => row[a] - row[b])
      .map((other) => teams[other])
      .at(0);
  });
  const details = teams.slice(0, MOST_IN_FULL).map((team, index) => {
    const words = styleList(team);
    const rival = nearest[index];
    const contrast = rival && {
      title: `Where it differs from its nearest, ${rival.name}`,
      first: team,
      second: rival,
    };
    const section = teamSection(
      team,
      slugOf(team.name, index),
      words && html`<div class="card">${words}</div>`,
      contrast,
    );
    return { ...section, shortTitle: team.name };
  });
  const glance = {
    title: 'At a glance',
    intro: styleTable(
      teams,
      nearest.map((team) => team?.name),
      details.length,
    ),
  };
  const lengths = lengthSection(teams, point);
  const kicks = teams.reduce((count, team) => count + team.kicks.length, 0);
  return {
    title: teams.length > 3 ? `Scouting report on ${teams.length} teams` : distances.names.join(', '),
    subtitle: `How ${teams.length > 1 ? 'they move' : 'it moves'} the ball, from ${kicks.toLocaleString('en')} kicks. Every figure has the team attacking to the right, so its left wing is at the top.`,
    sections:
      teams.length > 1 ? [glance, likenessSection(distances), lengths, ...details] : [...details, lengths],
    style: SUMMARY_STYLE,
    script: LENGTH_SCRIPT,
  };
}
