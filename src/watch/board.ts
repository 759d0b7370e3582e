import type { Sighting } from '../analysis/film.ts';
import { LONGEST_STEP } from '../match/shootout-kicks.ts';
import { html, type Content, type Markup } from '../report/markup.ts';
import type { PlacedPiece, PitchMoment } from '../report/page-data.ts';
import type { Page } from '../report/page.ts';
import { distance } from '../soccer/geometry.ts';
import type { Frame } from '../soccer/observation.ts';
import { inAttackFrame, type Side } from '../soccer/side.ts';

/** What goes into elements of the page, by their CSS selectors. */
export type Parts = Record<string, Content>;

/** What a live page shows. It draws nothing until it is asked to. */
export interface Board<Dispatch> {
  take(dispatch: Dispatch): void;
  scene(): PitchMoment;
  /** Parts that are quick to make, and change with every frame. */
  texts(): Parts;
  figures(): Parts;
  /** The whole page, around these parts. */
  page(parts: Parts): Page;
}

/** The page's heading, which is also its tab's. */
export function heading(title: string, subtitle: Content): Parts {
  return { title, h1: title, 'header p': subtitle };
}

/** `slot` makes the element for the part `#ID`. */
export function livePage(
  parts: Parts,
  layOut: (slot: (id: string, kind?: string) => Markup) => Markup,
): Page {
  const body = layOut((id, kind) => html`<div id="${id}" class="${kind}">${parts[`#${id}`]}</div>`);
  return {
    kind: 'live',
    title: parts.title as string,
    subtitle: parts['header p'],
    sections: [{ title: 'Live', intro: [html`<span id="link" role="status"></span>`, body] }],
  };
}

export function teamKey(own: string, other: string): Content {
  return html`<span class="own">${own}</span><span class="other">${other}</span>`;
}

const TRAIL_CYCLES = 30;

/** Turns frames into scenes, each with the ball's latest path. */
export class Camera {
  scene: PitchMoment = { pieces: [], trail: [] };
  private trail: Sighting[] = [];

  /** `own` is drawn in blue, and `rightwards` is the side that attacks to the right. */
  see({ time, ball, players }: Frame, own: Side, rightwards = own): void {
    const placed = (at: { x: number; y: number }) => {
      const { x, y } = inAttackFrame(at, rightwards);
      return { x: Math.round(100 * x) / 100, y: Math.round(100 * y) / 100 };
    };
    const shirts = players.map(({ side, unum, goalie, x, y }): PlacedPiece => {
      return { part: side === own ? 'own' : 'other', unum, goalie, ...placed({ x, y }) };
    });
    const at = { cycle: time, ...placed(ball) };
    const last = this.trail.at(-1) ?? at;
    const rolled = distance(last, at) <= LONGEST_STEP * (time - last.cycle);
    const earlier = this.trail.filter(({ cycle }) => rolled && cycle < time && cycle >= time - TRAIL_CYCLES);
    this.trail = [...earlier, at];
    this.scene = { pieces: [...shirts, { part: 'ball', x: at.x, y: at.y }], trail: this.trail };
  }
}
