import { Chart } from '../report/chart.ts';
import { html, type Content } from '../report/markup.ts';
import type { PitchMoment } from '../report/page-data.ts';
import { renderFigure, table, type Page } from '../report/page.ts';
import { seriesColour, seriesDash } from '../report/palette.ts';
import { stagePitch } from '../report/pitch.ts';
import { formatRate } from '../penalty/shootout/tally.ts';
import type { Point } from '../soccer/geometry.ts';
import { Camera, heading, livePage, teamKey, type Board, type Parts } from './board.ts';
import type { PenaltyDispatch } from './dispatches.ts';

const MOST = { kicksListed: 12, series: 8, points: 400 };
/** A duel starts 42.5 m from the goal, and a spot kick near it. */
const VIEWS = {
  duel: { left: -3, right: 57, top: -21, bottom: 21 },
  spot: { left: 24, right: 57, top: -11.55, bottom: 11.55 },
};

/** Goals ÷ kicks so far, in a curve that thins itself as it grows. */
class RunningRate {
  taken = 0;
  scored = 0;
  private every = 1;
  private marks: [kicks: number, rate: number][] = [];

  add(scored: boolean): void {
    this.scored += Number(scored);
    if (++this.taken % this.every === 0) this.marks.push([this.taken, this.scored / this.taken]);
    if (this.marks.length < MOST.points) return;
    this.every *= 2;
    this.marks = this.marks.filter(([kicks]) => kicks % this.every === 0);
  }

  get points(): [number, number][] {
    return [...this.marks, [this.taken, this.scored / this.taken]];
  }
}

type Kick = PenaltyDispatch & { kind: 'kick'; number: number };

/** Penalties as they are taken: each one's choice and outcome, and the running rates. */
export class PenaltyBoard implements Board<PenaltyDispatch> {
  private readonly camera = new Camera();
  private readonly rates = new Map<string, RunningRate>();
  private kicks: Kick[] = [];
  private call: { choice: string; aim: Point[] } | undefined;
  private teams = ['', ''];

  take(dispatch: PenaltyDispatch): void {
    if (dispatch.kind === 'call') this.call = dispatch;
    else if (dispatch.kind === 'kick') this.count(dispatch);
    else {
      // The goal in use is always drawn on the right.
      this.camera.see(dispatch.frame, dispatch.own, dispatch.frame.ball.x < 0 ? 'r' : 'l');
      this.teams = dispatch.teams;
    }
  }

  scene(): PitchMoment {
    return { ...this.camera.scene, route: this.call?.aim, view: VIEWS[this.call ? 'spot' : 'duel'] };
  }

  texts(): Parts {
    const last = this.kicks.at(0);
    const rate = last && this.rates.get(last.series);
    const rows = this.kicks.map(({ number, series, choice, outcome, scored }) => {
      const whose = this.rates.size > 1 && html`<b>${series}</b> `;
      return html`<li>
        <span class="kick ${scored && 'scored'}">${scored ? '✓' : '✕'}</span>
        <span>${number}. ${whose}${choice}: <b>${outcome}</b></span>
      </li>`;
    });
    return {
      ...heading(
        'Penalties',
        rate ? `${last.series}: ${rate.scored} of ${rate.taken} scored` : 'Waiting for the first kick',
      ),
      '#teams': [teamKey(this.teams[0], this.teams[1]), this.call && html`<p>${this.call.choice}.</p>`],
      '#kicks': html`<ul class="kicks">
        ${rows}
      </ul>`,
      '#rates': table(
        ['', 'Kicks', 'Goals', 'Rate (95% interval)'],
        [...this.rates].map(([series, { taken, scored }]) => [
          series,
          taken,
          scored,
          formatRate(scored, taken),
        ]),
      ),
    };
  }

  figures(): Parts {
    return { '#curves': this.curves() };
  }

  page(parts: Parts): Page {
    return livePage(
      parts,
      (slot) =>
        html`<div class="board">
          <div class="card pitch">${stagePitch()}${slot('teams', 'key')}</div>
          <div class="card">
            <h3>The latest kicks</h3>
            ${slot('kicks')}
          </div>
          ${slot('curves')}${slot('rates')}
        </div>`,
    );
  }

  private count(kick: Omit<Kick, 'number'>): void {
    const { rates } = this;
    const rate = rates.get(kick.series) ?? new RunningRate();
    rate.add(kick.scored);
    rates.set(kick.series, rate);
    if (rates.size > MOST.series) rates.delete([...rates.keys()][0]);
    this.kicks = [{ ...kick, number: rate.taken }, ...this.kicks].slice(0, MOST.kicksListed);
  }

  private curves(): Content {
    const series = [...this.rates].map(([label, { points }], at) => ({
      label,
      colour: seriesColour(at),
      dash: seriesDash(at),
      points,
    }));
    const most = Math.max(10, ...[...this.rates.values()].map(({ taken }) => taken));
    const chart = new Chart(
      { label: 'kicks', domain: [0, most] },
      { label: 'goals ÷ shots', domain: [0, 1] },
    );
    const title = 'Goals ÷ shots so far';
    const lines = series.map((each) => chart.line(each));
    const caption = `Each line begins at the first kick that this command showed.${this.rates.size === MOST.series ? ` Only the latest ${MOST.series} lines are kept.` : ''}`;
    return renderFigure({ name: 'rate-so-far', title, caption, drawing: chart.draw(title, lines, series) });
  }
}
