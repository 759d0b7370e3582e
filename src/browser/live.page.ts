import type { LiveUpdate } from '../report/page-data.ts';
import { find } from './dom.ts';
import { Stage } from './stage.ts';

const stage = new Stage(find<SVGSVGElement>('.stage'));
const link = find('#link');
const updates = new EventSource('updates');

function showLink(state: 'live' | 'lost' | 'over'): void {
  link.className = state;
  link.textContent = { live: 'Live', lost: 'No connection; trying again', over: 'Ended' }[state];
}

// Whatever answers after a break may be another command, with another page.
updates.onopen = () => (link.className === 'lost' ? location.reload() : showLink('live'));
updates.onerror = () => showLink('lost');
updates.onmessage = ({ data }: MessageEvent<string>) => {
  const { scene, parts, over } = JSON.parse(data) as LiveUpdate;
  stage.show(scene);
  for (const [selector, source] of Object.entries(parts)) find(selector).innerHTML = source;
  if (!over) return;
  updates.close();
  showLink('over');
};
