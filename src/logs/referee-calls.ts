import { distance, norm, type Point } from '../soccer/geometry.ts';
import { halfEnds } from '../soccer/halves.ts';
import { playModeOf, shootOutCall, sideCalled } from '../soccer/play-mode.ts';
import { serverParamFrom, type ServerParam } from '../soccer/server-param.ts';
import { otherSide, SIDES, type Side } from '../soccer/side.ts';
import { slotOf, STATE, type LoggedFrame, type LoggedTeam } from './log-record.ts';

type Teams = Record<Side, LoggedTeam>;

const CARDS = STATE.yellowCard | STATE.redCard;
/** A ball this near the centre spot may have been kicked off one step ago. */
const ONE_KICK = 3;

/** The sides with a player whose state has `bit` without `fault`. */
function sidesThat({ players }: LoggedFrame, bit: number, fault: number): Side[] {
  return SIDES.filter((side) =>
    players.some((player) => player.side === side && (player.state & (bit | fault)) === bit),
  );
}

/** A log keeps only each frame's play mode. This works out from the frames what the referee said. */
export class RefereeCalls {
  private server = serverParamFrom();
  private breaks = halfEnds(this.server);
  /** The mode of the last frame, as logged. */
  private mode = '';
  private time = -1;
  private teams: Teams | undefined;
  private readonly cards = new Int32Array(22);
  private stuck: { at: Point; cycles: number } = { at: { x: 0, y: 0 }, cycles: 0 };
  /** librcsc's `rcgreverse` swaps the teams and the score, but not the sides that play modes name. */
  private mirrored = false;

  setServer(server: ServerParam): void {
    this.server = server;
    this.breaks = halfEnds(server);
  }

  /** Whether a half ended just before this frame. Logs leave out every `before_kick_off` frame. */
  followsBreak(frame: LoggedFrame, mode: string): boolean {
    const { time } = frame;
    // After a foul or a goal in a half's last cycle, the frame that ends the half is there, and no gap shows.
    const due = time > this.time + 1 || (time > this.time && this.breaks.includes(this.time));
    if (!due || time === 0 || this.mode === 'before_kick_off') return false;
    return mode.startsWith('kick_off') || (mode === 'play_on' && this.kickedOffBy(frame) !== undefined);
  }

  /** The calls made since the last frame, in the referee's order. */
  before(frame: LoggedFrame, mode: string, teams: Teams, afterBreak: boolean): string[] {
    const calls: string[] = [];
    const changed = afterBreak || mode !== this.mode;
    if (mode === 'play_on' && (afterBreak || this.mode.startsWith('kick_off')))
      this.kickOff(frame, afterBreak, calls);
    if (this.ballWasDropped(frame, mode)) calls.push('drop_ball', 'play_on');
    else if (changed) calls.push(...this.modeCalls(frame, mode, teams));
    this.showCards(frame, calls);
    this.mode = mode;
    this.time = frame.time;
    this.teams = teams;
    return calls;
  }

  /** The side that a name in the server's own words stands for. */
  sideOf(side: Side): Side {
    return this.mirrored ? otherSide(side) : side;
  }

  private kickedOffBy(frame: LoggedFrame): Side | undefined {
    const kickers = sidesThat(frame, STATE.kick, STATE.kickFault);
    return kickers.length === 1 && norm(frame.ball.x, frame.ball.y) < ONE_KICK ? kickers[0] : undefined;
  }

  private kickOff(frame: LoggedFrame, afterBreak: boolean, calls: string[]): void {
    const taker = this.kickedOffBy(frame);
    if (!taker) return;
    // A kick-off taken at once is already `play_on` in the first frame after the break.
    if (afterBreak) calls.push(`kick_off_${taker}`);
    else this.mirrored = sideCalled(this.mode, 'kick_off') !== taker;
  }

  /** `drop_ball` lasts no frame. It ends a restart that nobody takes, or a spell in which the ball stays put. */
  private ballWasDropped(frame: LoggedFrame, mode: string): boolean {
    const { ball } = frame;
    const playing = mode === 'play_on';
    const { ball_stuck_area: area, drop_ball_time: patience } = this.server;
    if (playing && distance(ball, this.stuck.at) <= area) this.stuck.cycles++;
    else this.stuck = { at: ball, cycles: 0 };
    if (!playing || (!frame.coarse && (ball.vx !== 0 || ball.vy !== 0))) return false;
    const dropped =
      this.mode === mode
        ? patience > 0 && this.stuck.cycles >= patience
        : playModeOf(this.mode)?.phase === 'restart' &&
          norm(ball.vx, ball.vy) === 0 &&
          sidesThat(frame, STATE.kick, STATE.kickFault).length === 0;
    if (dropped) this.stuck = { at: ball, cycles: 0 };
    return dropped;
  }

  private modeCalls(frame: LoggedFrame, mode: string, teams: Teams): string[] {
    const named = sideCalled(mode, 'goal');
    if (named) {
      const scorer = SIDES.find((side) => teams[side].score === (this.teams?.[side].score ?? NaN) + 1);
      if (scorer) this.mirrored = scorer !== named;
      return [`goal_${this.sideOf(named)}_${teams[this.sideOf(named)].score}`];
    }
    if (mode === 'time_over') return [...this.decidingKick(teams), mode];
    const call = mode.replace(/(?<=_)[lr]$/, (side) => this.sideOf(side as Side));
    if (playModeOf(mode)?.phase === 'shoot-out') return [call];
    const catches = sidesThat(frame, STATE.catch, STATE.catchFault);
    return [...catches.map((side) => `goalie_catch_ball_${side}`), call];
  }

  /** When a kick puts the right team out of reach, the server ends the match before it logs the kick's result. */
  private decidingKick(teams: Teams): string[] {
    const kick = shootOutCall(this.mode);
    if (kick?.stage !== 'taken' && kick?.stage !== 'ready' && kick?.stage !== 'setup') return [];
    const taker = this.sideOf(kick.side);
    const [now, earlier] = [
      teams[taker].penalties,
      this.teams?.[taker].penalties ?? { scored: 0, missed: 0 },
    ];
    const scored = now ? now.scored > earlier.scored : kick.side === 'r';
    if (now && !scored && now.missed === earlier.missed) return [];
    return [`penalty_${scored ? 'score' : 'miss'}_${taker}`];
  }

  private showCards({ players }: LoggedFrame, calls: string[]): void {
    for (const player of players) {
      const slot = slotOf(player);
      const [had, has] = [this.cards[slot], player.state & CARDS];
      this.cards[slot] = has;
      // The cards in a log's first frame were shown before it began.
      if ((has & ~had) === 0 || this.time < 0) continue;
      const whom = `${player.side}_${player.unum}`;
      // A second yellow card leaves only the bit of the red one.
      if ((has | had) & STATE.yellowCard) calls.push(`yellow_card_${whom}`);
      if (has & STATE.redCard) calls.push(`red_card_${whom}`);
    }
  }
}
