import { dossierOf } from '../analysis/dossier/dossier.ts';
import { heldVerdict } from '../analysis/held-verdict.ts';
import { playOf, shortcomingOf, type TeamPlay } from '../analysis/team-play.ts';
import type { WatchedMatch, WatchedTeam } from '../analysis/watch-match.ts';
import type { Point } from '../soccer/geometry.ts';
import { SIDES, type Side } from '../soccer/side.ts';
import type { RankedProfile } from '../scouting/events.ts';
import { kicksOf, type Profile } from '../scouting/evidence.ts';
import type { Style } from '../scouting/style.ts';
import { distanceMatrix, type Metric } from '../similarity/metrics.ts';
import { playButton } from './clips/play-button.ts';
import { conclusion } from './conclusion.ts';
import { goalClip, type View } from './dossier/playlists.ts';
import { bothViews, dossierSections, findingsSection } from './dossier/sections.ts';
import { verdictsOf } from './figures/timeline.ts';
import { headToHead } from './head-to-head.ts';
import { lengthSection } from './length-section.ts';
import { likenessSection } from './likeness-section.ts';
import { html, type Content } from './markup.ts';
import type { Page, Section } from './page.ts';
import { CARD_KEY, shootoutCard } from './penalty/shootout-card.ts';
import { scoreLine } from './score-line.ts';
import { styleList } from './style-summary.ts';
import { slugOf, teamSection, type Contrast } from './team-section.ts';
import { timelineSection } from './timeline-section.ts';

interface MatchReportOptions {
  /** The profiles that the match was watched with. */
  profiles: readonly Profile[];
  /** The teams to report on in full. */
  sides?: readonly Side[];
  metric?: Metric;
  /** Where the length density is first shown. */
  point?: Point;
}

/** For each team, the likeliest profiles that join it in the matrix. */
const NEIGHBOURS = 3;
/** Of each kind and side: more than a match has. Moves of one kind never overlap, which bounds the page's size. */
const MOST_PLAYED = 100;
const MOST_GOALS_ON_TOP = 30;

/** The profiles nearest to a team, by the verdict that sums its match up. */
function likeliest(team: WatchedTeam): RankedProfile[] {
  const summary = heldVerdict(verdictsOf(team));
  return (summary?.held.at(-1) ?? summary?.last)?.verdict.ranking.slice(0, NEIGHBOURS) ?? [];
}

/** A team that changed tactic is set against its earlier self; any other against its likeliest profile. */
function contrastFor(team: WatchedTeam, profile: TeamPlay | undefined): Contrast | undefined {
  const since = team.events.findLast((event) => event.event === 'tactic-change')?.since;
  if (since !== undefined) {
    const kicks = kicksOf(team.matches);
    const first = { name: `play after cycle ${since}`, kicks: kicks.filter(({ cycle }) => cycle >= since) };
    const second = { name: 'earlier play', kicks: kicks.filter(({ cycle }) => cycle < since) };
    if (first.kicks.length > 1 && second.kicks.length > 1)
      return { title: 'What the tactic change moved', first, second };
  }
  return profile && { title: `Where it differs from ${profile.name}`, first: team, second: profile };
}

/** The style as the coach last gave it, which after a tactic change is that of the play since. */
function finalStyle({ events }: WatchedTeam): Style | undefined {
  return events.findLast((event) => event.event === 'description')?.style;
}

/** Goals, shots and set pieces: of the two teams side by side, or for and against the one. */
function scouting(views: readonly View[]): Section[] {
  return [
    { ...findingsSection(views[0]), title: 'The match in figures', shortTitle: undefined },
    ...dossierSections(views.length > 1 ? views : bothViews(views[0])),
  ];
}

/** The first goals in order, each ready to play. */
function goalStrip({ teams }: WatchedMatch, view: View): Content {
  const buttons = view.dossier.matches[0].goals.slice(0, MOST_GOALS_ON_TOP).map((goal) => {
    const { side, goals, goalsAgainst, cycle } = goal;
    const score = side === 'l' ? `${goals}:${goalsAgainst}` : `${goalsAgainst}:${goals}`;
    const clip = goalClip(view, goal);
    const label = html`<b>${score}</b> ${teams[side].name} <small>${cycle}</small>`;
    return clip ? playButton(clip, label) : html`<span class="unplayed">${label}</span>`;
  });
  return buttons.length > 0 && html`<div class="playlist goals">${buttons}</div>`;
}

/** A page on one match: who each team played like, when the coach knew, and how they played. */
export function matchReport(match: WatchedMatch, options: MatchReportOptions): Page {
  const { profiles, sides = SIDES, metric = 'js', point = { x: 0, y: 0 } } = options;
  const watched = sides.map((side) => match.teams[side]);
  const stored = new Map<string, TeamPlay>();
  for (const { name } of watched.flatMap(likeliest)) {
    const { matches } = profiles.find((profile) => profile.name === name)!;
    stored.set(name, playOf({ name: `${name} (profile)`, matches }));
  }
  const playing = SIDES.map((side) => match.teams[side]).filter((team) => !shortcomingOf(team));
  const compared = [...playing, ...stored.values()];

  const cards = watched.map(
    (team) =>
      html`<div class="card">
        <h3>${team.name}</h3>
        ${conclusion(team, profiles)}${styleList(team, finalStyle(team))}
      </div>`,
  );
  const views = watched.map((team) => ({
    dossier: dossierOf(team),
    slug: slugOf(team.name, SIDES.indexOf(team.side)),
    own: true,
    film: match.film,
    mostPlayed: MOST_PLAYED,
  }));
  const sections: Section[] = [
    { title: 'At a glance', intro: [goalStrip(match, views[0]), html`<div class="teams">${cards}</div>`] },
    ...(match.kicks.length > 0
      ? [{ title: 'The shoot-out', intro: [CARD_KEY, shootoutCard(match, match.source)] }]
      : []),
    ...scouting(views),
  ];
  for (const team of watched) {
    const slug = slugOf(team.name, SIDES.indexOf(team.side));
    if (profiles.length > 0) sections.push(timelineSection(match, team, slug));
    if (playing.includes(team))
      sections.push(teamSection(team, slug, null, contrastFor(team, stored.get(likeliest(team)[0]?.name))));
  }
  if (playing.length === 2) sections.push(headToHead(match));
  if (playing.length > 0) sections.push(lengthSection(playing, point));
  if (compared.length > 2) {
    const matrix = distanceMatrix(
      metric,
      compared.map(({ kicks }) => kicks),
    );
    sections.push(likenessSection({ metric, names: compared.map(({ name }) => name), matrix }));
  }
  const against =
    profiles.length > 0
      ? `compared with ${profiles.length} stored profile${profiles.length > 1 ? 's' : ''}`
      : 'no stored profiles to compare with';
  return {
    title: scoreLine(match.names, match.result),
    subtitle: `${match.source} · ${match.cycles} cycles${match.note ? ' (incomplete log)' : ''} · ${against}`,
    sections,
  };
}
