import { dossiersOf, type Dossier } from '../analysis/dossier/dossier.ts';
import type { TeamPlay } from '../analysis/team-play.ts';
import type { Profile } from '../scouting/evidence.ts';
import type { Point } from '../soccer/geometry.ts';
import { bothViews, dossierSections, findingsSection, kindMark } from './dossier/sections.ts';
import { evidenceInBrief, shortfallOf } from './dossier/words.ts';
import type { Distances } from './figures/distance-matrix.ts';
import { lengthSection } from './length-section.ts';
import { likenessSection } from './likeness-section.ts';
import { html } from './markup.ts';
import type { Page, Section } from './page.ts';
import { namesakeNote, styleList, styleTable } from './style-summary.ts';
import { slugOf, teamSection } from './team-section.ts';

/** The teams that get a part of their own: more than a league has, in a page that can still be mailed. */
export const MOST_IN_FULL = 32;

/** The moves that each list plays, in a page on one team, on a few, and on many. */
const mostPlayedOf = (teams: number) => (teams === 1 ? 30 : teams <= 4 ? 15 : 6);

interface Scope {
  /** Further teams, which the findings set each team against too. */
  archive?: readonly Profile[];
  /** The opponents that the teams' matches were chosen by. */
  against?: readonly string[];
}

/** Each team's findings in a line, as a way into a long page. */
function overview(dossiers: readonly Dossier[]): Section {
  const cards = dossiers.map((dossier, index) => {
    const { name, findings, matches, lackingEvents } = dossier;
    const lines = findings.map(
      (finding) =>
        html`<li>${kindMark(finding)}${finding.title}<small>${evidenceInBrief(finding)}</small></li>`,
    );
    const lack = lackingEvents.length > 0 ? 'Its logs are needed again.' : 'A kick table has no events.';
    const remark = matches.length > 0 ? shortfallOf(dossier) : lack;
    return html`<div class="card">
      <h3><a href="#team-${index + 1}">${name}</a></h3>
      <ul class="findings">
        ${lines}
      </ul>
      ${remark && html`<p class="note">${remark}</p>`}
    </div>`;
  });
  return { title: 'What sets each team apart', intro: html`<div class="teams">${cards}</div>` };
}

/** A page on some profiles or other teams. `point` is where the length density is first shown. */
export function teamsReport(
  teams: readonly TeamPlay[],
  distances: Distances,
  point: Point,
  { archive = [], against }: Scope = {},
): Page {
  const everyone = [...archive, ...teams];
  const dossiers = dossiersOf(teams.slice(0, MOST_IN_FULL), everyone);
  const nearest = distances.matrix.map((row, own) => {
    const others = [...row.keys()].filter((other) => other !== own);
    return others
      .sort((a, b) => row[a] - row[b])
      .map((other) => teams[other])
      .at(0);
  });
  const details = dossiers.flatMap((dossier, index) => {
    const [team, slug] = [teams[index], slugOf(dossier.name, index)];
    const words = styleList(team);
    const rival = nearest[index];
    const contrast = rival && {
      title: `Where it differs from its nearest, ${rival.name}`,
      first: team,
      second: rival,
    };
    const section = teamSection(team, slug, words && html`<div class="card">${words}</div>`, contrast);
    const view = { dossier, slug, own: true, mostPlayed: mostPlayedOf(teams.length) };
    const inDetail = (each: Section) => ({ ...each, detail: teams.length > 1 });
    const scouting =
      team.matches.length > 0
        ? [findingsSection(view), ...dossierSections(bothViews(view)).map(inDetail)]
        : [];
    if (teams.length === 1) return [...scouting, section];
    return [...scouting, section].map((each, at) =>
      at === 0
        ? { ...each, shortTitle: team.name, anchor: `team-${index + 1}` }
        : { ...each, unlisted: true },
    );
  });
  const glance = {
    title: 'At a glance',
    intro: styleTable(
      teams,
      nearest.map((team) => team?.name),
      dossiers.length,
    ),
  };
  const lengths = lengthSection(teams, point);
  const kicks = teams.reduce((count, team) => count + team.kicks.length, 0);
  return {
    title: teams.length > 3 ? `Scouting report on ${teams.length} teams` : distances.names.join(', '),
    subtitle: [
      `From ${kicks.toLocaleString('en')} kicks${against ? ` in matches against ${against.join(' or ')}` : ''}. Every figure has the team attacking to the right, so its left wing is at the top.`,
      namesakeNote(teams),
    ],
    sections:
      teams.length > 1
        ? [
            ...(dossiers.some(({ shortOf }) => !shortOf) ? [overview(dossiers)] : []),
            glance,
            likenessSection(distances),
            lengths,
            ...details,
          ]
        : [...details, lengths],
  };
}
