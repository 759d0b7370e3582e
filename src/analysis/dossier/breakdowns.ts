import { mode, sum } from 'd3-array';
import type { Origin } from '../../match/events/event.ts';
import { inAttackedArea, PITCH, type Point } from '../../soccer/geometry.ts';
import {
  cameSoon,
  deliveryOf,
  endOf,
  forTeam,
  isLong,
  laneOf,
  LANES,
  lastHolderOf,
  thirdOf,
  THIRDS,
  type Lane,
  type Move,
  type Play,
} from './moves.ts';
import { fairSum, scoreOf, WIDEST_MARGIN, type ScoutedMatch } from './scouted-match.ts';

// Counts are whole. Shares and rates weigh routs down, and are null where there is nothing to divide by.

type Matches = readonly ScoutedMatch[];

/** The team's figure and its opponents'. */
export interface ForAndAgainst<Figure> {
  for: Figure;
  against: Figure;
}

export function forAndAgainst<Figure>(figureOf: (own: boolean) => Figure): ForAndAgainst<Figure> {
  return { for: figureOf(true), against: figureOf(false) };
}

const ratio = (part: number, whole: number) => (whole > 0 ? Number((part / whole).toFixed(3)) : null);

const movesOf = ({ moves }: ScoutedMatch, own: boolean) => moves.filter((move) => move.own === own);

/** How many of the matches' items pass a test, and their share. */
function portion<Item>(
  matches: Matches,
  itemsOf: (match: ScoutedMatch) => Item[],
  test: (item: Item) => boolean,
) {
  const passing = (match: ScoutedMatch) => itemsOf(match).filter(test).length;
  const whole = fairSum(matches, (match) => itemsOf(match).length);
  return { count: sum(matches, passing), share: ratio(fairSum(matches, passing), whole) };
}

export function resultOf(match: ScoutedMatch) {
  const { source, opponent, whole, moves, shots } = match;
  return {
    match: source,
    opponent,
    whole,
    ...scoreOf(match),
    possession: ratio(
      sum(movesOf(match, true), ({ cycles }) => cycles),
      sum(moves, ({ cycles }) => cycles),
    ),
    entries: forAndAgainst((own) => movesOf(match, own).filter(({ enteredArea }) => enteredArea).length),
    shots: forAndAgainst((own) => shots.filter((shot) => shot.own === own).length),
    threat: forAndAgainst((own) => Number(sum(movesOf(match, own), ({ threat }) => threat).toFixed(2))),
  };
}

export const SHOT_ZONES = ['left', 'centre', 'right', 'outside'] as const;

/** In the area, to the shooter's left or right of the posts or between them; or outside it. */
function shotZoneOf(place: Point): (typeof SHOT_ZONES)[number] {
  if (!inAttackedArea(place)) return 'outside';
  return Math.abs(place.y) <= PITCH.goalHalfWidth ? 'centre' : place.y < 0 ? 'left' : 'right';
}

export function shotZonesOf(matches: Matches, own: boolean) {
  const shotsOf = ({ shots }: ScoutedMatch) => shots.filter((shot) => shot.own === own);
  return SHOT_ZONES.map((zone) => {
    const { count: shots, share } = portion(matches, shotsOf, (shot) => shotZoneOf(shot) === zone);
    const scored = portion(matches, shotsOf, (shot) => shotZoneOf(shot) === zone && shot.outcome === 'goal');
    return { zone, shots, share, goals: scored.count };
  });
}

const from =
  (...origins: Origin[]) =>
  (move: Move) =>
    origins.includes(move.origin);
const isFreeKick = from('free_kick', 'indirect_free_kick');

export const SET_PIECES = {
  corners: from('corner_kick'),
  attackingFreeKicks: (move: Move) => isFreeKick(move) && move.x > 0,
  deepFreeKicks: (move: Move) => isFreeKick(move) && move.x <= 0,
  kickIns: from('kick_in'),
  goalKicks: from('goal_kick'),
  goalieRestarts: from('goalie_catch'),
};

export type SetPiece = keyof typeof SET_PIECES;

export function setPiecesOf(matches: Matches, own: boolean) {
  return (Object.keys(SET_PIECES) as SetPiece[]).map((kind) => {
    const takenIn = (match: ScoutedMatch) => movesOf(match, own).filter(SET_PIECES[kind]);
    const of = (test: (move: Move) => boolean) => portion(matches, takenIn, test);
    const sent = (test: (delivery: Play) => boolean) =>
      of((move) => {
        const delivery = deliveryOf(move);
        return delivery !== undefined && test(delivery);
      });
    const taken = matches.flatMap(takenIn);
    const takers = taken.flatMap(({ unum }) => unum ?? []);
    const deliveries = taken.flatMap((move) => deliveryOf(move) ?? []);
    const receivers = deliveries.flatMap((play) => (play.type === 'pass' && play.receiver) || []);
    return {
      kind,
      count: taken.length,
      taker: takers.length > 0 ? mode(takers) : null,
      receiver: receivers.length > 0 ? mode(receivers) : null,
      long: sent(isLong),
      intoArea: sent((delivery) => inAttackedArea(endOf(delivery))),
      complete: sent(({ outcome }) => outcome === 'complete'),
      shots: of((move) => cameSoon(move, 'shot')).count,
      goals: of((move) => cameSoon(move, 'goal')).count,
    };
  });
}

/** The moves that began where the team won the ball (`own`), or lost it. */
export function turnoversIn(match: ScoutedMatch, own: boolean): Move[] {
  return movesOf(match, own).filter(({ origin }) => origin === 'won');
}

/** Turnovers by ninth of the pitch as the team faces, with those that soon gave a shot. */
export function turnoverZonesOf(matches: Matches, own: boolean) {
  const isIn = (move: Move, third: string, lane: Lane) => {
    const { x, y } = forTeam(move, own);
    return thirdOf(x) === third && laneOf(y) === lane;
  };
  const of = (test: (move: Move) => boolean) => portion(matches, (match) => turnoversIn(match, own), test);
  return THIRDS.flatMap((third) =>
    LANES.map((lane) => ({
      third,
      lane,
      ...of((move) => isIn(move, third, lane)),
      shots: of((move) => isIn(move, third, lane) && cameSoon(move, 'shot')).count,
    })),
  );
}

/** Those who played the ball in or into the final third, who share the move's threat. */
function attackersIn({ plays }: Move): number[] {
  const forward = plays.filter(({ x, endX }) => thirdOf(Math.max(x, endX)) === 'final');
  return [...new Set(forward.map(({ unum }) => unum))];
}

/** A side's players, the most dangerous first. Opponents are known only by their shirts. */
export function playersOf(matches: Matches, own: boolean) {
  const threats = new Map(
    matches.map((match) => {
      const byShirt = new Array<number>(12).fill(0);
      for (const move of movesOf(match, own)) {
        for (const unum of attackersIn(move)) byShirt[unum] += move.threat / attackersIn(move).length;
      }
      return [match, byShirt];
    }),
  );
  const allThreat = fairSum(matches, (match) => sum(threats.get(match)!));
  const moves = matches.flatMap((match) => movesOf(match, own));
  const goals = matches.flatMap((match) => match.goals).filter((goal) => goal.own === own);
  const shots = matches.flatMap((match) => match.shots).filter((shot) => shot.own === own);
  const shirts = new Set(
    moves.flatMap(({ unum, plays }) => [unum ?? [], plays.map((play) => play.unum)].flat()),
  );
  return [...shirts]
    .map((unum) => ({
      unum,
      danger: ratio(
        fairSum(matches, (match) => threats.get(match)![unum]),
        allThreat,
      ),
      goals: goals.filter((goal) => goal.unum === unum).length,
      scoredIn: matches.filter((match) => match.goals.some((goal) => goal.own === own && goal.unum === unum))
        .length,
      assists: goals.filter(({ assist }) => assist === unum).length,
      shots: shots.filter((shot) => shot.unum === unum).length,
      won: moves.filter((move) => move.origin === 'won' && move.unum === unum).length,
      lost: moves.filter((move) => move.outcome === 'lost' && lastHolderOf(move) === unum).length,
    }))
    .sort((a, b) => (b.danger ?? 0) - (a.danger ?? 0) || a.unum - b.unum);
}

interface Moment {
  own: boolean;
  half: number;
  lead: number;
}

const leadBetween =
  (low: number, high: number) =>
  ({ own, lead }: Moment) =>
    (own ? lead : -lead) >= low && (own ? lead : -lead) <= high;

const PHASES = {
  firstHalf: ({ half }: Moment) => half === 1,
  secondHalf: ({ half }: Moment) => half === 2,
  extraTime: ({ half }: Moment) => half > 2,
  farAhead: leadBetween(WIDEST_MARGIN, Infinity),
  ahead: leadBetween(1, WIDEST_MARGIN - 1),
  level: leadBetween(0, 0),
  behind: leadBetween(1 - WIDEST_MARGIN, -1),
  farBehind: leadBetween(-Infinity, -WIDEST_MARGIN),
};

export type Phase = keyof typeof PHASES;

/** Play by half and by score. Rates are for 1,000 cycles with the ball in play. */
export function phasesOf(matches: Matches) {
  const rows = (Object.keys(PHASES) as Phase[]).map((phase) => {
    const during = <Item extends Moment>(items: Item[], own?: boolean) =>
      items.filter((item) => PHASES[phase](item) && item.own === (own ?? item.own));
    const cyclesIn = (match: ScoutedMatch, own?: boolean) =>
      sum(during(match.moves, own), ({ cycles }) => cycles);
    const cycles = fairSum(matches, cyclesIn);
    const rates = (figureOf: (match: ScoutedMatch, own: boolean) => number) =>
      forAndAgainst((own) => ratio(1000 * fairSum(matches, (match) => figureOf(match, own)), cycles));
    return {
      phase,
      matches: matches.filter((match) => cyclesIn(match) > 0).length,
      cycles: sum(matches, (match) => cyclesIn(match)),
      possession: ratio(
        fairSum(matches, (match) => cyclesIn(match, true)),
        cycles,
      ),
      goals: forAndAgainst((own) => sum(matches, ({ goals }) => during(goals, own).length)),
      shotRate: rates(({ shots }, own) => during(shots, own).length),
      threatRate: rates(({ moves }, own) => sum(during(moves, own), ({ threat }) => threat)),
    };
  });
  return rows.filter(({ cycles }) => cycles > 0);
}
