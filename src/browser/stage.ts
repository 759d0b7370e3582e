import { svg } from '../report/markup.ts';
import type { PlacedPiece, PitchMoment } from '../report/page-data.ts';
import { clamp } from '../soccer/angles.ts';
import { find } from './dom.ts';

/** A shirt's radius follows the pitch's scale between these, in pixels, so that its number stays readable. */
const SHIRT = { metres: 1.25, least: 8, most: 14 };
/** The radius that the style sheet draws a shirt with. */
const DRAWN_RADIUS = 10;

const pathOf = (points: PitchMoment['trail']) =>
  points.length > 0 ? `M${points.map(({ x, y }) => `${x} ${y}`).join(' ')}` : '';

function shapeOf({ part, unum, goalie }: PlacedPiece) {
  return part === 'ball'
    ? svg`<g class="piece ball"><circle r="4.5"/></g>`
    : svg`<g class="piece ${part} ${goalie && 'goalie'}"><circle r="${DRAWN_RADIUS}"/><text dy=".35em">${unum ?? 'G'}</text></g>`;
}

/** Shirts and a ball that move on a `stagePitch`. */
export class Stage {
  private readonly cast: SVGGElement;
  private castSource = '';
  private scene: PitchMoment = { pieces: [], trail: [] };

  constructor(private readonly pitch: SVGSVGElement) {
    pitch.insertAdjacentHTML('beforeend', '<path class="route"/><path class="trail"/><g class="cast"></g>');
    this.cast = find<SVGGElement>('.cast', pitch);
    new ResizeObserver(() => this.show(this.scene)).observe(pitch);
  }

  show(scene: PitchMoment): void {
    const { pitch, cast } = this;
    const { route = [], view } = (this.scene = scene);
    if (view)
      pitch.setAttribute(
        'viewBox',
        `${view.left} ${view.top} ${view.right - view.left} ${view.bottom - view.top}`,
      );
    const { source } = svg`${scene.pieces.map(shapeOf)}`;
    if (source !== this.castSource) cast.innerHTML = this.castSource = source;
    const pixelsAMetre = pitch.getScreenCTM()?.a || 1;
    const scale = clamp(SHIRT.metres * pixelsAMetre, SHIRT.least, SHIRT.most) / DRAWN_RADIUS / pixelsAMetre;
    cast.style.setProperty('--size', String(scale));
    scene.pieces.forEach(({ x, y }, at) => {
      (cast.children[at] as SVGGElement).style.transform = `translate(${x}px,${y}px)`;
    });
    find('.route', pitch).setAttribute('d', pathOf(route));
    find('.trail', pitch).setAttribute('d', pathOf(scene.trail));
  }
}
