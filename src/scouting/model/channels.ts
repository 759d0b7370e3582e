import type { Kick } from '../evidence.ts';
import { CENTIMETRES, SHAPE, SHAPE_WIDTH } from '../shape-sample.ts';
import { locate, type Row, type SurfaceDesign } from './surface.ts';

/** One kind of evidence: something about a team, given where the ball is. */
export interface Channel extends SurfaceDesign {
  /** What one observation's log-likelihood counts for before the user's own matches adjust it. */
  weight: number;
  /** Observations in one match share its quirks, so n of them count as n / (1 + n / saturation). */
  saturation: number;
}

const KICK_SURFACE = {
  halfLength: 40,
  halfWidth: 30,
  layers: 1,
  extras: 0,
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
    extras: 2,
    targets: SHAPE_WIDTH - SHAPE.x,
  },
  ...{
    smoothing: 0.03,
    freedom: 2,
    robustRounds: 2,
    scaleFactor: 0.7,
    typicalResidual: 2 * CENTIMETRES,
    typicalWorth: 10,
  },
  ...{ weight: 0.11, saturation: 8 },
};

/** Which way the ball is sent. It carries over between opponents far better than where it is kicked. */
const DIRECTION_CHANNEL: Channel = {
  ...{
    ...KICK_SURFACE,
    columns: 3,
    rows: 9,
    targets: 2,
    smoothing: 0.7,
    typicalResidual: 0.45,
    typicalWorth: 300,
  },
  ...{ weight: 0.8, saturation: 250 },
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
  ...{ weight: 0.4, saturation: 30 },
};

export const CHANNELS = [SHAPE_CHANNEL, DIRECTION_CHANNEL, LENGTH_CHANNEL];
export const [SHAPE_INDEX, DIRECTION_INDEX, LENGTH_INDEX] = [0, 1, 2];

export function shapeRow(sample: Int16Array): Row {
  const trail = [sample[SHAPE.trail] / (10 * CENTIMETRES), sample[SHAPE.trail + 1] / (10 * CENTIMETRES)];
  const { nodes, terms } = locate(
    SHAPE_CHANNEL,
    sample[SHAPE.ball] / CENTIMETRES,
    sample[SHAPE.ball + 1] / CENTIMETRES,
    sample[SHAPE.possession] & 1,
    trail,
  );
  return { nodes, terms, targets: sample.subarray(SHAPE.x), weight: 1 };
}

/** Tackles and set pieces show the situation more than the team's choice. */
export function isChosen({ kind, setPiece }: Kick): boolean {
  return kind === 'kick' && !setPiece;
}

/** Short touches only control the ball, so they count for little. */
export function directionRow({ x, y, end, length }: Kick): Row {
  const { nodes, terms } = locate(DIRECTION_CHANNEL, x, y);
  return {
    nodes,
    terms,
    targets: [(end.x - x) / (length + 1), (end.y - y) / (length + 1)],
    weight: length / (length + 2),
  };
}

export function lengthRow({ x, y, length }: Kick): Row {
  const { nodes, terms } = locate(LENGTH_CHANNEL, x, y);
  return { nodes, terms, targets: [Math.log1p(length)], weight: 1 };
}
