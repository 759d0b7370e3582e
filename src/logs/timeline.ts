import { MatchState } from '../match/match-state.ts';
import { Scoreboard } from '../match/score.ts';
import type { Frame, Observation } from '../soccer/observation.ts';
import type { Parameters } from '../soccer/parameters.ts';
import { SIDES, type Side } from '../soccer/side.ts';
import { Fingerprint } from './same-match.ts';

/** Fewer missing cycles in a row are lost datagrams, which cost next to nothing. */
const LEAST_CYCLES_MISSED = 5;

/** Passes on what the live coach's clock would accept, up to a second match, and remembers what the log lacks. */
export class Timeline {
  readonly scoreboard = new Scoreboard();
  readonly fingerprint = new Fingerprint();
  names: Partial<Record<Side, string>> = {};
  /** Set once a second match begins. */
  restarted = false;
  private readonly clock = new MatchState();
  /** Which match these belong to shows only in the frame after them. */
  private waiting: Observation[] = [];
  private refused: Frame | undefined;
  private newHeader = false;
  private firstCycle: number | undefined;
  private begun = false;
  private missingCycles = 0;
  private server: Parameters = {};

  constructor(private readonly emit: (observation: Observation) => void) {}

  /** The time of the last frame. */
  get cycles(): number {
    return this.clock.time;
  }

  observe(observation: Observation): void {
    if (this.restarted) return;
    if (observation.kind === 'frame') return this.see(observation.frame);
    if (observation.kind === 'referee' && !this.clock.acceptCall(observation.time, observation.call)) return;
    if (observation.kind === 'server-param' && this.cycles > 0) {
      this.release();
      this.newHeader = true;
    }
    this.waiting.push(observation);
  }

  /** Passes on what is waiting for a frame. Call it at the end of the log. */
  release(): void {
    if (this.restarted) return;
    for (const observation of this.waiting.splice(0)) {
      if (observation.kind === 'server-param' && !this.begun) this.server = observation.values;
      if (observation.kind === 'teams') this.names = { ...observation.names, ...(this.begun && this.names) };
      this.scoreboard.observe(observation);
      this.emit(observation);
    }
  }

  /** The sides shown under the server's stand-in names. */
  hiddenSides(): Side[] {
    return SIDES.filter(
      (side) => this.names[side] && this.names[side] === this.server[`fixed_teamname_${side}`],
    );
  }

  get empty(): boolean {
    return this.firstCycle === undefined;
  }

  /** What the log lacks, apart from its end. */
  gaps(): string[] {
    if (this.firstCycle === undefined) return ['ends before its first frame'];
    const gaps = [
      this.firstCycle > LEAST_CYCLES_MISSED && `starts at cycle ${this.firstCycle}`,
      this.missingCycles > 0 && `lacks ${this.missingCycles} cycles in the middle`,
      this.restarted &&
        `another match starts after cycle ${this.cycles} and is left out; give each match a file of its own`,
    ];
    return gaps.filter((gap) => typeof gap === 'string');
  }

  private see(frame: Frame): void {
    const { cycles, refused, clock } = this;
    // A match begins with the server's parameters or, in the oldest logs, with two frames at its kick-off.
    const kicksOff = refused && refused.time <= 1 && frame.time <= 2 && cycles > LEAST_CYCLES_MISSED;
    this.restarted = frame.time < cycles && (this.newHeader || Boolean(kicksOff));
    if (this.restarted) return;
    this.newHeader = false;
    if (!clock.acceptFrame(frame)) {
      this.refused = frame;
      return;
    }
    this.refused = undefined;
    // The first frame after a long gap was doubted until this one bore it out.
    const borneOut = refused && refused.time > cycles && refused.time <= frame.time ? refused : undefined;
    const missed = this.firstCycle === undefined ? 0 : (borneOut ?? frame).time - cycles - 1;
    if (missed >= LEAST_CYCLES_MISSED) this.missingCycles += missed;
    if (clock.missedRestart()) this.waiting.push({ kind: 'referee', time: frame.time, call: 'play_on' });
    this.release();
    this.firstCycle ??= frame.time;
    this.begun = frame.time > 0;
    if (borneOut) this.emit({ kind: 'frame', frame: borneOut });
    this.fingerprint.see(frame);
    this.emit({ kind: 'frame', frame });
  }
}
