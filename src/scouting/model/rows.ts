/** The grid on the pitch between whose nodes a surface is bilinear, and what is regressed on it. */
export interface Grid {
  /** Nodes along and across the pitch, and how far the outermost lie from the centre. */
  columns: number;
  rows: number;
  halfLength: number;
  halfWidth: number;
  /** Separate grids, such as with and without the ball. */
  layers: number;
  targets: number;
}

/** Where a row keeps its weight, its cell's first node, its six terms and its targets. */
export const [WEIGHT, NODE, TERMS, TARGETS] = [0, 1, 2, 8];

/**
 * Observations for a regression, in one growing array. A row's terms are the shares of the four nodes
 * around its place, and two further linear terms, which stay 0 unless they are set.
 */
export class Rows {
  readonly stride: number;
  data: Float32Array;
  count = 0;

  constructor(
    private readonly grid: Grid,
    capacity = 64,
  ) {
    this.stride = TARGETS + grid.targets;
    this.data = new Float32Array(this.stride * Math.max(1, capacity));
  }

  /** Starts a row at a place, and returns its offset in `data`. */
  add(x: number, y: number, layer: number, weight: number): number {
    const at = this.count++ * this.stride;
    if (at === this.data.length) {
      const larger = new Float32Array(2 * at);
      larger.set(this.data);
      this.data = larger;
    }
    const { data } = this;
    const { columns, rows, halfLength, halfWidth } = this.grid;
    const along = Math.min(1 - 1e-9, Math.max(0, (x / halfLength + 1) / 2)) * (columns - 1);
    const across = Math.min(1 - 1e-9, Math.max(0, (y / halfWidth + 1) / 2)) * (rows - 1);
    const u = along - (along | 0);
    const v = across - (across | 0);
    data[at + WEIGHT] = weight;
    data[at + NODE] = (layer * columns + (along | 0)) * rows + (across | 0);
    data[at + TERMS] = (1 - u) * (1 - v);
    data[at + TERMS + 1] = (1 - u) * v;
    data[at + TERMS + 2] = u * (1 - v);
    data[at + TERMS + 3] = u * v;
    return at;
  }
}

/** The y at which a row was added, or the grid's edge if it lay beyond. */
export function acrossOf(grid: Grid, { data, stride }: Rows, row: number): number {
  const at = row * stride;
  const across = (data[at + NODE] % grid.rows) + data[at + TERMS + 1] + data[at + TERMS + 3];
  return grid.halfWidth * ((2 * across) / (grid.rows - 1) - 1);
}
