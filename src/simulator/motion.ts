import { norm } from '../soccer/geometry.ts';
import type { Random } from '../support/random.ts';
import { POST } from '../soccer/goal-line.ts';
import type { Disc } from './bodies.ts';

/** One step of one disc: acceleration, noise, travel and decay. */
export function advance(disc: Disc, random: Random): void {
  disc.collided = false;
  if (disc.ax !== 0 || disc.ay !== 0) {
    const allowed = Math.min(1, disc.maxAcceleration / norm(disc.ax, disc.ay));
    disc.vx += disc.ax * allowed;
    disc.vy += disc.ay * allowed;
    const capped = Math.min(1, disc.maxSpeed / norm(disc.vx, disc.vy));
    disc.vx *= capped;
    disc.vy *= capped;
    disc.ax = disc.ay = 0;
  }
  const speed = norm(disc.vx, disc.vy);
  // Slower than this, a disc will never travel a hundredth of a millimetre.
  if (speed < 1e-7) return;

  // The noise has a uniform radius and a uniform angle, and stays in the velocity.
  const radius = random.next() * disc.noise * speed;
  const angle = random.between(-Math.PI, Math.PI);
  disc.vx += radius * Math.cos(angle);
  disc.vy += radius * Math.sin(angle);

  const remaining = Math.abs(disc.x) + 2 * speed + 1 > POST.x ? bounceOffPost(disc) : 1;
  disc.x += disc.vx * remaining;
  disc.y += disc.vy * remaining;
  disc.vx *= disc.decay;
  disc.vy *= disc.decay;
}

/** Takes the disc to where its path meets a post, mirrors its velocity, and returns the share of the step left. */
function bounceOffPost(disc: Disc): number {
  const reach = POST.radius + disc.radius;
  const postX = disc.x > 0 ? POST.x : -POST.x;
  const postY = disc.y > 0 ? POST.y : -POST.y;
  const dx = disc.x - postX;
  const dy = disc.y - postY;
  const gap = norm(dx, dy);
  if (gap > 0 && gap < reach) {
    // A collision has pushed it into the post.
    disc.x = postX + (dx * reach) / gap;
    disc.y = postY + (dy * reach) / gap;
    mirror(disc, dx / gap, dy / gap);
    if (disc.vx * dx + disc.vy * dy < 0) mirror(disc, dx / gap, dy / gap);
    return 1;
  }
  // The first root of |d + t·v| = reach.
  const approach = dx * disc.vx + dy * disc.vy;
  const speedSquared = disc.vx ** 2 + disc.vy ** 2;
  const discriminant = approach ** 2 - speedSquared * (gap ** 2 - reach ** 2);
  if (approach >= 0 || discriminant <= 0) return 1;
  const contact = (-approach - Math.sqrt(discriminant)) / speedSquared;
  if (contact > 1) return 1;
  disc.x += disc.vx * contact;
  disc.y += disc.vy * contact;
  mirror(disc, (disc.x - postX) / reach, (disc.y - postY) / reach);
  return 1 - contact;
}

function mirror(disc: Disc, normalX: number, normalY: number): void {
  const along = disc.vx * normalX + disc.vy * normalY;
  disc.vx -= 2 * along * normalX;
  disc.vy -= 2 * along * normalY;
  disc.collided = true;
}
