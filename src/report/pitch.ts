import { PITCH, type Point } from '../soccer/geometry.ts';
import { drawing, HALF } from './drawing.ts';
import { svg, type Content, type Markup } from './markup.ts';
import { CHALK, GRASS, MUTED } from './palette.ts';

const { halfLength, halfWidth, goalHalfWidth, penaltyAreaLength, penaltyAreaHalfWidth } = PITCH;
const CIRCLE = 9.15;
const SPOT = 11;
const GOAL_AREA = { length: 5.5, halfWidth: 9.16 };
const GOAL_DEPTH = 2.44;

/** The part of the pitch in a picture, in metres. */
interface Region {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const WHOLE: Region = { left: -56, right: 56, top: -38.5, bottom: 36 };

/** A picture of the pitch with +x to the right and +y down, as on the monitor. */
export class PitchView {
  readonly height: number;
  /** Drawing units per metre. */
  readonly scale: number;

  constructor(
    readonly region = WHOLE,
    readonly width = HALF,
  ) {
    this.scale = width / (region.right - region.left);
    this.height = this.scale * (region.bottom - region.top);
  }

  x(metres: number): number {
    return (metres - this.region.left) * this.scale;
  }

  y(metres: number): number {
    return (metres - this.region.top) * this.scale;
  }

  /** The `d` of a path through the points. */
  path(points: readonly Point[]): string {
    return `M${points.map(({ x, y }) => `${this.x(x).toFixed(1)} ${this.y(y).toFixed(1)}`).join(' ')}`;
  }

  /** `under` goes beneath the lines and `over` above them; `footer` gets its own strip, with y from 0 to 30. */
  draw(label: string, layers: { under?: Content; over?: Content; footer?: Content }): Markup {
    const { width, height, scale } = this;
    const inMetres = svg`translate(${this.x(0)} ${this.y(0)}) scale(${String(scale)})`;
    const grass = svg`<g transform="${inMetres}">${turf()}</g>`;
    const lines = svg`<g transform="${inMetres}" stroke-width="${(1.1 / scale).toFixed(3)}">${markings()}</g>`;
    const footer = layers.footer && svg`<g transform="translate(0 ${height})">${layers.footer}</g>`;
    return drawing(width, height + (footer ? 30 : 0), label, [
      // The inner svg clips whatever lies outside the region.
      svg`<svg width="${width}" height="${height}">${grass}${layers.under}${lines}${layers.over}</svg>`,
      footer,
    ]);
  }

  /** Says, above the top touchline, which way the team plays, or its opponents. */
  attackArrow(own = true): Markup {
    return svg`<text x="${this.x(0)}" y="${this.y(-halfWidth) - 7}" font-size="12" text-anchor="middle" fill="${MUTED}">${own ? 'attack →' : '← opponents’ attack'}</text>`;
  }
}

function turf(): Markup {
  return svg`<rect x="${-halfLength}" y="${-halfWidth}" width="${2 * halfLength}" height="${2 * halfWidth}" fill="${GRASS}"/>`;
}

function markings(): Markup {
  return svg`<g fill="none" stroke="${CHALK}"><path d="M0 ${-halfWidth}V${halfWidth}"/><circle r="${CIRCLE}"/>${half()}<g transform="scale(-1 1)">${half()}</g></g>`;
}

/** An empty pitch in metres, for a script to move shirts on. */
export function stagePitch(): Markup {
  const { left, right, top, bottom } = WHOLE;
  return svg`<svg class="stage" viewBox="${left} ${top} ${right - left} ${bottom - top}" role="img" aria-label="The pitch">${turf()}${markings()}</svg>`;
}

function half(): Markup {
  const box = (depth: number, reach: number) =>
    svg`M${halfLength} ${-reach}h${-depth}V${reach}H${halfLength}`;
  const arc = Math.sqrt(CIRCLE ** 2 - (penaltyAreaLength - SPOT) ** 2);
  const outline = [
    svg`M0 ${-halfWidth}H${halfLength}V${halfWidth}H0`,
    box(penaltyAreaLength, penaltyAreaHalfWidth),
    box(GOAL_AREA.length, GOAL_AREA.halfWidth),
    box(-GOAL_DEPTH, goalHalfWidth),
    svg`M${halfLength - penaltyAreaLength} ${-arc}a${CIRCLE} ${CIRCLE} 0 0 0 0 ${2 * arc}`,
  ];
  return svg`<path d="${outline}"/><circle cx="${halfLength - SPOT}" r=".15" fill="${CHALK}"/>`;
}
