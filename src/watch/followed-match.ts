import type { CoachEvent } from '../coach/events.ts';
import { Scoreboard } from '../match/score.ts';
import type { Point } from '../soccer/geometry.ts';
import type { Observation } from '../soccer/observation.ts';
import { playModeOf } from '../soccer/play-mode.ts';
import type { Side } from '../soccer/side.ts';
import { Camera } from './board.ts';
import type { MatchNews } from './dispatches.ts';

/** Several times what a match has. Beyond them, the oldest half goes. */
const MOST = { events: 4000, kicks: 20_000 };

function append<Item>(list: Item[], items: readonly Item[], most: number): void {
  for (const item of items) list.push(item);
  if (list.length > most) list.splice(0, list.length - most / 2);
}

/** What a page knows of one match. */
export class FollowedMatch {
  readonly camera = new Camera();
  readonly scoreboard = new Scoreboard();
  readonly events: CoachEvent[] = [];
  /** The opponent's. */
  readonly kicks: (Point & { cycle: number })[] = [];
  names: Partial<Record<Side, string>> = {};
  cycle = 0;
  mode = 'before_kick_off';
  finished = false;

  /** `side` is the coach's. */
  constructor(
    readonly number: number,
    readonly side: Side,
  ) {}

  take(news: MatchNews): void {
    if (news.kind === 'observation') this.observe(news.observation);
    if (news.kind === 'event') append(this.events, [news.event], MOST.events);
    if (news.kind === 'kicks') append(this.kicks, news.kicks, MOST.kicks);
    this.finished ||= news.kind === 'finish';
  }

  private observe(observation: Observation): void {
    this.scoreboard.observe(observation);
    if (observation.kind === 'teams') this.names = { ...this.names, ...observation.names };
    if (observation.kind === 'referee') this.mode = playModeOf(observation.call)?.name ?? this.mode;
    if (observation.kind !== 'frame') return;
    this.cycle = observation.frame.time;
    this.camera.see(observation.frame, this.side, 'l');
  }
}
