import { norm } from '../soccer/geometry.ts';
import type { Motion } from '../soccer/observation.ts';
import type { Side } from '../soccer/side.ts';
import { cos, sin, wrap } from '../soccer/angles.ts';
import type { PlayerSighting, PlayerState } from '../soccer/senses.ts';
import { Track } from './track.ts';

/** Another's type is not known, so type 0's decay stands for all. */
const DECAY = 0.4;
/** Of one axis of an unknown dash, which gains up to 0.6 m a cycle. */
const DASH_VARIANCE = 0.15;
const FORGOTTEN_AFTER = 30;

export class TrackedPlayer extends Track {
  side: Side | null = null;
  /** 0 until the number has been read. */
  unum = 0;
  goalie = false;
  /** As last seen. */
  body: number | null = null;
  /** Shown in this cycle's sight. */
  action: 'kick' | 'tackle' | null = null;
}

/** Keeps one track for each player seen lately. */
export class OtherPlayers {
  all: TrackedPlayer[] = [];

  predict(): void {
    let stale = false;
    for (const player of this.all) {
      player.predict(DECAY, DASH_VARIANCE);
      player.action = null;
      stale ||= player.age > FORGOTTEN_AFTER;
    }
    if (stale) this.all = this.all.filter(({ age }) => age <= FORGOTTEN_AFTER);
  }

  observe(sightings: readonly PlayerSighting[], observer: Motion, face: number): void {
    // Numbered players claim their tracks first, so that a nameless neighbour cannot take one.
    for (const sighting of sightings) if (sighting.unum > 0) this.follow(sighting, observer, face);
    for (const sighting of sightings) if (sighting.unum === 0) this.follow(sighting, observer, face);
  }

  know(state: PlayerState, sign: number): void {
    const player = this.numbered(state.side, state.unum) ?? this.added();
    player.know(state, sign);
    player.side = state.side;
    player.unum = state.unum;
    player.goalie = state.goalie;
    player.body = sign > 0 ? state.body : wrap(state.body + 180);
  }

  private follow(sighting: PlayerSighting, observer: Motion, face: number): void {
    const player =
      this.numbered(sighting.side, sighting.unum) ?? this.nearest(sighting, observer, face) ?? this.added();
    player.observe(sighting, observer, face, DECAY);
    player.side = sighting.side ?? player.side;
    player.unum ||= sighting.unum;
    player.goalie ||= sighting.goalie;
    player.action = sighting.action;
    if (sighting.body !== null) player.body = wrap(face + sighting.body);
  }

  private numbered(side: Side | null, unum: number): TrackedPlayer | undefined {
    return unum === 0 ? undefined : this.all.find((player) => player.unum === unum && player.side === side);
  }

  /** The closest track that is still free and could have come to where the sighting is. */
  private nearest(sighting: PlayerSighting, observer: Motion, face: number): TrackedPlayer | undefined {
    const x = observer.x + sighting.distance * cos(face + sighting.direction);
    const y = observer.y + sighting.distance * sin(face + sighting.direction);
    let best: TrackedPlayer | undefined;
    let bestGap = Infinity;
    for (const player of this.all) {
      if (player.age === 0 || (sighting.unum > 0 && player.unum > 0)) continue;
      if (sighting.side && player.side && sighting.side !== player.side) continue;
      const gap = norm(player.x - x, player.y - y);
      if (gap < bestGap && gap < 0.5 + 1.2 * player.age + 0.1 * sighting.distance)
        [best, bestGap] = [player, gap];
    }
    return best;
  }

  private added(): TrackedPlayer {
    const player = new TrackedPlayer();
    this.all.push(player);
    return player;
  }
}
