import { groups } from 'd3-array';
import { deliveryOf, endOf, forTeam, type Move, type Play } from '../../analysis/dossier/moves.ts';
import type { Film, Sighting } from '../../analysis/film.ts';
import { inAttackFrame, type Side } from '../../soccer/side.ts';
import type { Clip, Track } from '../page-data.ts';
import { keysOf } from './keys.ts';

/** The longest clips, in cycles: a goal's build-up, and any other move. */
const LONGEST = { goal: 300, other: 120 };
/** Cycles shown before the first touch. */
const LEAD_IN = 8;
/** How far a track may stray, in metres. */
const TOLERANCE = { ball: 0.1, player: 0.3 };
/** Bounds a page's size, however the players run. */
const CYCLES_A_KEY = 6;

export interface Footage {
  /** The scouted team and its opponent. */
  teams: Clip['teams'];
  /** The scouted team's. */
  side: Side;
  film?: Film;
}

const FATES: Partial<Record<Play['outcome'], string>> = {
  intercepted: 'intercepted',
  contested: 'contested',
  out: 'out of play',
  offside: 'offside',
  goal: 'goal',
  saved: 'saved',
  blocked: 'blocked',
  post: 'off the post',
  'off-target': 'wide',
};

function callOf(play: Play): string {
  const receiver = play.type === 'pass' && play.receiver ? ` to no. ${play.receiver}` : '';
  const deed = { pass: 'passes', dribble: 'dribbles', shot: 'shoots' }[play.type];
  const fate = FATES[play.outcome];
  return `No. ${play.unum} ${deed}${receiver}${fate ? `: ${fate}` : ''}`;
}

function filmed(film: Film, side: Side, from: number, to: number): Track[] {
  const { ball, players } = film.between(from, to);
  if (ball.length === 0) return [];
  const turned = (path: Sighting[]) =>
    path.map((place) => ({ cycle: place.cycle, ...inAttackFrame(place, side) }));
  const most = 2 + (to - from) / CYCLES_A_KEY;
  return [
    ...players.map((player): Track => ({
      part: player.side === side ? 'own' : 'other',
      unum: player.unum,
      goalie: player.goalie || undefined,
      keys: keysOf(turned(player.path), from, TOLERANCE.player, most),
    })),
    { part: 'ball', keys: keysOf(turned(ball), from, TOLERANCE.ball) },
  ];
}

/** From the events alone: the ball from touch to touch, and the shirts that played it. */
function sketched(plays: readonly Play[], own: boolean, from: number): Track[] {
  const touches = plays.flatMap((play) => {
    const holder = play.type === 'pass' ? play.receiver : play.type === 'dribble' ? play.unum : null;
    return [
      { unum: play.unum, cycle: play.cycle, x: play.x, y: play.y },
      { unum: holder, cycle: play.endCycle, ...endOf(play) },
    ];
  });
  // A shirt stands a step behind the ball, which would otherwise hide its number.
  const keys = (path: Sighting[], behind: number) =>
    keysOf(
      path
        .filter(({ cycle }, at) => at === 0 || cycle > path[at - 1].cycle)
        .map(({ cycle, x, y }) => ({ cycle, ...forTeam({ x: x - behind, y }, own) })),
      from,
      0,
    );
  const shirts = groups(touches, ({ unum }) => unum).flatMap(([unum, path]): Track[] =>
    unum === null ? [] : [{ part: own ? 'own' : 'other', unum, keys: keys(path, 1.2) }],
  );
  return [...shirts, { part: 'ball', keys: keys(touches, 0) }];
}

/** A clip's first and last cycle. */
export type Span = [from: number, to: number];

function startOf(move: Move): number {
  const delivery = deliveryOf(move);
  const first = (delivery ?? move.plays.at(0) ?? move).cycle;
  // In the cycle of a restart's call, the ball still lies where it went out.
  return Math.max(first - LEAD_IN, delivery ? Math.min(first, move.cycle + 1) : 1);
}

/** The part of a move that has `play` in its middle, or without one, its start. */
export function aroundPlay(move: Move, play?: Play): Span {
  const from = Math.max(startOf(move), (play?.cycle ?? 0) - LONGEST.other / 2);
  return [from, Math.min(move.endCycle, from + LONGEST.other)];
}

/** The part of a move that leads to its last shot, or else to its end. */
export function upToChance(move: Move): Span {
  const shot = move.plays.findLast(({ type }) => type === 'shot');
  const to = shot && move.outcome !== 'goal' ? shot.endCycle + 2 : move.endCycle;
  return [Math.max(startOf(move), to - LONGEST.other), to];
}

/** An own goal may have no move of the side that it counts for. */
export function upToGoal(move: Move | undefined, cycle: number): Span {
  return [Math.max(move ? startOf(move) : cycle - LONGEST.other / 2, cycle - LONGEST.goal), cycle];
}

/** A move with the scouted team's goal on the left, or nothing if there is nothing to see of it. */
export function moveClip(
  title: string,
  move: Pick<Move, 'plays' | 'own'>,
  [from, to]: Span,
  { teams, side, film }: Footage,
): Clip | undefined {
  const plays = move.plays.filter(({ cycle, endCycle }) => endCycle > from && cycle < to);
  let tracks = film ? filmed(film, side, from, to) : [];
  const isSketch = tracks.length === 0;
  if (isSketch) {
    if (plays.length === 0) return undefined;
    [from, to] = [plays[0].cycle, plays[plays.length - 1].endCycle];
    tracks = sketched(plays, move.own, from);
  }
  if (to <= from) return undefined;
  const calls = plays.map((play): Clip['calls'][number] => [Math.max(0, play.cycle - from), callOf(play)]);
  return { title, teams, from, cycles: to - from, tracks, calls, sketched: isSketch || undefined };
}
