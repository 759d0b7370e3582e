import { norm, PITCH } from '../soccer/geometry.ts';
import type { Random } from '../support/random.ts';
import { angleOf, cos, RADIANS, sin, wrap } from '../soccer/angles.ts';
import { LANDMARK_X, LANDMARK_Y } from '../soccer/landmarks.ts';
import { SeenLandmarks, VIEWS, type PlayerSighting, type Sight, type Sighting } from '../soccer/senses.ts';
import type { Disc, SimulatedPlayer } from './bodies.ts';
import { Staircase } from './staircase.ts';

/** Within this distance an object is felt even outside the view cone. */
const FELT_DISTANCE = 3;
/** Between these distances, numbers and speeds fade out at random. */
const [CLEAR_DISTANCE, BLURRED_DISTANCE] = [20, 40];

/** The server rounds a distance's logarithm to `1 / steps`, and the result to a decimetre. */
function blur(distance: number, steps: number): number {
  return Math.round(10 * Math.exp(Math.round(Math.log(distance + 1e-10) * steps) / steps)) / 10;
}

const [NEAREST_TABLED, FARTHEST_TABLED] = [1, 130];
const LANDMARK_DISTANCES = new Staircase(
  NEAREST_TABLED,
  FARTHEST_TABLED,
  110,
  (step) => Math.exp((step + 0.5) / 100),
  (step) => blur(Math.exp(step / 100), 100),
);
/** Whole degrees within ±90, from the tangent of half the angle. */
const DIRECTIONS = new Staircase(
  -1,
  1,
  128,
  (step) => Math.tan(((step - 89.5) * RADIANS) / 2),
  (step) => step - 90,
);

/** One player's `see` message, without the text. Each part is worked out when it is read. */
export class Eyes implements Sight {
  private readonly seen = new SeenLandmarks();
  private face = 0;
  private faceX = 0;
  private faceY = 0;
  /** The cosine of half the view's angle. */
  private cone = 0;

  constructor(
    private readonly self: SimulatedPlayer,
    private readonly theBall: Disc,
    private readonly everyone: readonly SimulatedPlayer[],
    private readonly random: Random,
  ) {}

  open(): this {
    this.face = wrap(this.self.body + this.self.neck);
    this.faceX = cos(this.face);
    this.faceY = sin(this.face);
    this.cone = cos(VIEWS[this.self.view].angle / 2);
    return this;
  }

  get landmarks(): SeenLandmarks {
    const { seen, faceX, faceY, cone } = this;
    const { x, y } = this.self;
    seen.count = 0;
    for (let i = 0; i < LANDMARK_X.length; i++) {
      const dx = LANDMARK_X[i] - x;
      const dy = LANDMARK_Y[i] - y;
      const ahead = dx * faceX + dy * faceY;
      const squared = dx * dx + dy * dy;
      if (ahead <= 0 || ahead * ahead <= cone * cone * squared) continue;
      const actual = Math.sqrt(squared);
      const tabled = actual >= NEAREST_TABLED && actual <= FARTHEST_TABLED;
      const direction = DIRECTIONS.at((dy * faceX - dx * faceY) / (actual + ahead));
      seen.add(i, tabled ? LANDMARK_DISTANCES.at(actual) : blur(actual, 100), direction);
    }
    return seen;
  }

  get line(): Sight['line'] {
    const { self, face, faceX, faceY } = this;
    const toEnd = (PITCH.halfLength - self.x * Math.sign(faceX)) / Math.abs(faceX);
    const toEdge = (PITCH.halfWidth - self.y * Math.sign(faceY)) / Math.abs(faceY);
    const exit = Math.min(toEnd, toEdge);
    const missesPitch =
      Math.abs(self.x + exit * faceX) > PITCH.halfLength + 1e-9 ||
      Math.abs(self.y + exit * faceY) > PITCH.halfWidth + 1e-9;
    if (exit < 0 || missesPitch) return null;
    const outward = toEnd < toEdge ? (faceX > 0 ? 0 : 180) : faceY > 0 ? 90 : -90;
    const offset = wrap(outward - face);
    return { outward, direction: Math.round(offset > 0 ? offset - 90 : offset + 90) };
  }

  get ball(): Sighting | null {
    return this.sighting(this.theBall);
  }

  get players(): PlayerSighting[] {
    const players: PlayerSighting[] = [];
    for (const other of this.everyone) {
      const sighting = other === this.self ? null : this.sighting(other);
      if (!sighting) continue;
      const { distance, direction, change } = sighting;
      const inView = this.inView(other);
      players.push({
        distance,
        direction,
        change,
        side: inView ? other.side : null,
        unum: change ? other.unum : 0,
        goalie: change !== null && other.goalie,
        body: change ? Math.round(wrap(other.body - this.face)) : null,
        action: !inView ? null : other.frozenFor > 0 ? 'tackle' : other.swung ? 'kick' : null,
      });
    }
    return players;
  }

  private inView({ x, y }: Disc): boolean {
    const dx = x - this.self.x;
    const dy = y - this.self.y;
    return dx * this.faceX + dy * this.faceY > this.cone * norm(dx, dy);
  }

  private sighting(disc: Disc): Sighting | null {
    const { self } = this;
    const dx = disc.x - self.x;
    const dy = disc.y - self.y;
    const actual = norm(dx, dy);
    const inView = this.inView(disc);
    if (!inView && actual > FELT_DISTANCE) return null;
    const distance = blur(actual, 10);
    const direction = Math.round(wrap(angleOf(dx, dy) - this.face));
    const fading = (distance - CLEAR_DISTANCE) / (BLURRED_DISTANCE - CLEAR_DISTANCE);
    if (!inView || (fading > 0 && this.random.chance(fading))) return { distance, direction, change: null };
    const vx = disc.vx - self.vx;
    const vy = disc.vy - self.vy;
    const change = {
      distance: (distance * Math.round((50 * (vx * dx + vy * dy)) / actual ** 2)) / 50,
      direction: Math.round((10 * (vy * dx - vx * dy)) / actual ** 2 / RADIANS) / 10,
    };
    return { distance, direction, change };
  }
}
