import type { Frame } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import { SHIRTS } from './line-up.ts';

/** Players declare within a cycle or two of joining. The wait also gathers a whole team into one warning. */
const PATIENCE_FRAMES = 30;

/** Which of our players can hear the coach. The server accepts every message, whether or not anybody does. */
export class Listeners {
  private readonly declared = new Set<number>();
  private count = 0;
  private deaf = { shirts: '', frames: 0 };

  constructor(private readonly side: Side) {}

  declare(unum: number): void {
    this.declared.add(unum);
  }

  /** Tells whether somebody has begun to listen since the last frame, and once, who has long been unable to. */
  see({ players }: Frame): { grown: boolean; warning?: string } {
    const grown = this.declared.size > this.count;
    this.count = this.declared.size;
    if (this.count >= SHIRTS.length) return { grown };
    const silent = players.filter(({ side, unum }) => side === this.side && !this.declared.has(unum));
    const shirts = silent.map(({ unum }) => unum).join(', ');
    this.deaf = { shirts, frames: shirts === this.deaf.shirts ? this.deaf.frames + 1 : 0 };
    if (shirts === '' || this.deaf.frames !== PATIENCE_FRAMES) return { grown };
    const warning = `a player who has not sent (clang (ver 7 8)) hears nothing that the coach says, and none has come from no. ${shirts}`;
    return { grown, warning };
  }
}
