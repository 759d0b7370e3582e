import { range } from 'd3-array';
import type { MatchResult } from '../../match/score.ts';
import type { ShootoutKick } from '../../match/shootout-kicks.ts';
import { teamName } from '../../analysis/team-play.ts';
import { ENDINGS, isGoal } from '../../soccer/shootout-rules.ts';
import { otherSide, type Side } from '../../soccer/side.ts';
import { penaltyClip } from '../clips/penalty-clip.ts';
import { playButton } from '../clips/play-button.ts';
import { shorten } from '../drawing.ts';
import { html, type Markup } from '../markup.ts';

export interface Shootout {
  names: Partial<Record<Side, string>>;
  /** At least one. */
  kicks: readonly ShootoutKick[];
  result: MatchResult;
}

function verdictOf({ names, result: { winner, decidedBy, final } }: Shootout): string {
  if (winner) return `${teamName(names, winner)} won${decidedBy === 'coin' ? ' by the toss of a coin' : ''}`;
  return final ? 'declared a draw' : 'stopped before a verdict';
}

/** A shoot-out's result, and its kicks round by round. */
export function shootoutCard(shootout: Shootout, source: string, playable = true): Markup {
  const { kicks, result } = shootout;
  const sides = [kicks[0].taker, otherSide(kicks[0].taker)];
  const names = sides.map((side) => teamName(shootout.names, side));
  const taken = sides.map((side) => kicks.filter(({ taker }) => taker === side));
  const scored = sides.map(
    (side, team) => result.penalties?.[side] ?? taken[team].filter(({ ending }) => isGoal(ending)).length,
  );
  const markOf = (team: number, round: number) => {
    const kick = taken[team].at(round);
    if (!kick) return html`<span></span>`;
    const [kind, label] = isGoal(kick.ending) ? ['kick scored', kick.unum] : ['kick', '✕'];
    const title = `Round ${round + 1}, no. ${kick.unum} of ${names[team]}: ${ENDINGS[kick.ending]}`;
    const teams = { own: names[team], other: names[1 - team] };
    const clip = playable ? penaltyClip(title, teams, kick, ENDINGS[kick.ending]) : undefined;
    return playButton(clip, label, kind) ?? html`<span class="${kind}" title="${title}">${label}</span>`;
  };
  const rounds = range(Math.max(taken[0].length, taken[1].length)).map(
    (round) => html`<li><small>${round + 1}</small>${markOf(0, round)}${markOf(1, round)}</li>`,
  );
  return html`<div class="card shootout">
    <h3>${names[0]} ${scored[0]} : ${scored[1]} ${names[1]}</h3>
    <p class="note">${source}: ${verdictOf(shootout)}. ${names[0]} kicked first, and has the upper row.</p>
    <ol class="rounds playlist">
      <li><small>Round</small>${names.map((name) => html`<span>${shorten(name, 18)}</span>`)}</li>
      ${rounds}
    </ol>
  </div>`;
}

export const CARD_KEY = html`<p>
  A disc is a goal, with the kicker’s number, and a cross is a miss. Choose a kick to play it.
</p>`;
