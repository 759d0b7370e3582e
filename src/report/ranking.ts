// The report's slider draws these in the browser, and the live page in Node.
import { percent } from '../support/percent.ts';
import { html, svg, type Markup } from './markup.ts';
import type { NewsItem, RankingView } from './page-data.ts';

/** Certainty is never claimed. */
export const chanceOf = (probability: number) => percent(Math.min(0.99, probability));

/** Why the likeliest profile is not the nearest by JS, if it is not. */
export function jsRemark(rows: Pick<RankingView['rows'][number], 'label' | 'js'>[]): string | undefined {
  const measured = rows.flatMap(({ label, js }) => (js === null ? [] : { label, js }));
  const [nearest] = measured.toSorted((a, b) => a.js - b.js);
  if (!nearest || nearest.js === measured[0].js) return undefined;
  return `By JS alone, ${nearest.label} is nearer than ${measured[0].label} (${nearest.js.toFixed(3)} against ${measured[0].js.toFixed(3)}). JS sees only where and how far a team kicks, which changes with its opponent. The probability also weighs its kick-off places and its shape.`;
}

export function rankingTable({ rows }: Pick<RankingView, 'rows'>): Markup {
  const lines = rows.map(({ label, probability, js, colour }) => {
    const bar = svg`<svg aria-hidden="true"><rect width="${100 * probability}%" height="100%" rx="2" fill="${colour}"/></svg>`;
    return html`<tr>
      <td title="${label}">${label}</td>
      <td>${bar}</td>
      <td>${chanceOf(probability)}</td>
      <td>${js === null ? '–' : js.toFixed(3)}</td>
    </tr>`;
  });
  return html`<table class="ranking">
      <thead>
        <tr>
          <th>Profile</th>
          <th colspan="2">Probability</th>
          <th>JS</th>
        </tr>
      </thead>
      <tbody>
        ${lines}
      </tbody>
    </table>
    <p class="note">${jsRemark(rows)}</p>`;
}

/** The latest few, newest first. */
export function newsList(news: readonly NewsItem[], most: number): Markup {
  const items = news
    .slice(-most)
    .reverse()
    .map(({ cycle, text }) => html`<li><b>${cycle}</b><span>${text}</span></li>`);
  return html`<ul class="news">
    ${items.length > 0 ? items : html`<li>Nothing yet.</li>`}
  </ul>`;
}
