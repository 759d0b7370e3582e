import { cyclesOf, heldVerdict, type HeldVerdict } from '../analysis/held-verdict.ts';
import type { WatchedTeam } from '../analysis/watch-match.ts';
import type { Verdict } from '../scouting/events.ts';
import type { Profile } from '../scouting/evidence.ts';
import { percent } from '../support/percent.ts';
import { labelIn, verdictsOf } from './figures/timeline.ts';
import { html, type Content } from './markup.ts';

/** A verdict in a few words. */
export function claimOf(verdict: Verdict): string {
  const { state, opponent } = verdict;
  return {
    watching: 'too early to say',
    unknown: 'like no stored profile',
    identified: `plays like ${opponent && labelIn(verdict, opponent)}`,
  }[state];
}

/** Certainty is never claimed. */
const chanceOf = (probability: number) => percent(Math.min(0.99, probability));

function headline({ held, last }: HeldVerdict): Content {
  const spell = held.at(-1);
  const { verdict } = spell ?? last;
  const {
    state,
    ranking: [likeliest],
  } = verdict;
  const [name, share] = [labelIn(verdict, likeliest.name), chanceOf(likeliest.probability)];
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

/** What the players' places said before a ball was kicked, if they ruled any profile out. */
function atKickOff(first: Verdict): Content {
  const { cycle, ranking, unknown } = first;
  const fitting = ranking.filter(({ probability }) => probability > ranking[0].probability / 2);
  if (cycle > 1) return null;
  if (unknown > 0.5) return ' At the kick-off it stood like no stored profile.';
  if (fitting.length === ranking.length && first.state === 'watching') return null;
  const names = fitting.map(({ name, probability }) => `${labelIn(first, name)} (${chanceOf(probability)})`);
  const list = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names);
  return ` At the kick-off it stood like ${list}.`;
}

/** Whom a team played like over the match. */
export function conclusion(team: WatchedTeam, profiles: readonly Profile[]): Content {
  const verdicts = verdictsOf(team);
  const summary = heldVerdict(verdicts);
  if (!summary?.last.verdict.ranking.length) return null;
  const changes = team.events
    .filter((event) => event.event === 'tactic-change')
    .map(({ since, from, to }) => ` Changed from ${from} to ${to} at about cycle ${since}.`);
  const twinned =
    (summary.held.at(-1) ?? summary.last).verdict.ranking[0].twins &&
    ' Profiles joined by “=” cannot be told apart, and count as one.';
  const known = profiles.find(({ matches }) => matches.some(({ id }) => id === team.matches[0].id));
  const caveat = known && ` The profile ${known.name} holds this very match, which flatters it.`;
  return html`<p>${headline(summary)}${changes}${atKickOff(verdicts[0])}${twinned}${caveat}</p>`;
}
