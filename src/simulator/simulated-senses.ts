import { norm } from '../soccer/geometry.ts';
import type { Side } from '../soccer/side.ts';
import { angleOf, wrap } from '../soccer/angles.ts';
import type { Physics, PlayerType } from '../soccer/server-param.ts';
import type { BodySense, FullState, Senses, Sight } from '../soccer/senses.ts';
import type { SimulatedPlayer } from './bodies.ts';
import type { Eyes } from './eyes.ts';

/** What is the same for every player. */
export interface Surroundings extends FullState {
  readonly physics: Physics;
  readonly time: number;
  readonly calls: readonly string[];
  readonly trainerSaid: string | null;
}

/** A view of the simulator, blurred as the server blurs it. A player who reads nothing costs nothing. */
export class SimulatedSenses implements Senses {
  readonly side: Side;
  readonly unum: number;
  readonly physics: Physics;
  readonly type: PlayerType;
  readonly fullstate: FullState | null;
  readonly strides = true;

  constructor(
    private readonly self: SimulatedPlayer,
    private readonly eyes: Eyes,
    private readonly surroundings: Surroundings,
    fullstate: boolean,
  ) {
    this.side = self.side;
    this.unum = self.unum;
    this.physics = surroundings.physics;
    this.type = self.type;
    this.fullstate = fullstate ? surroundings : null;
  }

  get time(): number {
    return this.surroundings.time;
  }

  get calls(): readonly string[] {
    return this.surroundings.calls;
  }

  get trainerSaid(): string | null {
    return this.surroundings.trainerSaid;
  }

  get body(): BodySense {
    const { self } = this;
    return {
      view: self.view,
      stamina: self.stamina,
      effort: self.effort,
      speed: Math.round(100 * norm(self.vx, self.vy)) / 100,
      speedDirection: Math.trunc(wrap(angleOf(self.vx, self.vy) - self.body - self.neck)),
      neck: Math.trunc(self.neck),
      kicks: self.kicks,
      frozenFor: self.frozenFor,
      collided: self.collided,
    };
  }

  get sight(): Sight | null {
    return this.self.cyclesUnseeing === 0 ? this.eyes.open() : null;
  }
}
