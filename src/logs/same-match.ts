import { crc32 } from 'node:zlib';
import { norm } from '../soccer/geometry.ts';
import type { Frame } from '../soccer/observation.ts';

const CYCLES_A_MARK = 200;
/** In metres a cycle. A ball this fast carries noise that no other match repeats. */
const LEAST_SPEED = 0.5;

/** Marks a match by where its ball was now and then, so that a cut copy or a recording shares most marks. */
export class Fingerprint {
  readonly marks: number[] = [];
  private due = 0;

  see({ time, ball }: Frame): void {
    if (time < this.due || norm(ball.vx, ball.vy) < LEAST_SPEED) return;
    this.due = (Math.floor(time / CYCLES_A_MARK) + 1) * CYCLES_A_MARK;
    const motion = [ball.x, ball.y, ball.vx, ball.vy].map((value) => Math.round(100 * value));
    this.marks.push(crc32([time, ...motion].join()));
  }
}

/** Tells a match that has been met before, in any format. Offer the fullest copy first. */
export class SeenMatches {
  private readonly owners = new Map<number, { name: string; marks: number }>();

  /** The name under which this match was added earlier. If it is new, it is added, and the result is undefined. */
  add(name: string, fingerprint: readonly number[]): string | undefined {
    const known = fingerprint.flatMap((mark) => this.owners.get(mark) ?? []);
    const original = known.find(
      (match) =>
        2 * known.filter((other) => other === match).length > Math.min(match.marks, fingerprint.length),
    );
    if (original) return original.name;
    const match = { name, marks: fingerprint.length };
    for (const mark of fingerprint) this.owners.set(mark, match);
    return undefined;
  }
}
