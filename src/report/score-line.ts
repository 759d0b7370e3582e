import { teamName } from '../analysis/team-play.ts';
import type { MatchResult } from '../match/score.ts';
import type { Side } from '../soccer/side.ts';

/** A match that is `underway` is not called unfinished. */
export function scoreLine(
  names: Partial<Record<Side, string>>,
  result: MatchResult,
  underway = false,
): string {
  const { goals, penalties, winner, decidedBy, final } = result;
  const remarks = [
    penalties && `${penalties.l} : ${penalties.r} on penalties`,
    winner && decidedBy === 'coin' && `${teamName(names, winner)} won the toss`,
    penalties && final && !winner && 'declared a draw',
    !final && !underway && 'unfinished',
  ].filter(Boolean);
  return `${teamName(names, 'l')} ${goals.l} : ${goals.r} ${teamName(names, 'r')}${remarks.length > 0 ? ` (${remarks.join(', ')})` : ''}`;
}
