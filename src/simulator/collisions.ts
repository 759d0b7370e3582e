import { norm, type Point } from '../soccer/geometry.ts';
import type { Disc } from './bodies.ts';

const MAX_ROUNDS = 10;
const CLEARANCE = 1e-10;

function overlap(a: Disc, b: Disc): boolean {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy < reach * reach;
}

function anyOverlap(discs: readonly Disc[]): boolean {
  for (let i = 1; i < discs.length; i++) {
    for (let j = 0; j < i; j++) if (overlap(discs[i], discs[j])) return true;
  }
  return false;
}

/** Where `disc` must go to just touch `other`: both give way from their midpoint, unless one is `fixed`. */
function touchingPlace(disc: Disc, other: Disc, fixed: Disc | null, isFirst: boolean): Point {
  if (disc === fixed) return { x: disc.x, y: disc.y };
  const dy = disc.y - other.y;
  const dx = disc.x === other.x && dy === 0 ? (isFirst ? -CLEARANCE : CLEARANCE) : disc.x - other.x;
  const apart = (disc.radius + other.radius + 2 * CLEARANCE) / norm(dx, dy);
  const scale = other === fixed ? apart : (1 + apart) / 2;
  return { x: other.x + dx * scale, y: other.y + dy * scale };
}

/** Parts overlapping discs as the server does: on end positions only, so a fast ball passes through a player. */
export function resolveCollisions(discs: readonly Disc[], fixed: Disc | null): void {
  if (!anyOverlap(discs)) return;
  const involved = new Set<Disc>();
  for (let round = 0; round < MAX_ROUNDS && anyOverlap(discs); round++) {
    const places = discs.map((disc, i) =>
      discs.flatMap((other, j) =>
        i !== j && overlap(disc, other) ? [touchingPlace(disc, other, fixed, i < j)] : [],
      ),
    );
    for (const [i, disc] of discs.entries()) {
      if (places[i].length === 0) continue;
      disc.x = places[i].reduce((sum, { x }) => sum + x, 0) / places[i].length;
      disc.y = places[i].reduce((sum, { y }) => sum + y, 0) / places[i].length;
      involved.add(disc);
    }
  }
  for (const disc of involved) {
    disc.vx *= -0.1;
    disc.vy *= -0.1;
    disc.collided = true;
  }
}
