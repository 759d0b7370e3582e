import type { WatchedMatch, WatchedTeam } from '../analysis/watch-match.ts';
import { kicksOf } from '../scouting/evidence.ts';
import { claimOf } from './conclusion.ts';
import { adviceOf, drawTimeline, labelIn, leadersOf, verdictsOf } from './figures/timeline.ts';
import { html, jsonScript, svg } from './markup.ts';
import type { Section } from './page.ts';
import { BLUE, MUTED, seriesColour } from './palette.ts';
import { PitchView } from './pitch.ts';

const MOST_ROWS = 6;

export const TIMELINE_STYLE = `
.knew{margin-top:8px}
.knew input{display:block;width:calc(93.3% + 16px);margin:0 0 10px calc(5.1% - 8px)}
.knew>div{display:grid;grid-template-columns:minmax(0,5fr) minmax(0,4fr) minmax(0,3fr);gap:8px 24px}
.knew svg{width:100%;height:auto}
.knew td,.knew th{padding:3px 6px;white-space:nowrap}
.knew td:first-child{max-width:170px;overflow:hidden;text-overflow:ellipsis}
.knew td:nth-child(2){width:35%}
.knew td div{height:11px;border-radius:2px}
.knew ul{margin:0;padding:0;list-style:none;font-size:13px}
.knew li{margin-bottom:5px}
.knew li b{color:${MUTED};font-weight:600;margin-right:6px}
@media(max-width:800px){.knew>div{grid-template-columns:minmax(0,1fr)}}
`;

export const TIMELINE_SCRIPT = `
for (const panel of document.querySelectorAll('.knew')) {
  const { verdicts, notes, kicks, colours } = JSON.parse(panel.querySelector('script').textContent);
  const slider = panel.querySelector('input');
  const cursor = panel.parentNode.querySelector('.cursor');
  const [left, right] = [Number(cursor.dataset.left), Number(cursor.dataset.right)];
  const element = (tag, ...children) => {
    const made = document.createElement(tag);
    made.append(...children);
    return made;
  };
  const show = () => {
    const cycle = Number(slider.value);
    const verdict = verdicts.findLast((each) => each.cycle <= cycle) ?? { words: 'too early to say', rows: [] };
    const known = kicks.filter(([at]) => at <= cycle);
    cursor.setAttribute('display', 'inline');
    cursor.setAttribute('transform', 'translate(' + (left + ((right - left) * cycle) / slider.max) + ')');
    panel.querySelector('.state').textContent = 'At cycle ' + cycle + ': ' + verdict.words;
    panel.querySelector('.count').textContent = 'Kicks seen: ' + known.length;
    panel.querySelector('.seen').setAttribute('d', known.map(([, at]) => at + 'h0').join(''));
    panel.querySelector('tbody').replaceChildren(...verdict.rows.map(([name, probability, js]) => {
      const bar = element('div');
      bar.style.width = 100 * probability + '%';
      bar.style.background = new Map(colours).get(name) ?? '#8c8c8c';
      const share = Math.min(99, Math.round(100 * probability)) + '%';
      const cells = [name ?? 'no stored profile', bar, share, js === null ? '–' : js.toFixed(3)];
      return element('tr', ...cells.map((cell) => element('td', cell)));
    }));
    const latest = notes.filter((note) => note.cycle <= cycle).slice(-4).reverse();
    const items = latest.map((note) => element('li', element('b', note.cycle), note.text));
    panel.querySelector('ul').replaceChildren(...(items.length > 0 ? items : [element('li', 'Nothing yet.')]));
  };
  const chart = cursor.ownerSVGElement;
  chart.onpointerdown = chart.onpointermove = (event) => {
    if (!event.buttons) return;
    const at = new DOMPoint(event.clientX, event.clientY).matrixTransform(chart.getScreenCTM().inverse());
    slider.value = ((at.x - left) / (right - left)) * slider.max;
    event.preventDefault();
    show();
  };
  slider.oninput = show;
  show();
}`;

/** What the other side's coach made of a team as the match went on. Needs the script and style above. */
export function timelineSection(match: WatchedMatch, team: WatchedTeam, slug: string): Section {
  const pitch = new PitchView();
  const verdicts = verdictsOf(team);
  const changes = team.events
    .filter((event) => event.event === 'tactic-change')
    .map(({ cycle, since, from, to }) => ({
      cycle,
      text: `Tactic change at about ${since}, from ${from} to ${to}`,
    }));
  const advice = adviceOf(team).map(({ cycle, message }) => ({
    cycle,
    text: message.replace(/^\(freeform "(.*)"\)$/, '$1'),
  }));
  const data = {
    verdicts: verdicts.map((verdict) => ({
      cycle: verdict.cycle,
      words: claimOf(verdict),
      rows: [
        ...verdict.ranking
          .slice(0, MOST_ROWS - 1)
          .map(({ name, probability, js }) => [labelIn(verdict, name), probability, js]),
        [null, verdict.unknown, null],
      ],
    })),
    notes: [...changes, ...advice].sort((a, b) => a.cycle - b.cycle),
    kicks: kicksOf(team.matches).map((kick) => [kick.knownAt, pitch.path([kick])]),
    colours: leadersOf(verdicts).map((name, index) => [
      labelIn(verdicts[verdicts.length - 1], name),
      seriesColour(index),
    ]),
  };
  const seen = svg`<path class="seen" stroke="${BLUE}" stroke-opacity=".75" stroke-width="6" stroke-linecap="round"/>`;
  return {
    title: `Identifying ${team.name}`,
    figures: [
      {
        name: `${slug}-timeline`,
        title: 'Which stored profile does it play like?',
        caption:
          "The opposing coach's probabilities, and below them the JS between the kicks so far and each profile's (lower is more alike; it starts afresh at a tactic change). A shaded band runs from a tactic change to when the coach noticed it. Drag the slider, or on the chart, to see what the coach knew.",
        drawing: drawTimeline(match, team),
        wide: true,
      },
    ],
    outro: html`<div class="card knew">
      <input
        type="range"
        aria-label="Cycle"
        min="0"
        max="${Math.max(1, match.cycles)}"
        value="${match.cycles}"
      />
      <div>
        <div>
          <h3 class="state" aria-live="polite"></h3>
          <table>
            <thead>
              <tr>
                <th>Profile</th>
                <th colspan="2">Probability</th>
                <th>JS</th>
              </tr>
            </thead>
            <tbody></tbody>
          </table>
        </div>
        <div>
          <h3 class="count"></h3>
          ${pitch.draw('Kicks seen so far', { over: [seen, pitch.attackArrow()] })}
        </div>
        <div>
          <h3>Latest advice and news</h3>
          <ul></ul>
        </div>
      </div>
      ${jsonScript(`${slug}-knew`, data)}
    </div>`,
  };
}
