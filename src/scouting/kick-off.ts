import { distance, PITCH, type Point } from '../soccer/geometry.ts';
import type { Frame, Observation } from '../soccer/observation.ts';
import { goalOf } from '../soccer/play-mode.ts';
import { attackSign, otherSide, type Side } from '../soccer/side.ts';

/** Where a team stood for a kick-off, in its attack frame. Shirt numbers are left out. */
export interface KickOff {
  cycle: number;
  /** Whether the team itself kicked off. Many have a set of places for each case. */
  taking: boolean;
  places: Point[];
}

const TEAM_SIZE = 11;
/** With fewer, a team no longer has a shape of its own. */
export const FEWEST_PLAYERS = 8;
/** A team that never repeats itself must not fill its profile. */
const [MOST_SETS_A_MATCH, MOST_SETS_A_PROFILE] = [8, 64];

/** Metres a player. In 62 matches a team repeated its places within 0.3, and unrelated teams lay 1.9 or more apart. */
const SAME_PLACES = 0.6;

/** Team-mates stand metres apart, so within the tolerance each player's nearest free place is the best assignment. */
function samePlaces(a: readonly Point[], b: readonly Point[]): boolean {
  const [fewer, free] = a.length <= b.length ? [a, [...b]] : [b, [...a]];
  let allowance = SAME_PLACES * fewer.length;
  return fewer.every((place) => {
    const gaps = free.map((other) => distance(place, other));
    const least = Math.min(...gaps);
    free.splice(gaps.indexOf(least), 1);
    return (allowance -= least) >= 0;
  });
}

/** Each set of places once. */
function distinctKickOffs(kickOffs: readonly KickOff[], most: number): KickOff[] {
  const kept: KickOff[] = [];
  for (const next of kickOffs) {
    const repeats = ({ taking, places }: KickOff) =>
      taking === next.taking && samePlaces(places, next.places);
    if (kept.length < most && !kept.some(repeats)) kept.push(next);
  }
  return kept;
}

/** The sets of places in a profile's matches. */
export function placesOf(matches: readonly { kickOffs?: readonly KickOff[] }[]): KickOff[] {
  return distinctKickOffs(
    matches.flatMap(({ kickOffs = [] }) => kickOffs),
    MOST_SETS_A_PROFILE,
  );
}

/** `open`: the places say nothing, for want of any to compare, or since only some agree. */
export type PlacesFit = 'same' | 'open' | 'other';

/** How the places seen in a match compare with a profile's. */
export function comparePlaces(seen: readonly KickOff[], stored: readonly KickOff[]): PlacesFit {
  let [agree, differ] = [false, false];
  for (const { taking, places } of seen) {
    if (stored.some((known) => samePlaces(known.places, places))) agree = true;
    else differ ||= stored.some((known) => known.taking === taking);
  }
  return agree === differ ? 'open' : agree ? 'same' : 'other';
}

/** Notes a team's places before each half, and after each goal. */
export class KickOffWatcher {
  /** Before the match, it is the team as it stands now. The array is replaced whenever it changes. */
  kickOffs: readonly KickOff[] = [];
  private settled: readonly KickOff[] = [];
  private halfTaker: Side = 'l';
  private awaited: { taker: Side; moment: 'break' | 'goal' | 'next frame'; time?: number } | undefined;
  private time: number | undefined;

  constructor(private readonly side: Side) {}

  observe(observation: Observation): void {
    if (observation.kind === 'referee') this.hear(observation.call);
    if (observation.kind === 'frame') this.see(observation.frame);
  }

  private hear(call: string): void {
    const goal = goalOf(call);
    if (goal) this.awaited = { taker: otherSide(goal.side), moment: 'goal' };
    else if (call === 'before_kick_off' && this.awaited?.moment !== 'break') {
      if (this.time) this.halfTaker = otherSide(this.halfTaker);
      this.awaited = { taker: this.halfTaker, moment: 'break' };
    } else if (this.awaited && /^(kick_off|play_on)/.test(call)) this.awaited.moment = 'next frame';
  }

  private see({ time, players }: Frame): void {
    // A coach is not told the play mode when it joins.
    if (time === 0 && this.time === undefined) this.awaited ??= { taker: 'l', moment: 'break' };
    this.time = time;
    const { awaited, side } = this;
    if (!awaited || awaited.moment === 'goal') return;
    // The clock stands in a break, so it shows a kick-off whose call was lost.
    const last = awaited.moment === 'next frame' || time > (awaited.time ?? Infinity);
    awaited.time = time;
    // At half time the players first stand where the whistle found them.
    if (!last && time > 0) return;
    const centimetres = (metres: number) => Math.round(100 * attackSign(side) * metres) / 100 + 0;
    // Players wait beside the pitch until they first move.
    const places = players
      .filter((player) => player.side === side && Math.abs(player.y) <= PITCH.halfWidth)
      .map(({ x, y }) => ({ x: centimetres(x), y: centimetres(y) }));
    if (places.length >= (last ? FEWEST_PLAYERS : TEAM_SIZE)) {
      const kickOff = { cycle: time, taking: awaited.taker === side, places };
      this.kickOffs = distinctKickOffs([...this.settled, kickOff], MOST_SETS_A_MATCH);
    }
    if (last) [this.settled, this.awaited] = [this.kickOffs, undefined];
  }
}
