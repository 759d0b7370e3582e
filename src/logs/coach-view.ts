import { checkFrame } from '../soccer/check-frame.ts';
import type { Frame, Observation, SeenPlayer } from '../soccer/observation.ts';
import { serverParamFrom } from '../soccer/server-param.ts';
import { SIDES, type Side } from '../soccer/side.ts';
import {
  slotOf,
  STATE,
  type LoggedFrame,
  type LoggedPlayer,
  type LoggedTeam,
  type LogSink,
} from './log-record.ts';
import { lacksVelocities, withDerivedVelocities } from './missing-velocities.ts';
import { RefereeCalls } from './referee-calls.ts';

/** `(result 202701021014 Left_0_3w-vs-Right_0_3)`: the start, and the file's name, where `w` marks a won coin toss. */
const RESULT = /\(result (\d{4})(\d\d)(\d\d)(\d\d)(\d\d) \S+?(?:(w)-vs-\S+_\d+|-vs-\S+_\d+(w)?)\)/;

/** Reduces a server's log to what an online coach would have been sent. */
export class CoachView implements LogSink {
  /** When the server started, by its own clock, if the log says so. */
  date: string | undefined;
  private readonly referee = new RefereeCalls();
  private readonly types = new Int32Array(22);
  private readonly tackleAges = new Int32Array(22);
  private readonly wasFouled = new Uint8Array(22);
  private server = serverParamFrom();
  private names: Partial<Record<Side, string>> = {};
  private logged: Record<Side, LoggedTeam> = { l: { name: '', score: 0 }, r: { name: '', score: 0 } };
  private scoreLine = '';
  private mode = 'play_on';
  private previous: LoggedFrame | undefined;

  constructor(
    private readonly emit: (observation: Observation) => void,
    private readonly onTruth?: (frame: LoggedFrame) => void,
  ) {}

  get coarse(): boolean {
    return this.previous?.coarse ?? false;
  }

  observe(observation: Observation): void {
    if (observation.kind === 'server-param') {
      this.server = serverParamFrom(observation.values);
      this.referee.setServer(this.server);
    }
    this.emit(observation);
  }

  playMode(name: string): void {
    this.mode = name;
  }

  teams(l: LoggedTeam, r: LoggedTeam): void {
    this.logged = { l, r };
    const names: typeof this.names = {};
    for (const side of SIDES) {
      const { name } = this.logged[side];
      if (name !== '' && name !== 'null') names[side] = name;
    }
    if (names.l !== this.names.l || names.r !== this.names.r) this.emit({ kind: 'teams', names });
    this.names = names;
    const goals = { l: l.score, r: r.score };
    const penalties = l.penalties && r.penalties && { l: l.penalties, r: r.penalties };
    const line = JSON.stringify([goals, penalties]);
    if (line !== this.scoreLine) this.emit({ kind: 'score', goals, penalties });
    this.scoreLine = line;
  }

  message(text: string): void {
    const result = RESULT.exec(text);
    if (!result) return;
    const [, year, month, day, hour, minute, leftWon, rightWon] = result;
    this.date = `${year}-${month}-${day} ${hour}:${minute}`;
    if (!leftWon && !rightWon) return;
    this.call(this.previous?.time ?? 0, `penalty_winner_${this.referee.sideOf(leftWon ? 'l' : 'r')}`);
  }

  show(shown: LoggedFrame): void {
    const logged = lacksVelocities(shown) ? withDerivedVelocities(shown, this.previous) : shown;
    checkFrame(logged);
    const frame = this.reduce(logged);
    const afterBreak = this.referee.followsBreak(logged, this.mode);
    // The types of a half's first frame were chosen during the break.
    if (afterBreak && this.previous) this.supplyBreak(frame);
    this.substitute(logged);
    if (afterBreak && !this.previous) this.supplyBreak(frame);
    for (const call of this.referee.before(logged, this.mode, this.logged, afterBreak))
      this.call(frame.time, call);
    this.previous = logged;
    this.onTruth?.({ ...logged, players: logged.players.map((player) => ({ ...player })) });
    this.emit({ kind: 'frame', frame });
  }

  private call(time: number, call: string): void {
    this.emit({ kind: 'referee', time, call });
  }

  /** Stands in for the `before_kick_off` frames that logs leave out. */
  private supplyBreak({ time, players, coarse }: Frame): void {
    if (this.previous) this.call(time - 1, 'half_time');
    this.call(time - 1, 'before_kick_off');
    const waiting = players.map((player) => ({ ...player, vx: 0, vy: 0, action: null }));
    const ball = { x: 0, y: 0, vx: 0, vy: 0 };
    this.emit({ kind: 'frame', frame: { time: time - 1, ball, players: waiting, coarse } });
  }

  private substitute({ players }: LoggedFrame): void {
    for (const player of players) {
      const slot = slotOf(player);
      if (player.type === this.types[slot]) continue;
      this.types[slot] = player.type;
      this.emit({ kind: 'substitution', side: player.side, unum: player.unum });
    }
  }

  private reduce({ time, ball, players: logged, coarse }: LoggedFrame): Frame {
    let newlyFouled: Side | undefined;
    for (const player of logged) {
      const slot = slotOf(player);
      const fouled = player.state & STATE.fouled ? 1 : 0;
      if (fouled > this.wasFouled[slot]) newlyFouled = player.side;
      this.wasFouled[slot] = fouled;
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
    const tackleCycles = this.server.tackle_cycles;
    let age = state & (STATE.tackle | STATE.tackleFault) ? (this.tackleAges[slot] % tackleCycles) + 1 : 0;
    if (age === 1 && newlyFouled && newlyFouled !== side && !(state & STATE.tackleFault)) age = 0;
    this.tackleAges[slot] = age;
    if (age > 0 && age < tackleCycles) return 'tackle';
    if (state & STATE.kick) return 'kick';
    return state & STATE.fouled && !player.pointing ? 'fouled' : null;
  }
}
