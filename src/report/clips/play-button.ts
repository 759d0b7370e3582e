import { html, jsonAttribute, type Content, type Markup } from '../markup.ts';
import type { Clip } from '../page-data.ts';

/** Plays a clip. Those in one `playlist` follow each other. */
export function playButton(clip: Clip | undefined, label?: Content, kind = 'play'): Content {
  if (!clip) return null;
  const data = jsonAttribute('data-clip', clip);
  return html`<button class="${kind}" aria-label="Play: ${clip.title}" ${data}>${label}</button>`;
}

function folded(summary: Content, items: readonly Content[]): Markup {
  return html`<details>
    <summary>${summary}</summary>
    <ul>
      ${items.map((item) => html`<li>${item}</li>`)}
    </ul>
  </details>`;
}

/** A folded list of moves, each with its button, and a button that plays them from the first. */
export function playlist(summary: string, moves: readonly { clip?: Clip; text: Content }[]): Content {
  if (moves.length === 0) return null;
  const items = moves.map(({ clip, text }) => [playButton(clip), text]);
  const playAll =
    moves.some(({ clip }) => clip) &&
    html`<button class="play play-all" aria-label="Play: ${summary}">Play</button>`;
  return html`<div class="playlist folding">${playAll}${folded(summary, items)}</div>`;
}
