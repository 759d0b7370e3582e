import { cyclesOf, heldVerdict, type HeldVerdict } from '../analysis/held-verdict.ts';
import type { WatchedTeam } from '../analysis/watch-match.ts';
import type { Verdict } from '../scouting/events.ts';
import type { Profile } from '../scouting/evidence.ts';
import { percent } from '../support/percent.ts';
import { verdictsOf } from './figures/timeline.ts';
import { html, type Content } from './markup.ts';

/** A verdict in a few words. */
export function claimOf({ state, opponent }: Verdict): string {
  return {
    watching: 'too early to say',
    unknown: 'like no stored profile',
    identified: `plays like ${opponent}`,
  }[state];
}

function headline({ held, last }: HeldVerdict): Content {
  const spell = held.at(-1);
  const { state, ranking } = (spell ?? last).verdict;
  const [{ name, probability }] = ranking;
  const share = percent(Math.min(0.99, probability));
  const late =
    spell !== last &&
    last.verdict.state !== 'watching' &&
    ` The verdict at the end, “${claimOf(last.verdict)}”, had stood for only ${cyclesOf([last])} cycles.`;
  if (!spell || state === 'watching')
    return html`<b>Not identified.</b>${late || ` The likeliest profile is ${name} (${share}).`}`;
  const when = spell === last ? `from cycle ${last.from}` : `for ${cyclesOf(held)} of ${last.to} cycles`;
  return state === 'unknown'
    ? html`Plays like <b>no stored profile</b>; the coach held to that ${when}. The nearest is ${name}.${late}`
    : html`Plays like <b>${name}</b> (${share}); the coach held to that ${when}.${late}`;
}

/** Whom a team played like over the match. */
export function conclusion(team: WatchedTeam, profiles: readonly Profile[]): Content {
  const summary = heldVerdict(verdictsOf(team));
  if (!summary?.last.verdict.ranking.length) return null;
  const changes = team.events
    .filter((event) => event.event === 'tactic-change')
    .map(({ since, from, to }) => ` Changed from ${from} to ${to} at about cycle ${since}.`);
  const known = profiles.find(({ matches }) => matches.some(({ id }) => id === team.matches[0].id));
  const caveat = known && ` The profile ${known.name} holds this very match, which flatters it.`;
  return html`<p>${headline(summary)}${changes}${caveat}</p>`;
}
