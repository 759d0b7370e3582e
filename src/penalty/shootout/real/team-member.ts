import { distance, PITCH, type Point } from '../../../soccer/geometry.ts';
import { numberIn, type Parameters } from '../../../soccer/parameters.ts';
import { cos, sin } from '../../../soccer/angles.ts';
import type { BodyCommand, Command } from '../../../soccer/command.ts';
import type { Player, Senses } from '../../../soccer/senses.ts';
import { WorldModel } from '../../../player/world-model.ts';
import { serverParamFrom } from '../../../soccer/server-param.ts';
import { GOAL, towards } from '../players/ball-play.ts';
import { Duellist } from '../players/duellist.ts';
import { goTo } from '../players/goalie.ts';
import { Runner } from '../../../player/runner.ts';
import { OneKick } from '../players/one-kick.ts';
import type { Brain } from '../players/scene.ts';
import type { Brains } from '../policy.ts';
import type { Role } from '../../../soccer/shootout-rules.ts';
import { ShootoutState } from './shootout-state.ts';

export const TEAM_SIZE = 11;

/** Where the rules keep a goalie while his team kicks. */
const GOALIE_BENCH: Point = { x: PITCH.halfLength + 1.5, y: 24 };

/** From farther away a player runs, or the set-up would end before he is in place. */
const WALKING_RANGE: Record<Role, number> = { kicker: 18, goalie: 32 };

/** Nobody may kick twice until all have, so the turns go 11, 10 and so on down to the goalie. */
const takerAfter = (kicks: number) => TEAM_SIZE - (kicks % TEAM_SIZE);

/** One of the eleven. He waits where the rules want him, and duels when it is his turn. */
export class TeamMember implements Player {
  readonly state = new ShootoutState();
  private readonly world = new WorldModel();
  private brain: Brain | undefined;
  private settled = false;

  constructor(
    private readonly brains: Brains,
    private readonly goalie: boolean,
    private readonly serverParameters: () => Parameters,
  ) {}

  act(senses: Senses): Command {
    const { state, world } = this;
    const { goal, phase: before } = state;
    for (const call of senses.calls) state.hear(call, senses.time);
    if (state.goal !== goal) world.reset(state.goal === 'l' ? -1 : 1);
    if (state.phase !== before && state.phase !== 'ready' && state.phase !== 'taken') {
      this.settled = false;
      this.brain = undefined;
    }
    if (this.settled || state.phase === 'match' || state.phase === 'over') return {};
    if (state.phase === 'line-up') {
      this.settled = true;
      return {
        body: { kind: 'move', ...(this.goalie ? { x: -50, y: 0 } : this.bench(senses)) },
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
      world.ball.know({ ...this.spot, vx: 0, vy: 0 }, 1);
    if (!world.located) return duellist.watching(undefined);
    const starts = state.phase === 'ready' && role === 'kicker' && this.brain === undefined;
    if (state.phase !== 'taken' && !starts) {
      // Until the referee confirms the kick, it may have missed the ball.
      this.brain = undefined;
      return duellist.watching(this.takePlace(role));
    }
    const oneKick = role === 'kicker' && this.parameter('pen_allow_mult_kicks', 1) === 0;
    this.brain ??= oneKick ? new OneKick() : this.brains[role]();
    const limit = this.parameter('pen_taken_wait', serverParamFrom().pen_taken_wait);
    return duellist.play(this.brain, starts ? limit : limit - (senses.time - state.since));
  }

  private parameter(name: string, fallback: number): number {
    return numberIn(this.serverParameters(), name, fallback);
  }

  /** His part in the kick that is on, or, after a result, in the next. */
  private role({ side, unum }: Senses): Role | undefined {
    const { phase, taker, taken } = this.state;
    const kicking = (taker === side) !== (phase === 'result');
    if (!kicking) return this.goalie ? 'goalie' : undefined;
    return unum === takerAfter(taken[side]) && phase !== 'result' ? 'kicker' : undefined;
  }

  /** A place of his own in the half of the centre circle away from the goal, or before kick-off in his own half. */
  private bench({ unum, side }: Senses): Point {
    const angle = 16 * (unum - 6.5);
    const radius = side === 'l' ? 5 : 6.5;
    return { x: -radius * cos(angle), y: radius * sin(angle) };
  }

  private get spot(): Point {
    return { x: PITCH.halfLength - this.parameter('pen_dist_x', serverParamFrom().pen_dist_x), y: 0 };
  }

  private wait(senses: Senses): Command {
    const { world } = this;
    if (!world.located) return world.remember({});
    const place = this.goalie ? GOALIE_BENCH : this.bench(senses);
    const arrived = this.goalie
      ? world.self.x > 52 && world.self.y > 21
      : distance(world.self, { x: 0, y: 0 }) < 7.5;
    // A settled player reads nothing, which leaves the processor to the two in the duel.
    this.settled = arrived;
    if (arrived) {
      world.reset();
      return { view: 'wide' };
    }
    // The referee carries a goalie there at no cost in stamina, unless he is told not to.
    const carried = this.goalie && this.parameter('pen_coach_moves_players', 1) === 1;
    return world.remember({
      body: carried ? undefined : goTo(Runner.self(world), place, 0.5),
      view: 'normal',
    });
  }

  /** The kicker goes just behind the ball, and the goalie as far out as the rules allow. They face each other. */
  private takePlace(role: Role): BodyCommand | undefined {
    const { world, spot } = this;
    const runner = Runner.self(world);
    const allowed = this.parameter('pen_max_goalie_dist_x', serverParamFrom().pen_max_goalie_dist_x);
    const place =
      role === 'kicker'
        ? towards(spot, GOAL, -0.7)
        : towards(GOAL, spot, Math.max(allowed - 0.6, allowed / 2));
    const gap = world.distanceTo(place);
    if (gap < 0.25) return runner.face(role === 'kicker' ? GOAL : spot);
    if (gap < 1) return runner.dashTo(place, 3, 0);
    // Walking saves stamina for the duel.
    const run = goTo(runner, place, 0.1);
    return run?.kind === 'dash' && gap < WALKING_RANGE[role]
      ? { ...run, power: Math.min(run.power, 60) }
      : run;
  }
}
