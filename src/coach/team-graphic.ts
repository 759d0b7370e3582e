import { TouchlineError } from '../support/errors.ts';
import { REPLY_FRAMES } from './events.ts';

const TILE = 8;
const LARGEST = { width: 256, height: 64 };

/** Few enough for the server's socket buffer. */
const TILES_A_FRAME = 32;

/** The `team_graphic` command for each tile of a logo, by its column and row, as in "3 0". */
export type TeamGraphic = ReadonlyMap<string, string>;

function refuse(cause: string): never {
  throw new TouchlineError('input', cause);
}

/** Cuts an XPM image into the tiles that the server takes. */
export function teamGraphicFrom(xpm: string): TeamGraphic {
  const strings = [...xpm.matchAll(/\/\*[^]*?(?:\*\/|$)|"([^"\n]*)"/g)].flatMap((match) => match[1] ?? []);
  const header = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+([1-4])\b/.exec(strings[0] ?? '') ?? refuse('not an XPM image');
  const [width, height, colourCount, depth] = header.slice(1).map(Number);
  if (width % TILE || height % TILE || width > LARGEST.width || height > LARGEST.height) {
    refuse(`${width} x ${height} pixels, where the server takes multiples of 8 up to 256 x 64`);
  }
  const colours = new Map(strings.slice(1, 1 + colourCount).map((line) => [line.slice(0, depth), line]));
  const rows = strings.slice(1 + colourCount);
  const tiles = new Map<string, string>();
  for (let y = 0; y < height / TILE; y++) {
    for (let x = 0; x < width / TILE; x++) {
      const pixels = rows
        .slice(y * TILE, (y + 1) * TILE)
        .map((row) => row.substr(x * TILE * depth, TILE * depth));
      const codes = pixels.join('').match(new RegExp(`.{${depth}}`, 'g')) ?? [];
      if (codes.length < TILE * TILE) refuse('the image has fewer pixels than its header says');
      const used = [...new Set(codes)].map((code) => colours.get(code) ?? refuse(`no colour for "${code}"`));
      const lines = [`${TILE} ${TILE} ${used.length} ${depth}`, ...used, ...pixels];
      tiles.set(`${x} ${y}`, `(team_graphic (${x} ${y} ${lines.map((line) => `"${line}"`).join(' ')}))`);
    }
  }
  return tiles;
}

/** Sends a logo a few tiles a frame, each until the server has confirmed it. */
export class GraphicUpload {
  private readonly open: Map<string, { command: string; sentAt: number }>;

  constructor(graphic: TeamGraphic) {
    this.open = new Map([...graphic].map(([tile, command]) => [tile, { command, sentAt: -Infinity }]));
  }

  commandsDue(step: number): string[] {
    const due = [...this.open.values()].filter(({ sentAt }) => step - sentAt > REPLY_FRAMES);
    return due.slice(0, TILES_A_FRAME).map((tile) => {
      tile.sentAt = step;
      return tile.command;
    });
  }

  confirmed(tile: string): void {
    this.open.delete(tile);
  }
}
