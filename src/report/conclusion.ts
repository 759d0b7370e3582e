import {
  claimKey,
  cyclesOf,
  heldVerdict,
  spellsOf,
  type HeldVerdict,
  type Spell,
} from '../analysis/held-verdict.ts';
import type { WatchedTeam } from '../analysis/watch-match.ts';
import type { TacticChange, Verdict } from '../scouting/events.ts';
import type { Profile } from '../scouting/evidence.ts';
import { labelIn, verdictsOf } from './figures/timeline.ts';
import { html, type Content } from './markup.ts';
import { chanceOf, jsRemark } from './ranking.ts';

/** A verdict in a few words. */
export function claimOf(verdict: Verdict): string {
  const { state, opponent } = verdict;
  return {
    watching: 'too early to say',
    unknown: 'like no stored profile',
    identified: `plays like ${opponent && labelIn(verdict, opponent)}`,
  }[state];
}

/** The coach's mistakes that are told one by one. */
const MOST_MISTAKES = 3;

function headline(
  { held, last }: HeldVerdict,
  spells: readonly Spell[],
  changes: readonly TacticChange[],
): Content {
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
  const lastChange = changes.at(-1)?.since ?? -1;
  const same = spells.find((each) => each.to > lastChange && claimKey(each) === claimKey(spell));
  const first = (same ?? held[0]).from;
  const since = first === last.from ? 'to the end' : `from cycle ${last.from}`;
  const when = spell === last ? since : `for ${cyclesOf(held)} of ${last.to} cycles`;
  const sure = `The coach was first sure at cycle ${first}, and held to that ${when}.`;
  const mistakes = mistakesIn(spells.slice(0, -1), spell, changes);
  return state === 'unknown'
    ? html`Plays like <b>no stored profile</b>; the nearest is ${name}. ${sure}${mistakes}${late}`
    : html`Plays like <b>${name}</b> (${share}). ${sure}${mistakes}${late}`;
}

/** The spells in which the coach was sure of something else than it came to hold. */
function mistakesIn(spells: readonly Spell[], held: Spell, changes: readonly TacticChange[]): Content {
  const wrong = spells.filter((spell) => {
    const { state, opponent } = spell.verdict;
    const next = changes.find(({ cycle }) => cycle > spell.from);
    if (!next) return state !== 'watching' && claimKey(spell) !== claimKey(held);
    return opponent !== null && opponent !== next.from && !(opponent === next.to && spell.to > next.since);
  });
  if (wrong.length === 0) return null;
  const told = wrong
    .slice(0, MOST_MISTAKES)
    .map(({ from, to, verdict }) => `“${claimOf(verdict)}” from cycle ${from} to ${to}`);
  const times = ['once', 'twice'][wrong.length - 1] ?? `${wrong.length} times`;
  const more = wrong.length > told.length ? ', and more' : '';
  return html` If that is right, it was <b>wrong ${times}</b>: it said ${told.join(', ')}${more}.`;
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
  const changed = team.events.filter((event) => event.event === 'tactic-change');
  const changes = changed.map(
    ({ since, from, to }) => ` Changed from ${from} to ${to} at about cycle ${since}.`,
  );
  const { verdict } = summary.held.at(-1) ?? summary.last;
  const byJs = jsRemark(verdict.ranking.map(({ name, js }) => ({ label: labelIn(verdict, name), js })));
  const twinned =
    verdict.ranking[0].twins && ' Profiles joined by “=” cannot be told apart, and count as one.';
  const known = profiles.find(({ matches }) => matches.some(({ id }) => id === team.matches[0].id));
  const caveat = known && ` The profile ${known.name} holds this very match, which flatters it.`;
  return html`<p>
      ${headline(summary, spellsOf(verdicts), changed)}${changes}${atKickOff(verdicts[0])}${twinned}${caveat}
    </p>
    ${byJs && html`<p class="note">${byJs}</p>`}`;
}
