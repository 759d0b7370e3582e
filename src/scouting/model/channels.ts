import type { Kick } from '../evidence.ts';
import { CENTIMETRES, HAS_BALL, HAS_STAND_INS, SHAPE, SHAPE_WIDTH } from '../shape-sample.ts';
import { Rows, TARGETS, TERMS } from './rows.ts';
import type { SurfaceDesign } from './surface.ts';

/** One kind of evidence: something about a team, given where the ball is. */
export interface Channel extends SurfaceDesign {
  /** What one observation's log-likelihood counts for before the user's own matches adjust it. */
  weight: number;
  /** Observations in one match share its quirks, so n of them count as n / (1 + n / saturation). */
  saturation: number;
  /** Thin profiles differ partly by accident: with this many matches each, the weight is halved. */
  halfMatches: number;
}

// Grids, smoothing, weights and saturations were tuned for how often the first-ranked profile is right and how well
// its probability is calibrated, on 62 matches of ten teams (corpus and league in docs/figures.md), with whole and with
// one-match profiles. Typical residuals are the means measured there.
const KICK_SURFACE = {
  halfLength: 40,
  halfWidth: 30,
  layers: 1,
  robustRounds: 0,
  freedom: 100,
  scaleFactor: 1.2,
};

/** Where the players stand and how they move. */
const SHAPE_CHANNEL: Channel = {
  ...{
    columns: 7,
    rows: 5,
    halfLength: 52,
    halfWidth: 34,
    layers: 2,
    targets: SHAPE_WIDTH - SHAPE.x,
  },
  ...{
    smoothing: 0.6,
    freedom: 2,
    robustRounds: 2,
    scaleFactor: 0.7,
    typicalResidual: 2 * CENTIMETRES,
    typicalWorth: 10,
  },
  ...{ weight: 0.08, saturation: 7, halfMatches: 1 },
};

/** Which way the ball is sent. It carries over between opponents far better than where it is kicked. */
const DIRECTION_CHANNEL: Channel = {
  ...{
    ...KICK_SURFACE,
    columns: 3,
    rows: 9,
    targets: 2,
    smoothing: 4,
    typicalResidual: 0.5,
    typicalWorth: 300,
  },
  ...{ weight: 0.75, saturation: 160, halfMatches: 0.3 },
};

/** How far it is sent. */
const LENGTH_CHANNEL: Channel = {
  ...{
    ...KICK_SURFACE,
    columns: 3,
    rows: 5,
    targets: 1,
    smoothing: 3,
    typicalResidual: 0.8,
    typicalWorth: 300,
  },
  ...{ weight: 0.25, saturation: 25, halfMatches: 2 },
};

export const CHANNELS = [SHAPE_CHANNEL, DIRECTION_CHANNEL, LENGTH_CHANNEL];
export const [SHAPE_INDEX, DIRECTION_INDEX, LENGTH_INDEX] = [0, 1, 2];

/** A short-handed team's shape is partly guessed. */
const STAND_IN_WEIGHT = 0.6;

/** A team's play as the rows of each channel. */
export class Play {
  readonly channels: Rows[];

  constructor(shapes?: number, kicks?: number) {
    this.channels = CHANNELS.map(
      (channel, index) => new Rows(channel, index === SHAPE_INDEX ? shapes : kicks),
    );
  }

  get shapes(): Rows {
    return this.channels[SHAPE_INDEX];
  }

  /** Adds the shape sample that starts at `from`. */
  addShape(samples: Int16Array, from = 0): void {
    const ball = from + SHAPE.ball;
    const flags = samples[from + SHAPE.flags];
    const at = this.shapes.add(
      samples[ball] / CENTIMETRES,
      samples[ball + 1] / CENTIMETRES,
      flags & HAS_BALL,
      flags & HAS_STAND_INS ? STAND_IN_WEIGHT : 1,
    );
    const { data } = this.shapes;
    data[at + TERMS + 4] = samples[from + SHAPE.trail] / (10 * CENTIMETRES);
    data[at + TERMS + 5] = samples[from + SHAPE.trail + 1] / (10 * CENTIMETRES);
    for (let column = SHAPE.x; column < SHAPE_WIDTH; column++)
      data[at + TARGETS + column - SHAPE.x] = samples[from + column];
  }

  addKick({ x, y, end, length, kind, setPiece }: Kick): void {
    // Tackles and set pieces show the situation more than the team's choice.
    if (kind === 'tackle' || setPiece) return;
    const directions = this.channels[DIRECTION_INDEX];
    const lengths = this.channels[LENGTH_INDEX];
    // Short touches only control the ball, so their direction counts for little.
    const direction = directions.add(x, y, 0, length ** 2 / (length ** 2 + 4)) + TARGETS;
    directions.data[direction] = (end.x - x) / (length + 0.2);
    directions.data[direction + 1] = (end.y - y) / (length + 0.2);
    const reach = lengths.add(x, y, 0, 1) + TARGETS;
    lengths.data[reach] = Math.log(1 + length);
  }
}
