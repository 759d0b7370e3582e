import { group, max } from 'd3-array';
import { eventsOfType, type Goal, type MatchEvent, type Shot } from '../../match/events/event.ts';
import { unpackEvents } from '../../match/events/stored-events.ts';
import type { MatchResult } from '../../match/score.ts';
import type { MatchEvidence } from '../../scouting/evidence.ts';
import { otherSide, type Side } from '../../soccer/side.ts';
import { fileError } from '../../support/errors.ts';
import { thinned } from '../../support/thinned.ts';
import { SOON, type Move } from './moves.ts';

export interface ScoutedGoal extends Goal {
  match: string;
  own: boolean;
  /** For an own goal, the move that forced it, if one had just ended. */
  move?: Move;
}

/** A match from the scouted team's side. */
export interface ScoutedMatch {
  source: string;
  /** Null if the log hid its name. */
  opponent: string | null;
  side: Side;
  result: MatchResult;
  /** Whether the log runs from the kick-off to the final whistle. */
  whole: boolean;
  moves: Move[];
  shots: (Shot & { match: string; own: boolean })[];
  goals: ScoutedGoal[];
}

/** A match won or lost by more goals than this is a rout. */
export const WIDEST_MARGIN = 4;
/** A log that starts later than this cycle has missed some play. */
const OPENING = 100;

export function scoutMatch(
  facts: Pick<ScoutedMatch, 'source' | 'opponent' | 'side' | 'result'>,
  events: readonly MatchEvent[],
): ScoutedMatch {
  const placed = <Event extends MatchEvent>(event: Event) => ({
    ...event,
    match: facts.source,
    own: event.side === facts.side,
  });
  const plays = group(
    events.filter((event) => event.type === 'pass' || event.type === 'dribble' || event.type === 'shot'),
    ({ possession }) => possession,
  );
  const moves = eventsOfType(events, 'possession').map((move) => ({
    ...placed(move),
    plays: plays.get(move.possession)?.filter(({ side }) => side === move.side) ?? [],
  }));
  const goals = eventsOfType(events, 'goal').map((goal) => {
    const move = moves.find(({ possession, side }) => possession === goal.possession && side === goal.side);
    const forced = move && move.outcome !== 'goal' && goal.cycle - move.endCycle <= SOON;
    return { ...placed(goal), move: !goal.ownGoal || forced ? move : undefined };
  });
  const whole = facts.result.final && (events[0]?.cycle ?? Infinity) <= OPENING;
  return { ...facts, whole, moves, goals, shots: eventsOfType(events, 'shot').map(placed) };
}

const scouted = new WeakMap<MatchEvidence, ScoutedMatch>();

/** The matches that hold events. Each is unpacked once, however many teams are set against it. */
export function scoutedMatches(matches: readonly MatchEvidence[]): ScoutedMatch[] {
  return matches.flatMap((match) => {
    const { id, source, record } = match;
    if (!record) return [];
    if (!scouted.has(match)) {
      const { opponent, result, events } = record;
      try {
        scouted.set(
          match,
          scoutMatch({ source, opponent, result, side: id.endsWith('l') ? 'l' : 'r' }, unpackEvents(events)),
        );
      } catch (error) {
        throw fileError(
          source,
          new Error('its stored events are damaged; build the profile from its log again', { cause: error }),
        );
      }
    }
    return scouted.get(match)!;
  });
}

export function scoreOf({ result, side }: ScoutedMatch): { goals: number; goalsAgainst: number } {
  return { goals: result.goals[side], goalsAgainst: result.goals[otherSide(side)] };
}

/** How much each match counts: a 27-0 as 4/27 of a close one. The closest counts in full. */
export function weightsOf(matches: readonly ScoutedMatch[]): number[] {
  const weights = matches.map(({ result: { goals } }) =>
    Math.min(1, WIDEST_MARGIN / Math.abs(goals.l - goals.r)),
  );
  const heaviest = max(weights) ?? 1;
  return weights.map((weight) => weight / heaviest);
}

/** Up to `most` of the matches' items, evenly spread, with a rout's thinned by its weight. */
export function fairSample<Item>(
  matches: readonly ScoutedMatch[],
  itemsOf: (match: ScoutedMatch) => readonly Item[],
  most: number,
): readonly Item[] {
  const weights = weightsOf(matches);
  const kept = matches
    .map(itemsOf)
    .flatMap((items, at) => thinned(items, Math.ceil(weights[at] * items.length - 1e-9)));
  return thinned(kept, most);
}

/** All of the matches' items if they are few, and otherwise a fair sample. */
export function examplesOf<Item>(
  matches: readonly ScoutedMatch[],
  itemsOf: (match: ScoutedMatch) => readonly Item[],
  most: number,
): readonly Item[] {
  const all = matches.flatMap(itemsOf);
  return all.length <= most ? all : fairSample(matches, itemsOf, most);
}

/** The sum of a figure over the matches, each at its weight. */
export function fairSum(matches: readonly ScoutedMatch[], figureOf: (match: ScoutedMatch) => number): number {
  return weightsOf(matches).reduce((total, weight, at) => total + weight * figureOf(matches[at]), 0);
}
