import type { TeamPlay } from '../analysis/team-play.ts';
import { describeStyle, styleOf } from '../scouting/style.ts';
import { html, type Content } from './markup.ts';
import { table } from './page.ts';
import { percent } from '../support/percent.ts';

/** The description in plain words; nothing for a kick table, which lacks the facts. */
export function styleList({ matches }: TeamPlay, style = styleOf(matches)): Content {
  if (matches.length === 0) return null;
  const sentences = describeStyle(style).flatMap((text) => text.split(/(?<=\.) (?=[A-Z])/));
  const items = sentences.map((sentence) => {
    const colon = sentence.indexOf(':') + 1;
    return html`<li>
      <b>${sentence.slice(0, colon)}</b>${sentence.slice(colon).replace(/(no\.|\d) (?=[\d(m])/g, '$1\u00a0')}
    </li>`;
  });
  return html`<ul class="style">
    ${items}
  </ul>`;
}

export function styleTable(
  teams: readonly TeamPlay[],
  nearest: readonly (string | undefined)[],
  inFull: number,
): Content {
  const or = (value: number | null, format: (value: number) => string) =>
    value === null ? '–' : format(value);
  const rows = teams.map((team, index) => {
    const { lanes, directness, passLength, dribbleShare, defensiveLine } = styleOf(team.matches);
    return [
      index >= inFull ? team.name : html`<a href="#team-${index + 1}">${team.name}</a>`,
      team.matches.length || '–',
      team.kicks.length,
      lanes ? [lanes.left, lanes.centre, lanes.right].map((share) => percent(share)).join(' · ') : '–',
      or(directness, (value) => value.toFixed(2)),
      or(passLength, (value) => `${value.toFixed(1)} m`),
      or(dribbleShare, percent),
      or(defensiveLine, (value) => `${value.toFixed(0)} m`),
      nearest[index] ?? '–',
    ];
  });
  const head = [
    'Team',
    'Matches',
    'Kicks',
    'Left · centre · right',
    'Directness',
    'Pass length',
    'Dribbling',
    'Defensive line',
    'Most like',
  ];
  const terms =
    'Directness is metres gained towards the goal for each metre the ball travels. Dribbling is the share of kept balls that stay with the kicker. The defensive line is measured from the goal line, without the ball.';
  const rest = teams.length > inFull && ` Only the first ${inFull} teams have a part of their own below.`;
  return [table(head, rows), html`<p class="note">${terms}${rest}</p>`];
}

/** Says which is which, where teams share a name. */
export function namesakeNote(teams: readonly TeamPlay[]): Content {
  const sentences = teams.flatMap(({ name, namesake }) => (namesake ? `“${name}” is ${namesake}.` : []));
  return sentences.length > 0 && ` Some teams share a name. ${sentences.join(' ')}`;
}
