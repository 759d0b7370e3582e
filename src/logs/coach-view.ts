import { checkFrame } from '../soccer/check-frame.ts';
import type { Frame, Observation, SeenPlayer } from '../soccer/observation.ts';
import { numberIn } from '../soccer/parameters.ts';
import { SIDES, type Side } from '../soccer/side.ts';
import { STATE, type LoggedFrame, type LoggedPlayer, type LoggedTeam, type LogSink } from './log-record.ts';

const slotOf = ({ side, unum }: LoggedPlayer) => (side === 'l' ? 0 : 11) + unum - 1;

/** Reduces a server's log to what an online coach would have been sent. */
export class CoachView implements LogSink {
  private readonly types = new Int32Array(22);
  private readonly tackleAges = new Int32Array(22);
  private readonly wasFouled = new Uint8Array(22);
  private tackleCycles = 10;
  private names: Partial<Record<Side, string>> = {};
  private readonly score = { l: 0, r: 0 };
  private mode = 'play_on';
  private announcedMode = '';
  private lastTime = -1;

  constructor(
    private readonly emit: (observation: Observation) => void,
    private readonly onTruth?: (frame: LoggedFrame) => void,
  ) {}

  observe(observation: Observation): void {
    if (observation.kind === 'server-param')
      this.tackleCycles = numberIn(observation.values, 'tackle_cycles', 10);
    this.emit(observation);
  }

  playMode(name: string): void {
    this.mode = name;
  }

  teams(l: LoggedTeam, r: LoggedTeam): void {
    const names: typeof this.names = {};
    for (const side of SIDES) {
      const { name, score } = { l, r }[side];
      if (name !== '' && name !== 'null') names[side] = name;
      this.score[side] = score;
    }
    if (names.l !== this.names.l || names.r !== this.names.r) this.emit({ kind: 'teams', names });
    this.names = names;
  }

  show(logged: LoggedFrame): void {
    checkFrame(logged);
    const frame = this.reduce(logged);
    const { time } = frame;
    const kickOff =
      this.mode.startsWith('kick_off') || (this.mode === 'play_on' && this.followsKickOff(frame));
    if (kickOff && time > this.lastTime + 1 && time > 0) this.supplyBreak(frame);
    if (this.mode !== this.announcedMode) this.announce(time, this.mode);
    this.lastTime = time;
    this.onTruth?.(logged);
    this.emit({ kind: 'frame', frame });
  }

  /** A kick-off taken at once is already `play_on` in the first frame after the break. */
  private followsKickOff({ ball, players }: Frame): boolean {
    return Math.hypot(ball.x, ball.y) < 3 && players.some(({ action }) => action === 'kick');
  }

  /** Logs leave out every `before_kick_off` frame, so each half begins with one cycle missing. */
  private supplyBreak({ time, players, coarse }: Frame): void {
    if (this.lastTime > 0) this.emit({ kind: 'referee', time: time - 1, call: 'half_time' });
    this.announce(time - 1, 'before_kick_off');
    const waiting = players.map((player) => ({ ...player, vx: 0, vy: 0, action: null }));
    const ball = { x: 0, y: 0, vx: 0, vy: 0 };
    this.emit({ kind: 'frame', frame: { time: time - 1, ball, players: waiting, coarse } });
  }

  private announce(time: number, mode: string): void {
    this.announcedMode = mode;
    const scorer = /^goal_([lr])$/.exec(mode)?.[1] as Side | undefined;
    this.emit({ kind: 'referee', time, call: scorer ? `${mode}_${this.score[scorer]}` : mode });
  }

  private reduce({ time, ball, players: logged, coarse }: LoggedFrame): Frame {
    let newlyFouled: Side | undefined;
    for (const player of logged) {
      const slot = slotOf(player);
      const fouled = player.state & STATE.fouled ? 1 : 0;
      if (fouled > this.wasFouled[slot]) newlyFouled = player.side;
      this.wasFouled[slot] = fouled;
      if (player.type !== this.types[slot]) {
        this.types[slot] = player.type;
        this.emit({ kind: 'substitution', side: player.side, unum: player.unum });
      }
    }
    const players: SeenPlayer[] = [];
    for (const player of logged) {
      if (!(player.state & STATE.standing)) continue;
      const { side, unum, x, y, vx, vy } = player;
      const goalie = (player.state & STATE.goalie) !== 0;
      const action = this.actionOf(player, newlyFouled);
      players.push({ side, unum, goalie, x, y, vx, vy, body: Math.round(player.body), action });
    }
    return { time, ball, players, coarse };
  }

  /** A coach sees a tackle for one frame less than the log keeps its bits, and a deliberate foul not at all. */
  private actionOf(player: LoggedPlayer, newlyFouled: Side | undefined): SeenPlayer['action'] {
    const { state, side } = player;
    const slot = slotOf(player);
    let age =
      state & (STATE.tackle | STATE.tackleFault) ? (this.tackleAges[slot] % this.tackleCycles) + 1 : 0;
    if (age === 1 && newlyFouled && newlyFouled !== side && !(state & STATE.tackleFault)) age = 0;
    this.tackleAges[slot] = age;
    if (age > 0 && age < this.tackleCycles) return 'tackle';
    if (state & STATE.kick) return 'kick';
    return state & STATE.fouled && !player.pointing ? 'fouled' : null;
  }
}
