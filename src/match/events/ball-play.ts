import { distance, norm, type Point } from '../../soccer/geometry.ts';
import { POST } from '../../soccer/goal-line.ts';
import type { Frame } from '../../soccer/observation.ts';
import { inAttackFrame, otherSide, type Side } from '../../soccer/side.ts';
import type { BallPhysics } from '../ball-physics.ts';
import type { JudgedStep } from '../steps.ts';
import type { Contact } from '../touches.ts';
import { endingFor, placeFor, type MatchEvent, type Moment, type Pass } from './event.ts';
import { passOf, playerIn, shotOf, type Arrival, type Flight } from './flight.ts';
import type { Possessions } from './possessions.ts';

/** A player who keeps the ball over fewer metres is only controlling it. */
const DRIBBLE_METRES = 3;

export type MomentOf = (side: Side, cycle: number) => Moment;

/** Follows the ball from touch to touch: passes, dribbles, shots, saves and interceptions. */
export class BallPlay {
  /** The touches of the latest step that had any. */
  flights: Flight[] = [];
  /** The pass that brought the ball to the player who has it. */
  received: Pass | undefined;
  /** The first of one player's unbroken touches, and their number. */
  private run: { first: Flight; touches: number } | undefined;

  constructor(
    private readonly physics: BallPhysics,
    private readonly possessions: Possessions,
    private readonly momentOf: MomentOf,
    private readonly emit: (event: MatchEvent) => void,
  ) {}

  /** The flight that one side alone began. */
  private get flight(): Flight | undefined {
    const [first] = this.flights;
    return this.flights.every(({ by }) => by.side === first.by.side) ? first : undefined;
  }

  /** Takes a step in which the ball was touched. */
  touch(step: JudgedStep): void {
    const { before, contacts, mode } = step;
    const { possessions } = this;
    const [{ side }] = contacts;
    const oneSide = contacts.every((contact) => contact.side === side);
    const last = this.flight?.by;
    const again = contacts.find((contact) => contact.side === last?.side && contact.unum === last.unum);
    const arrival = this.arrivalAt(contacts, before, oneSide, again);
    const landed = this.land(arrival);
    if (oneSide && mode.name.startsWith('kick_off'))
      possessions.takenBy(this.momentOf(side, before.time), before);
    if (oneSide && possessions.owner !== side) {
      const origin = possessions.owner ? 'won' : 'open_play';
      possessions.end('lost', before);
      possessions.begin(this.momentOf(side, before.time), before, origin);
    }
    if (landed) this.creditStopper(landed, arrival);
    const own = again ?? contacts.find((contact) => contact.side === possessions.owner);
    if (own && own.side === possessions.owner) possessions.touch(own.unum, before);
    const launch = this.launchIn(step);
    this.flights = (again ? [again, ...contacts.filter((contact) => contact !== again)] : contacts).map(
      (by) => ({
        by,
        moment: this.momentOf(by.side, before.time),
        from: before,
        launch: inAttackFrame(launch, by.side),
        setPiece: mode.phase !== 'play',
        hitPost: false,
      }),
    );
    if (this.run) this.run.touches++;
    else if (oneSide) this.run = { first: this.flights[0], touches: 1 };
  }

  /** Takes a step in which the ball rolled on. */
  roll({ before, after }: JudgedStep): void {
    const { x, y, vx, vy } = before.ball;
    if (Math.abs(x) < POST.x - this.physics.server.ball_speed_max) return;
    const post = { x: Math.sign(x) * POST.x, y: Math.sign(y) * POST.y };
    const near = distance(post, before.ball) < norm(vx, vy) + 2 * POST.radius + this.physics.server.ball_size;
    // A post turns the ball and leaves it its speed; a player's body takes nine tenths of it.
    const keptSpeed = norm(after.ball.vx, after.ball.vy) > 0.5 * norm(vx, vy);
    if (near && keptSpeed && this.physics.push(before, after))
      for (const flight of this.flights) flight.hitPost = true;
  }

  /** Ends the flight by something other than a touch. */
  stop(arrival: Arrival): void {
    const landed = this.land(arrival);
    if (landed) this.creditStopper(landed, arrival);
    this.flights = [];
  }

  /** Of players who touched the ball together, keeps those of `side`. */
  creditTo(side: Side): void {
    const own = this.flights.filter(({ by }) => by.side === side);
    if (own.length > 0) this.flights = own;
  }

  private arrivalAt(
    contacts: readonly Contact[],
    frame: Frame,
    oneSide: boolean,
    again: Contact | undefined,
  ): Arrival {
    const last = this.flight?.by;
    const other = contacts.find(({ side }) => side !== last?.side);
    if (again) return { kind: oneSide ? 'self' : 'contested', frame };
    if (!other) return { kind: 'mate', unum: contacts[0].unum, frame };
    if (!oneSide) return { kind: 'contested', frame };
    const kind = playerIn(frame, other.side, other.unum)?.goalie ? 'goalie' : 'opponent';
    return { kind, unum: other.unum, frame };
  }

  /** The ball's first step. Once the referee has placed the ball it is unknown, except that a goal leaves it lying. */
  private launchIn({ before, after, call }: JudgedStep): Point {
    if (call?.name.startsWith('goal_') && call.phase === 'stopped')
      return { x: after.ball.x - before.ball.x, y: after.ball.y - before.ball.y };
    const decay = this.physics.server.ball_decay;
    return { x: after.ball.vx / decay, y: after.ball.vy / decay };
  }

  /** Emits what the flight turned out to be, and returns it if it was a pass or a shot. */
  private land(arrival: Arrival): MatchEvent | undefined {
    const { flight } = this;
    const event =
      flight && (shotOf(flight, arrival, this.physics.server.ball_decay) ?? passOf(flight, arrival));
    if (flight && arrival.kind === 'self' && !event) return undefined;
    if (flight) this.endRun(flight, event !== undefined || arrival.kind === 'stopped', arrival.frame);
    this.run = undefined;
    if (event) this.emit(event);
    const complete = event?.type === 'pass' && event.outcome === 'complete';
    if (complete) this.possessions.countPass();
    if (arrival.kind !== 'goal') this.received = complete ? event : undefined;
    return event;
  }

  private endRun(last: Flight, kept: boolean, lostAt: Frame): void {
    if (!this.run) return;
    const { first, touches } = this.run;
    const end = kept ? last.from : lostAt;
    if (touches < 2 || distance(first.from.ball, end.ball) < DRIBBLE_METRES) return;
    const { side, unum } = first.by;
    this.emit({
      type: 'dribble',
      ...first.moment,
      unum,
      ...placeFor(side, first.from.ball),
      ...endingFor(side, end.time, end.ball),
      outcome: kept ? 'kept' : 'lost',
      touches,
    });
  }

  /** Credits the opponent who got a pass or a shot. */
  private creditStopper(event: MatchEvent, { unum, frame }: Arrival): void {
    const outcome = 'outcome' in event && event.outcome;
    if (unum === undefined || (outcome !== 'saved' && outcome !== 'intercepted')) return;
    const side = otherSide(event.side);
    const type = outcome === 'saved' ? 'save' : 'interception';
    this.emit({ type, ...this.momentOf(side, frame.time), unum, ...placeFor(side, frame.ball) });
  }
}
