import type { WatchedMatch, WatchedTeam } from '../analysis/watch-match.ts';
import type { Verdict } from '../scouting/events.ts';
import { kicksOf } from '../scouting/evidence.ts';
import { claimOf } from './conclusion.ts';
import { COMPACT } from './drawing.ts';
import { drawTimeline, labelIn, leadersOf, nearestByJs, NO_PROFILE, verdictsOf } from './figures/timeline.ts';
import { html, jsonScript, svg } from './markup.ts';
import { newsOf } from './news.ts';
import type { RankingView, TimelineData } from './page-data.ts';
import type { Figure, Section } from './page.ts';
import { BLUE, GREY, seriesColour } from './palette.ts';
import { PitchView } from './pitch.ts';

const MOST_PROFILES = 5;

/** A verdict's likeliest profiles and the nearest by JS, in the colours that the timeline gives to `leaders`. */
export function rankingViewOf(verdict: Verdict, leaders: readonly string[]): RankingView {
  const short = (value: number) => Number(value.toFixed(3));
  const nearest = nearestByJs(verdict);
  const shown = verdict.ranking.filter((entry, place) => place < MOST_PROFILES || entry === nearest);
  const rows = shown.map(({ name, probability, js }) => ({
    label: labelIn(verdict, name),
    probability: short(probability),
    js: js && short(js),
    colour: leaders.includes(name) ? seriesColour(leaders.indexOf(name)) : GREY,
  }));
  const none = { label: NO_PROFILE.label, probability: short(verdict.unknown), js: null, colour: GREY };
  return { cycle: verdict.cycle, claim: claimOf(verdict), rows: [...rows, none] };
}

export function timelineFigure(name: string, ...[team, cycles]: Parameters<typeof drawTimeline>): Figure {
  return {
    name,
    title: 'Which stored profile does it play like?',
    caption:
      "The coach's probabilities, and below them the JS between the kicks so far and those of the likeliest profiles and the nearest (lower is more alike; it starts afresh at a tactic change). A shaded band runs from a tactic change to when the coach noticed it.",
    drawing: drawTimeline(team, cycles),
    compact: drawTimeline(team, cycles, COMPACT),
    wide: true,
  };
}

/** What the other side's coach made of a team as the match went on. */
export function timelineSection({ cycles }: WatchedMatch, team: WatchedTeam, slug: string): Section {
  const pitch = new PitchView(undefined, COMPACT);
  const verdicts = verdictsOf(team);
  const leaders = leadersOf(verdicts);
  const data: TimelineData = {
    rankings: verdicts.map((verdict) => rankingViewOf(verdict, leaders)),
    news: newsOf(team.events),
    kicks: kicksOf(team.matches).map((kick) => [kick.knownAt, pitch.path([kick])]),
  };
  const seen = svg`<path class="seen" stroke="${BLUE}" stroke-opacity=".75" stroke-width="4" stroke-linecap="round"/>`;
  return {
    title: `Identifying ${team.name}`,
    figures: [timelineFigure(`${slug}-timeline`, team, cycles)],
    // Without autocomplete="off", going back would restore the slider behind the script's back.
    outro: html`<div class="card knew">
      <label>
        <input type="range" autocomplete="off" min="0" max="${Math.max(1, cycles)}" value="${cycles}" />
        <span class="note">Drag the slider, or on the chart, to see what the coach knew at a cycle.</span>
      </label>
      <div>
        <div>
          <h3 class="state" aria-live="polite"></h3>
          <div class="verdict-table"></div>
        </div>
        <div>
          <h3 class="count"></h3>
          ${pitch.draw('Kicks seen so far', { over: [seen, pitch.attackArrow()] })}
        </div>
        <div>
          <h3>What the coach decided and said</h3>
          <div class="told"></div>
        </div>
      </div>
      ${jsonScript(`${slug}-knew`, data)}
    </div>`,
  };
}
