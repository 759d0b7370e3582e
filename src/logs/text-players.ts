import type { Scanner } from '../protocol/scanner.ts';
import type { LoggedPlayer } from './log-record.ts';

const [OPEN, CLOSE, LEFT, RIGHT] = Buffer.from('()lr');
/** By how many bytes a player's lists grow or shrink from frame to frame, as a rule. Far less than a player. */
const DRIFT = 10;

/** Reads the players of a text log's frames, which is most of the work of reading it, into the same objects. */
export class PlayerReader {
  private readonly players: LoggedPlayer[] = [];
  private readonly listLengths: number[] = [];
  private readonly unum = new Float64Array(1);
  /** Type, state, place, velocity, body and neck, then a pointing arm's target. */
  private readonly fields = new Float64Array(10);

  /** Each is `((l 9) FIELDS (v ...) (s ...) (c ...))`. */
  readAll(scanner: Scanner): LoggedPlayer[] {
    const { players, fields, unum } = this;
    const { bytes } = scanner;
    let count = 0;
    for (; !scanner.atClose(); count++) {
      const { at } = scanner;
      const side = bytes[at + 2];
      if (bytes[at] !== OPEN || bytes[at + 1] !== OPEN || (side !== LEFT && side !== RIGHT))
        scanner.fail('a player');
      scanner.at += 3;
      scanner.numbers(unum, 1);
      scanner.close();
      const player = (players[count] ??= {
        side: 'l',
        unum: 0,
        type: 0,
        state: 0,
        x: NaN,
        y: NaN,
        vx: NaN,
        vy: NaN,
        body: NaN,
        pointing: false,
      });
      player.pointing = scanner.numbers(fields, 8) > 8;
      player.side = side === LEFT ? 'l' : 'r';
      player.unum = unum[0] | 0;
      player.type = fields[0] | 0;
      player.state = fields[1] | 0;
      player.x = fields[2];
      player.y = fields[3];
      player.vx = fields[4];
      player.vy = fields[5];
      player.body = fields[6];
      const start = scanner.at;
      skipLists(scanner, this.listLengths[count] ?? 0);
      this.listLengths[count] = scanner.at - start;
    }
    if (count < players.length) players.length = count;
    return players;
  }
}

/**
 * Skips a player's view, stamina and counters, which are half of a log. They end at their only `))`, and are about
 * as long as in the frame before, so that neighbourhood is searched first.
 */
function skipLists(scanner: Scanner, lengthBefore: number): void {
  const { bytes, at: start, end } = scanner;
  const endsAt = (at: number) => bytes[at] === CLOSE && bytes[at - 1] === CLOSE && bytes[at - 2] !== CLOSE;
  if (lengthBefore > 4 * DRIFT && bytes[start] === OPEN) {
    for (let drift = 0; Math.abs(drift) < DRIFT; drift = drift > 0 ? -drift : 1 - drift) {
      const at = start + lengthBefore + drift;
      if (at > end || !endsAt(at - 1)) continue;
      scanner.at = at;
      return;
    }
  }
  scanner.close();
}
