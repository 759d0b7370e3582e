import type { Motion } from '../soccer/observation.ts';
import { cos, RADIANS, sin } from '../soccer/angles.ts';
import type { Sighting } from '../soccer/senses.ts';

const UNKNOWN = 1e4;
/** A surprise is an error whose square is this many times its expected variance: about 3.5 deviations. */
const SURPRISE = 12;

/** A Kalman filter of position and velocity along one axis. Its state is the correction to a prediction. */
class Axis {
  shift = 0;
  boost = 0;
  private pp = UNKNOWN;
  private pv = 0;
  private vv = 1;

  forget(): void {
    this.pp = UNKNOWN;
    this.pv = 0;
    this.vv = 1;
  }

  /** Through one step, in which position gains the velocity, and the velocity then decays. */
  predict(decay: number): void {
    this.pp += 2 * this.pv + this.vv + 1e-4;
    this.pv = decay * (this.pv + this.vv);
    this.vv *= decay * decay;
  }

  /** Admits a push of this variance at the start of the last step. */
  disturb(decay: number, variance: number): void {
    this.pp += variance;
    this.pv += decay * variance;
    this.vv += decay * decay * variance;
  }

  velocitySurprises(error: number, variance: number): boolean {
    return error * error > SURPRISE * (this.vv + variance);
  }

  positionSurprises(error: number, variance: number): boolean {
    return (error - this.shift) ** 2 > SURPRISE * (this.pp + variance);
  }

  /** Gives up the position, as after a collision or a move by the referee. */
  losePosition(): void {
    this.pp = UNKNOWN;
    this.pv = 0;
  }

  measureVelocity(error: number, variance: number): void {
    const total = this.vv + variance;
    this.shift += (error * this.pv) / total;
    this.boost += (error * this.vv) / total;
    this.pp -= (this.pv * this.pv) / total;
    this.pv *= variance / total;
    this.vv *= variance / total;
  }

  measurePosition(error: number, variance: number): void {
    const total = this.pp + variance;
    const left = error - this.shift;
    this.shift += (left * this.pp) / total;
    this.boost += (left * this.pv) / total;
    this.vv -= (this.pv * this.pv) / total;
    this.pv *= variance / total;
    // Rounding errors repeat while nothing moves, so they never average away.
    this.pp = Math.max((this.pp * variance) / total, variance / 8);
  }
}

/**
 * Follows the ball or a player. Distance is blurred far more than direction, so the filter works along and
 * across the line of sight. The variances are those of the server's roundings: a step's square over 12.
 */
export class Track implements Motion {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  /** Cycles since it was last seen or felt; Infinity if never. */
  age = Infinity;
  private readonly along = new Axis();
  private readonly across = new Axis();

  forget(): void {
    this.x = this.y = this.vx = this.vy = 0;
    this.age = Infinity;
    this.along.forget();
    this.across.forget();
  }

  /** One step on. `push` is the variance of the acceleration that nobody announced. */
  predict(decay: number, push: number): void {
    this.x += this.vx;
    this.y += this.vy;
    this.vx *= decay;
    this.vy *= decay;
    this.age++;
    this.along.predict(decay);
    this.across.predict(decay);
    this.along.disturb(decay, push);
    this.across.disturb(decay, push);
  }

  observe({ distance, direction, change }: Sighting, observer: Motion, face: number, decay: number): void {
    const { along, across } = this;
    const ux = cos(face + direction);
    const uy = sin(face + direction);
    const squared = distance * distance;
    along.shift = along.boost = across.shift = across.boost = 0;

    const dx = observer.x + distance * ux - this.x;
    const dy = observer.y + distance * uy - this.y;
    const [errorAlong, errorAcross] = [dx * ux + dy * uy, dy * ux - dx * uy];
    const [varianceAlong, varianceAcross] = [9e-4 + 8.4e-4 * squared, 1e-4 + 3.5e-5 * squared];

    if (change) {
      const sideways = change.direction * RADIANS * distance;
      const dvx = observer.vx - this.vx;
      const dvy = observer.vy - this.vy;
      const speedAlong = change.distance + dvx * ux + dvy * uy;
      const speedAcross = sideways + dvy * ux - dvx * uy;
      // Both changes scale with the blurred distance.
      const scaling = varianceAlong / Math.max(squared, 0.1);
      const noiseAlong = 2e-5 + 3.4e-5 * squared + scaling * change.distance ** 2;
      const noiseAcross = 2e-5 + 2.6e-7 * squared + scaling * sideways ** 2 + 3.5e-5 * change.distance ** 2;
      if (
        along.velocitySurprises(speedAlong, noiseAlong) ||
        across.velocitySurprises(speedAcross, noiseAcross)
      ) {
        this.admitKick(decay);
      }
      along.measureVelocity(speedAlong, noiseAlong);
      across.measureVelocity(speedAcross, noiseAcross);
    }
    if (
      along.positionSurprises(errorAlong, varianceAlong) ||
      across.positionSurprises(errorAcross, varianceAcross)
    ) {
      if (change) {
        along.losePosition();
        across.losePosition();
      } else if (Math.abs(errorAlong) + Math.abs(errorAcross) < 4 + 0.1 * distance) {
        this.admitKick(decay);
      } else {
        along.forget();
        across.forget();
      }
    }
    along.measurePosition(errorAlong, varianceAlong);
    across.measurePosition(errorAcross, varianceAcross);

    this.x += along.shift * ux - across.shift * uy;
    this.y += along.shift * uy + across.shift * ux;
    this.vx += along.boost * ux - across.boost * uy;
    this.vy += along.boost * uy + across.boost * ux;
    this.age = 0;
  }

  /** Takes the truth from a `fullstate`, in the frame that `sign` names. */
  know({ x, y, vx, vy }: Motion, sign: number): void {
    this.x = sign * x;
    this.y = sign * y;
    this.vx = sign * vx;
    this.vy = sign * vy;
    this.age = 0;
  }

  private admitKick(decay: number): void {
    this.along.disturb(decay, 4);
    this.across.disturb(decay, 4);
  }
}
