import type { TimelineData } from '../report/page-data.ts';
import { newsList, rankingTable } from '../report/ranking.ts';
import { dataIn, find, onDrag } from './dom.ts';

const MOST_NEWS = 5;

/** Ties a panel's slider, and its section's charts, to what the coach knew at a cycle. */
export function scrubTimeline(panel: HTMLElement): void {
  const { rankings, news, kicks } = dataIn<TimelineData>(find('script', panel));
  const slider = find<HTMLInputElement>('input', panel);
  const last = Number(slider.max);
  const cursors = [...panel.parentElement!.querySelectorAll<SVGPathElement>('.cursor')].map((line) => ({
    line,
    left: Number(line.dataset.left),
    width: Number(line.dataset.right) - Number(line.dataset.left),
  }));

  function show(): void {
    const cycle = slider.valueAsNumber;
    const ranking = rankings.findLast((each) => each.cycle <= cycle) ?? {
      claim: 'too early to say',
      rows: [],
    };
    const seen = kicks.filter(([knownAt]) => knownAt <= cycle);
    const told = news.filter((item) => item.cycle <= cycle);
    for (const { line, left, width } of cursors) {
      line.setAttribute('display', 'inline');
      line.setAttribute('transform', `translate(${left + (width * cycle) / last})`);
    }
    find('.state', panel).textContent = `At cycle ${cycle}: ${ranking.claim}`;
    find('.count', panel).textContent = `Kicks seen: ${seen.length}`;
    find('.seen', panel).setAttribute('d', seen.map(([, place]) => `${place}h0`).join(''));
    find('.verdict-table', panel).innerHTML = rankingTable(ranking).source;
    find('.told', panel).innerHTML = newsList(told, MOST_NEWS).source;
  }

  for (const { line, left, width } of cursors) {
    line.ownerSVGElement!.classList.add('scrubbed');
    onDrag(line.ownerSVGElement!, ({ x }) => {
      slider.valueAsNumber = (last * (x - left)) / width;
      show();
    });
  }
  slider.oninput = show;
  show();
}
