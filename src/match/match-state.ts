import { distance, inAttackedArea, norm } from '../soccer/geometry.ts';
import type { Frame } from '../soccer/observation.ts';
import { playModeOf, type PlayMode } from '../soccer/play-mode.ts';

/** A frame farther than this from the last one is believed only when the next agrees with it. */
const LARGEST_JUMP = 50;

/** No restart is taken sooner than this after play stops, or from farther away than this. */
const SETTLING_FRAMES = 4;
const REACH = 2.5;

/** A ball that rolls for this many frames, outside the areas where a goal kick may still be on, is in play. */
const ROLLING_FRAMES = 3;

/** The clock and the play mode, kept sound when datagrams are lost, repeated or late. */
export class MatchState {
  frame: Frame | undefined;
  /** Counts frames, so it runs while the match's clock stands. */
  step = 0;
  /** Unknown to a coach that joins late, until the referee next speaks. */
  mode: PlayMode | undefined;
  /** The time at which this spell of play began, if that was heard. */
  playSince: number | undefined;
  /** The step at which play last stopped. */
  stoppedAt = 0;
  private lastCall = { time: -1, call: '' };
  private doubtedTime = -Infinity;
  private rolling = { frames: 0, time: 0 };

  get time(): number {
    return this.frame?.time ?? 0;
  }

  get stopped(): boolean {
    return this.mode !== undefined && this.mode.phase !== 'play';
  }

  /** Takes a frame unless it is a repeat or has been overtaken. */
  acceptFrame(frame: Frame): boolean {
    if (this.frame) {
      const ahead = frame.time - this.frame.time;
      if (Math.abs(ahead) > LARGEST_JUMP) {
        const confirmed = Math.abs(frame.time - this.doubtedTime) <= LARGEST_JUMP;
        this.doubtedTime = frame.time;
        if (!confirmed) return false;
      } else if (ahead < 0 ? this.mode?.phase !== 'break' : ahead === 0 && this.mode?.phase === 'play') {
        // The clock always runs in play, and is set back only for a break.
        return false;
      }
    }
    this.doubtedTime = -Infinity;
    this.frame = frame;
    this.step++;
    return true;
  }

  /** Takes a referee's call unless it is a repeat or has been overtaken. */
  acceptCall(time: number, call: string): boolean {
    const mode = playModeOf(call);
    const behind = this.lastCall.time - time;
    if (behind === 0 && call === this.lastCall.call) return false;
    if (mode && mode.phase !== 'break' && behind > 1 && behind <= LARGEST_JUMP) return false;
    this.lastCall = { time, call };
    if (!mode) return true;
    if (mode.phase === 'play') this.playSince = time;
    else if (!this.stopped) this.stoppedAt = this.step;
    this.mode = mode;
    return true;
  }

  /** Call once a frame: tells when the ball shows that a `play_on` was lost, and makes up for it. */
  missedRestart(): boolean {
    if (!this.frame || !this.stopped || this.mode?.phase === 'shoot-out') return false;
    const { ball, time } = this.frame;
    const rolls = norm(ball.vx, ball.vy) > 0.1 && !inAttackedArea({ x: Math.abs(ball.x), y: ball.y });
    const goesOn = time > this.rolling.time && time - this.rolling.time <= ROLLING_FRAMES;
    this.rolling = { frames: rolls && goesOn ? this.rolling.frames + 1 : 0, time };
    if (this.rolling.frames < ROLLING_FRAMES) return false;
    this.learnPlayIsOn();
    return true;
  }

  /** Play is on, though the call that said so was lost. */
  learnPlayIsOn(): void {
    this.mode = playModeOf('play_on');
    this.playSince = undefined;
  }

  /**
   * Whether play is stopped and will still be when a command sent now arrives. The kick that restarts play
   * counts as soon as the server reads it, which may be before it reads ours.
   */
  get safelyStopped(): boolean {
    const { mode, frame } = this;
    if (!mode || !frame || mode.phase === 'play') return false;
    if (mode.phase !== 'restart') return true;
    if (!mode.name.startsWith('kick_off') && this.step - this.stoppedAt <= SETTLING_FRAMES) return true;
    return !frame.players.some(
      (player) => player.side === mode.restartBy && distance(player, frame.ball) < REACH,
    );
  }
}
