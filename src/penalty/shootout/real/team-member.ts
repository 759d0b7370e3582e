import type { Substitute } from '../../../net/relay/takeover.ts';
import type { MatchSenses } from '../../../player/received-senses.ts';
import { distance, PITCH, type Point } from '../../../soccer/geometry.ts';
import { clamp, cos, sin, wrap } from '../../../soccer/angles.ts';
import type { BodyCommand, Command } from '../../../soccer/command.ts';
import { WorldModel } from '../../../player/world-model.ts';
import type { ServerParam } from '../../../soccer/server-param.ts';
import { GOAL, towards } from '../players/ball-play.ts';
import { Duellist } from '../players/duellist.ts';
import { Runner } from '../../../player/runner.ts';
import { OneKick } from '../players/one-kick.ts';
import type { Brain } from '../players/scene.ts';
import type { Brains } from '../policy.ts';
import type { Role } from '../../../soccer/shootout-rules.ts';
import { ShootoutState } from './shootout-state.ts';

/** The parts that a team can hand over to our players. */
export const PARTS = ['goalie', 'kickers', 'both'] as const;
export type Part = (typeof PARTS)[number];

/** Where the rules keep a goalie while his team kicks. */
const GOALIE_BENCH: Point = { x: PITCH.halfLength + 1.5, y: 24 };

/** A dash of this power costs no more stamina than comes back in a cycle. */
const STROLL = 40;
/** A duellist walks to his place at this power if that gets him there with these cycles to spare. */
const WALK = { power: 60, spareCycles: 18 };

/** In metres: a walk that is always worth making, and how far beyond his limit a goalie is sure to be carried. */
const SHORT_WALK = 5;
const BEYOND_LIMIT = 0.7;

const spotOf = ({ pen_dist_x }: ServerParam): Point => ({ x: PITCH.halfLength - pen_dist_x, y: 0 });

function atMost(power: number, command: BodyCommand | undefined): BodyCommand | undefined {
  return command?.kind === 'dash' ? { ...command, power: Math.min(command.power, power) } : command;
}

/** A place of his own in the half of the centre circle away from the goal, or before kick-off in his own half. */
function benchOf({ unum, side }: MatchSenses): Point {
  const angle = 16 * (unum - 6.5);
  const radius = side === 'l' ? 5 : 6.5;
  return { x: -radius * cos(angle), y: radius * sin(angle) };
}

/** One of the eleven. He waits where the rules want him, and duels when it is his turn. */
export class TeamMember implements Substitute {
  readonly state = new ShootoutState();
  private readonly world = new WorldModel();
  private brain: Brain | undefined;
  private settled = false;

  constructor(
    private readonly brains: Brains,
    private readonly part: Part = 'both',
  ) {}

  /** The goalie's part is the other team's kicks. The kickers' is all the rest, since it takes all to keep an order. */
  wantsShirt(senses: MatchSenses): boolean {
    const { state, part } = this;
    this.listen(senses);
    const inGoal = senses.goalie && !state.ourKick;
    const wanted = state.underway && (part === 'both' || inGoal === (part === 'goalie'));
    // The team's program moves him meanwhile.
    if (state.underway && !wanted) this.world.reset();
    return wanted;
  }

  act(senses: MatchSenses): Command {
    const { state, world } = this;
    const rules = senses.physics;
    this.listen(senses);
    if (this.settled || state.phase === 'match' || state.phase === 'over') return {};
    if (state.phase === 'line-up') {
      this.settled = true;
      return {
        body: { kind: 'move', ...(senses.goalie ? { x: -50, y: 0 } : benchOf(senses)) },
        view: 'wide',
      };
    }

    world.update(senses);
    // From beside the goal he may face away from every flag, and would walk off on a wrong guess of his place.
    const lost = world.located && world.landmarksSeen < 2 && state.phase !== 'taken';
    if (lost)
      return world.remember({
        body: { kind: 'turn', moment: 60 },
        turnNeck: -world.self.neck,
        view: 'narrow',
      });
    const role = this.role(senses);
    if (!role) return this.wait(senses);
    const duellist = new Duellist(world, role, senses.side);
    // The referee puts the ball on its spot while nobody is looking.
    if (state.phase === 'setup' || state.phase === 'result')
      world.ball.know({ ...spotOf(rules), vx: 0, vy: 0 }, 1);
    if (!world.located) return duellist.watching(undefined);
    const starts = state.phase === 'ready' && role === 'kicker' && this.brain === undefined;
    if (state.phase !== 'taken' && !starts) {
      // Until the referee confirms the kick, it may have missed the ball.
      this.brain = undefined;
      return duellist.watching(this.takePlace(role, senses));
    }
    this.brain ??= role === 'kicker' && !rules.pen_allow_mult_kicks ? new OneKick() : this.brains[role]();
    return duellist.play(this.brain, rules.pen_taken_wait - (starts ? 0 : senses.time - state.since));
  }

  /** The command to send in place of the one that `act` has just given in a duel. */
  steer(body: BodyCommand | undefined, senses: MatchSenses): Command {
    return new Duellist(this.world, this.role(senses) ?? 'kicker', senses.side).watching(body);
  }

  private listen(senses: MatchSenses): void {
    const { state } = this;
    const { goal, phase: before } = state;
    for (const call of senses.calls) state.hear(call, senses);
    if (state.goal !== goal) this.world.reset(state.goal === 'l' ? -1 : 1);
    if (state.phase === before || state.phase === 'ready' || state.phase === 'taken') return;
    this.settled = false;
    this.brain = undefined;
  }

  /** His part in the kick that is on, or, after a result, in the next. */
  private role({ unum, goalie }: MatchSenses): Role | undefined {
    const { phase, ourKick, order } = this.state;
    if (!ourKick) return goalie ? 'goalie' : undefined;
    return unum === order?.taker && phase !== 'result' ? 'kicker' : undefined;
  }

  private wait(senses: MatchSenses): Command {
    const { world } = this;
    const { self } = world;
    const { goalie, physics: rules } = senses;
    if (!world.located) return world.remember({});
    // A settled player reads nothing, which leaves the processor to the two in the duel.
    this.settled = goalie ? self.x > 52 && self.y > 21 : distance(self, { x: 0, y: 0 }) < 7.5;
    if (this.settled) {
      world.reset();
      return { view: 'wide' };
    }
    const run = Runner.self(world).goTo(goalie ? GOALIE_BENCH : benchOf(senses), 0.5);
    // The referee carries him most of the way at no cost in stamina, unless he is told not to.
    const body = !rules.pen_coach_moves_players ? run : goalie ? undefined : atMost(STROLL, run);
    return world.remember({ body, view: 'normal' });
  }

  /** The kicker goes just behind the ball, and the goalie as far out as the rules allow. They face each other. */
  private takePlace(role: Role, { physics: rules, time }: MatchSenses): BodyCommand | undefined {
    const { world, state } = this;
    const runner = Runner.self(world);
    const [spot, allowed] = [spotOf(rules), rules.pen_max_goalie_dist_x];
    let place =
      role === 'kicker'
        ? towards(spot, GOAL, -0.7)
        : towards(GOAL, spot, Math.max(allowed - 0.6, allowed / 2));
    // The referee carries a goalie who is too far out to his place, and from the bench that halves a tired one's walk.
    const { x, y, stamina, effort } = world.self;
    const tooFar = PITCH.halfLength - allowed - BEYOND_LIMIT;
    if (role === 'goalie' && rules.pen_coach_moves_players && world.distanceTo(place) > SHORT_WALK) {
      if (x < tooFar) return runner.turnBy(wrap(180 - world.self.body));
      const walk = (rules.max_dash_power * world.distanceTo(place)) / effort;
      const rested = stamina - walk > rules.effort_inc_thr * rules.stamina_max;
      if (!rested && state.phase === 'setup' && Math.abs(y) > x - tooFar) place = { x: tooFar - 1.5, y };
    }
    const gap = world.distanceTo(place);
    if (gap < 0.25) return runner.face(role === 'kicker' ? GOAL : spot);
    if (gap < 1) return runner.dashTo(place, 3, 0);
    // Walking saves stamina for the duel.
    const left =
      state.phase === 'ready' ? 0 : rules.pen_setup_wait - (state.phase === 'setup' ? time - state.since : 0);
    const needed = (rules.max_dash_power * gap) / (runner.topSpeed * Math.max(1, left - WALK.spareCycles));
    return atMost(clamp(needed, WALK.power, rules.max_dash_power), runner.goTo(place, 0.1));
  }
}
