import { html, type Markup } from '../markup.ts';
import { stagePitch } from '../pitch.ts';

/** Where browser/clip-player.ts plays a page's clips. */
export function playerDialog(): Markup {
  return html`<dialog id="player" aria-labelledby="player-title">
    <form method="dialog">
      <div>
        <h2 id="player-title"></h2>
        <button aria-label="Close">✕</button>
      </div>
      ${stagePitch()}
      <p><span class="cycle"></span><b class="call"></b></p>
      <div>
        <button type="button" class="toggle main" autofocus>Play</button>
        <input type="range" aria-label="Cycle" min="0" />
        <select aria-label="Speed">
          <option value="0.5">½×</option>
          <option value="1">1×</option>
          <option value="2">2×</option>
          <option value="4">4×</option>
        </select>
      </div>
      <div>
        <p class="key"><span class="own"></span><span class="other"></span></p>
        <p class="steps">
          <button type="button" class="previous" aria-label="The one before">‹</button>
          <span class="place"></span>
          <button type="button" class="next" aria-label="The next one">›</button>
        </p>
      </div>
      <p class="note sketched">
        Only the touches are stored, so the runs between them are drawn straight. The report on this match’s
        log has every player.
      </p>
    </form>
  </dialog>`;
}
