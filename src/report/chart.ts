import { scaleLinear, type ScaleLinear } from 'd3-scale';
import { drawing, HALF, legend, type LegendEntry } from './drawing.ts';
import { svg, type Content, type Markup } from './markup.ts';
import { MUTED, RULE } from './palette.ts';

interface Axis {
  label: string;
  domain: [number, number];
  format?: (value: number) => string;
}

export interface Series extends LegendEntry {
  points: readonly (readonly [number, number])[];
}

const MARGIN = { left: 68, right: 26, top: 26, bottom: 48 };

/** Two linear axes with a grid. `x` and `y` take data to drawing units. */
export class Chart {
  readonly x: ScaleLinear<number, number>;
  readonly y: ScaleLinear<number, number>;

  constructor(
    private readonly across: Axis,
    private readonly up: Axis,
    readonly width = HALF,
    readonly height = 300,
  ) {
    this.x = scaleLinear(across.domain, [MARGIN.left, width - MARGIN.right]);
    this.y = scaleLinear(up.domain, [height - MARGIN.bottom, MARGIN.top]);
  }

  /** The `d` of a path through the points. */
  path(points: Series['points']): string {
    const steps = points.map(([x, y]) => `${this.x(x).toFixed(1)} ${this.y(y).toFixed(1)}`);
    return steps.length > 0 ? `M${steps.join(' ')}` : '';
  }

  line({ label, colour, dash = 'none', points }: Series): Markup {
    return svg`<path d="${this.path(points)}" fill="none" stroke="${colour}" stroke-width="2" stroke-linejoin="round" stroke-dasharray="${dash}"><title>${label}</title></path>`;
  }

  draw(label: string, content: Content, entries: readonly LegendEntry[] = []): Markup {
    const { x, y, across, up, width, height } = this;
    const [left, right] = x.range();
    const [bottom, top] = y.range();
    const columns = x.ticks(width / 90).map((tick) => {
      const text = (across.format ?? String)(tick);
      return svg`<path d="M${x(tick)} ${bottom}v5" stroke="${MUTED}"/><text x="${x(tick)}" y="${bottom + 20}" text-anchor="middle">${text}</text>`;
    });
    const rows = y.ticks(height / 60).map((tick) => {
      const text = (up.format ?? String)(tick);
      return svg`<path d="M${left} ${y(tick)}H${right}" stroke="${RULE}"/><text x="${left - 7}" y="${y(tick) + 4}" text-anchor="end">${text}</text>`;
    });
    const titles = svg`<text x="${(left + right) / 2}" y="${bottom + 41}" text-anchor="middle">${across.label}</text><text transform="translate(15 ${(top + bottom) / 2}) rotate(-90)" text-anchor="middle">${up.label}</text>`;
    const axes = svg`<g fill="${MUTED}" font-size="12">${rows}${columns}${titles}<path d="M${left} ${bottom}H${right}" stroke="${MUTED}"/></g>`;
    const key = legend(entries, 12, height + 10, width - 12);
    return drawing(width, height + (entries.length > 0 ? key.height + 4 : 0), label, [
      axes,
      content,
      key.markup,
    ]);
  }
}
