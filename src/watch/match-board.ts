import { teamName } from '../analysis/team-play.ts';
import { drawDensity, placeDensity } from '../report/figures/density-map.ts';
import { labelIn, leadersOf, verdictsOf } from '../report/figures/timeline.ts';
import { html, type Content, type Markup } from '../report/markup.ts';
import { newsOf } from '../report/news.ts';
import type { PitchMoment } from '../report/page-data.ts';
import { renderFigure, type Page } from '../report/page.ts';
import { stagePitch } from '../report/pitch.ts';
import { newsList, rankingTable } from '../report/ranking.ts';
import { scoreLine } from '../report/score-line.ts';
import { rankingViewOf, timelineFigure } from '../report/timeline-section.ts';
import type { Verdict } from '../scouting/events.ts';
import { kicksOf } from '../scouting/evidence.ts';
import type { Point } from '../soccer/geometry.ts';
import { otherSide, type Side } from '../soccer/side.ts';
import { lazy } from '../support/lazy.ts';
import { heading, livePage, teamKey, type Board, type Parts } from './board.ts';
import type { MatchDispatch } from './dispatches.ts';
import { FollowedMatch } from './followed-match.ts';

/** Fewer kicks give a density that shows only its kernels. */
const FEWEST_KICKS = 5;
const MOST = { news: 12, results: 8 };
/** The timeline's axis grows by this many cycles at a time. */
const AXIS_STEP = 1000;

function densityOf(kicks: readonly Point[]): number[] {
  return kicks.length < FEWEST_KICKS ? [] : placeDensity(kicks.map(({ x, y }) => ({ x, y, length: 0 })));
}

function modeInWords({ mode, names }: FollowedMatch): string {
  const [, words, side] = /^(.*?)(?:_([lr]))?$/.exec(mode)!;
  return `${words.replaceAll('_', ' ')}${side ? `, ${teamName(names, side as Side)}` : ''}`;
}

/** A coach's match. Of several at once, it shows the oldest to its end, and then the next. */
export class MatchBoard implements Board<MatchDispatch> {
  private readonly matches = new Map<number, FollowedMatch>();
  private readonly profiles = new Map<string, { kicks: number; drawing: Record<Side, () => Markup> }>();
  private results: string[] = [];
  private readonly none = new FollowedMatch(0, 'l');

  private get shown(): FollowedMatch {
    return [...this.matches.values()].at(0) ?? this.none;
  }

  take(dispatch: MatchDispatch): void {
    const { matches } = this;
    if (dispatch.kind === 'start')
      matches.set(dispatch.match, new FollowedMatch(dispatch.match, dispatch.side));
    if (dispatch.kind === 'profile') {
      const kicks = kicksOf(dispatch.kicks.map((packed) => ({ kicks: packed })));
      const places = densityOf(kicks);
      const facing = (rightwards: boolean) => lazy(() => drawDensity(dispatch.name, places, rightwards));
      this.profiles.set(dispatch.name, {
        kicks: kicks.length,
        drawing: { l: facing(true), r: facing(false) },
      });
    }
    matches.get(dispatch.match)?.take(dispatch);
    for (const { number, finished, names, scoreboard } of matches.values()) {
      if (!finished || matches.size === 1) continue;
      this.results = [scoreLine(names, scoreboard.result), ...this.results].slice(0, MOST.results);
      matches.delete(number);
    }
  }

  scene(): PitchMoment {
    return this.shown.camera.scene;
  }

  texts(): Parts {
    const { shown } = this;
    if (shown === this.none) return heading('Touchline', 'Waiting for the coach to join a match');
    const { names, side, cycle, finished, scoreboard } = shown;
    const [own, other] = [side, otherSide(side)].map((each) => teamName(names, each));
    return {
      ...heading(scoreLine(names, scoreboard.result, !finished), `Cycle ${cycle} · ${modeInWords(shown)}`),
      '#teams': teamKey(`${own}, whom the coach advises`, other),
    };
  }

  figures(): Parts {
    const { names, side, events, cycle } = this.shown;
    const opponent = { name: teamName(names, otherSide(side)), side: otherSide(side), events };
    const verdicts = verdictsOf(opponent);
    const verdict = verdicts.at(-1);
    const ranking = verdict
      ? rankingViewOf(verdict, leadersOf(verdicts))
      : { claim: 'too early to say', rows: [] };
    const axis = AXIS_STEP * Math.max(1, Math.ceil(cycle / AXIS_STEP));
    return {
      '#verdict-table': [html`<h3>${opponent.name}: ${ranking.claim}</h3>`, rankingTable(ranking)],
      '#told': newsList(newsOf(events), MOST.news),
      '#densities': this.densities(opponent.name, verdict),
      '#timeline': renderFigure(timelineFigure('odds', opponent, axis)),
      '#results':
        this.results.length > 0 && html`Earlier matches, the latest first: ${this.results.join('; ')}.`,
    };
  }

  page(parts: Parts): Page {
    return livePage(
      parts,
      (slot) =>
        html`<div class="board">
            <div class="card pitch">${stagePitch()}${slot('teams', 'key')}</div>
            <div class="card beside">
              ${slot('verdict-table')}
              <h3>What the coach decided and said</h3>
              ${slot('told')}
            </div>
            ${slot('densities', 'figures')}
          </div>
          ${slot('timeline')}${slot('results', 'note')}`,
    );
  }

  /** The opponent's kicks since it last changed its play, beside those of the likeliest profile. */
  private densities(name: string, verdict: Verdict | undefined): Content {
    const { events, kicks, side } = this.shown;
    // They face the same way as on the pitch above.
    const rightwards = otherSide(side) === 'l';
    const since = events.findLast((event) => event.event === 'tactic-change')?.since ?? 0;
    const seen = kicks.filter(({ cycle }) => cycle >= since);
    const likeliest = verdict?.ranking.at(0)?.name;
    const profile = likeliest === undefined ? undefined : this.profiles.get(likeliest);
    return [
      renderFigure({
        name: 'their-kicks',
        title: `Where ${name} kicks`,
        caption: `Kicks ${since > 0 ? `since cycle ${since}` : 'so far'}: ${seen.length}.`,
        drawing: drawDensity(name, densityOf(seen), rightwards),
      }),
      renderFigure({
        name: 'profile-kicks',
        title: `Likeliest profile: ${verdict && likeliest ? labelIn(verdict, likeliest) : 'none yet'}`,
        caption: profile && `Stored kicks: ${profile.kicks}.`,
        drawing: profile?.drawing[otherSide(side)]() ?? drawDensity('No profile', [], rightwards),
      }),
    ];
  }
}
