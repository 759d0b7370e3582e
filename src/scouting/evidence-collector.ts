import type { Frame, Observation } from '../soccer/observation.ts';
import type { Parameters } from '../soccer/parameters.ts';
import { playModeOf } from '../soccer/play-mode.ts';
import { otherSide, type Side } from '../soccer/side.ts';
import { inMatchOrder, type MatchEvent } from '../match/events/event.ts';
import { packEvents } from '../match/events/stored-events.ts';
import type { Touch } from '../match/kick-tracker.ts';
import { MatchTracker } from '../match/match-tracker.ts';
import { packKicks, type Kick, type MatchEvidence, type MatchRecord } from './evidence.ts';
import { Formation } from './formation.ts';
import { FEWEST_PLAYERS, KickOffWatcher, type KickOff } from './kick-off.ts';
import { HAS_BALL, HAS_STAND_INS, SAMPLE_CYCLES, SHAPE_WIDTH, shapeSample } from './shape-sample.ts';

/** Players trail the ball; this is how many cycles of its past explain them best. */
const TRAIL_CYCLES = 20;
/** After a restart, players are still running back from their set-piece places. */
const SETTLING_CYCLES = 10;
/** Enough touches that no two matches share them, and few enough that a cut copy still has them. */
const FINGERPRINT_TOUCHES = 24;

/** FNV-1a in 64 bits. */
function fingerprint(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const character of text)
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  return hash.toString(16).padStart(16, '0');
}

/** Collects one team's evidence from a match as it goes on. */
export class EvidenceCollector {
  readonly kicks: Kick[] = [];
  readonly shapes: Int16Array[] = [];
  cycle = 0;
  readonly tracker: MatchTracker;
  private readonly opening: Touch[] = [];
  private readonly recentBall = { x: 0, y: 0 };
  private readonly formation = new Formation();
  private inPlay = true;
  private lastStopped = -Infinity;
  private readonly kickOffWatcher: KickOffWatcher;
  private readonly events: MatchEvent[] = [];
  private names: Partial<Record<Side, string>> = {};
  private server: Parameters = {};

  /** Both sides' events go into the record, and to `onEvent`. Without a listener there is no record. */
  constructor(
    private readonly side: Side,
    private readonly onEvent?: (event: MatchEvent) => void,
  ) {
    this.kickOffWatcher = new KickOffWatcher(side);
    this.tracker = new MatchTracker({
      onTouch: (touch) => this.addTouch(touch),
      onEvent:
        onEvent &&
        ((event) => {
          this.events.push(event);
          onEvent(event);
        }),
    });
  }

  get kickOffs(): readonly KickOff[] {
    return this.kickOffWatcher.kickOffs;
  }

  observe(observation: Observation): void {
    if (observation.kind === 'frame') this.cycle = observation.frame.time;
    this.tracker.observe(observation);
    this.kickOffWatcher.observe(observation);
    if (observation.kind === 'frame') this.watch(observation.frame);
    if (observation.kind === 'teams') this.names = { ...this.names, ...observation.names };
    if (observation.kind === 'server-param') this.server = observation.values;
    if (observation.kind !== 'referee') return;
    const mode = playModeOf(observation.call);
    if (mode) this.inPlay = mode.phase === 'play';
  }

  finish(): void {
    this.tracker.finish();
  }

  /** `events` are those of another collector's record of the same match. */
  evidence(source: string, events?: Uint8Array): MatchEvidence {
    const shapes = new Int16Array(this.shapes.length * SHAPE_WIDTH);
    this.shapes.forEach((row, index) => shapes.set(row, index * SHAPE_WIDTH));
    // Whole numbers only, since formats round places differently; a very short log needs its places to be told apart.
    const few = this.opening.length < FINGERPRINT_TOUCHES;
    const opening = this.opening.map(({ cycle, side, unum, length }) => [
      cycle,
      side,
      unum,
      few ? Math.round(length) : 0,
    ]);
    const id = `${fingerprint(opening.join())}-${this.side}`;
    return {
      id,
      source,
      cycles: this.cycle,
      kicks: packKicks(this.kicks),
      shapes,
      positions: this.formation.meanPositions(),
      kickOffs: this.kickOffs,
      record: this.record(events ?? (this.onEvent && packEvents(inMatchOrder(this.events)))),
    };
  }

  private record(events: Uint8Array | undefined): MatchRecord | undefined {
    const other = otherSide(this.side);
    const name = this.names[other];
    const opponent = name === undefined || name === this.server[`fixed_teamname_${other}`] ? null : name;
    // Copied, since a small Buffer shares a pool that would go with it to other threads.
    return events && { opponent, result: this.tracker.result, events: new Uint8Array(events) };
  }

  private addTouch(touch: Touch): void {
    if (this.opening.length < FINGERPRINT_TOUCHES && touch.kind === 'kick') this.opening.push(touch);
    const { side, sequence, ...kick } = touch;
    if (side === this.side && sequence !== null) this.kicks.push({ ...kick, sequence, knownAt: this.cycle });
  }

  private watch(frame: Frame): void {
    const { recentBall, side } = this;
    const follow = this.inPlay ? 1 / TRAIL_CYCLES : 1 / 4;
    recentBall.x += (frame.ball.x - recentBall.x) * follow;
    recentBall.y += (frame.ball.y - recentBall.y) * follow;
    // A coach is not told the play mode when it joins, but play never goes on at time 0.
    if (!this.inPlay || frame.time === 0) this.lastStopped = frame.time;
    if (frame.time % SAMPLE_CYCLES !== 0 || Math.abs(frame.time - this.lastStopped) <= SETTLING_CYCLES)
      return;
    const hasBall = this.tracker.possession === side;
    const team = frame.players.filter((player) => player.side === side);
    if (team.length < FEWEST_PLAYERS || new Set(team.map(({ unum }) => unum)).size < team.length) return;
    this.formation.add(team, hasBall, frame.ball);
    const whole = this.formation.completed(team, hasBall, frame.ball);
    const flags = (hasBall ? HAS_BALL : 0) | (whole === team ? 0 : HAS_STAND_INS);
    this.shapes.push(shapeSample(frame, whole, flags, recentBall));
  }
}
