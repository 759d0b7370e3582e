import type { Dossier } from '../../analysis/dossier/dossier.ts';
import { FEWEST, USUAL_FINDINGS, type Finding } from '../../analysis/dossier/findings.ts';
import { chainOf, shotOf, type Move } from '../../analysis/dossier/moves.ts';
import { weightsOf, WIDEST_MARGIN, type ScoutedGoal } from '../../analysis/dossier/scouted-match.ts';
import type { Origin } from '../../match/events/event.ts';
import { percent } from '../../support/percent.ts';

// A dossier's sentences, for the page and the terminal alike.

export function kindName({ kind, confirmed }: Finding): string {
  return confirmed
    ? { weakness: 'Weakness', strength: 'Strength', habit: 'Habit' }[kind]
    : `Unconfirmed ${kind}`;
}

const whose = ({ own }: Finding['measure']) => (own ? 'its' : 'its opponents’');

export function evidenceInBrief({ measure, share, usual }: Finding): string {
  return `${percent(share)} of ${whose(measure)} ${measure.trials} ${measure.deed}; ${percent(usual)} is usual.`;
}

export function evidenceFor(finding: Finding): string {
  const { measure, hits, trials, share, usual, agreeing, matches, otherTeams, restsOn } = finding;
  const raw = percent(hits / trials);
  return [
    `${hits} of ${whose(measure)} ${trials} ${measure.trials} ${measure.deed}:`,
    raw === percent(share) ? `${raw},` : `${percent(share)} with each match weighed,`,
    `against ${percent(usual)} ${measure.own ? 'for' : 'for the opponents of'} other teams.`,
    `It held in ${agreeing} of ${matches} matches; ${otherTeams} teams were compared.`,
    ...(restsOn ? [`This may be ${restsOn}’s doing, since too few of them have met it.`] : []),
  ].join(' ');
}

/** Why there are no findings, or so few. */
export function shortfallOf({ matches, findings, shortOf }: Dossier): string | undefined {
  if (matches.length === 0) return undefined;
  if (shortOf === 'matches')
    return 'One match is too little to tell a habit from chance, so findings need a profile or folder of several.';
  if (shortOf === 'archive')
    return `There is too little to compare with: findings need ${FEWEST.otherTeams} other teams in the archive, with the events of ${FEWEST.otherMatches} matches.`;
  const sure = findings.filter(({ confirmed }) => confirmed).length;
  if (sure >= USUAL_FINDINGS) return undefined;
  const leads = sure < findings.length ? ' What is marked unconfirmed may be a fluke.' : '';
  return `${sure > 0 ? 'Nothing else' : 'Nothing'} sets it apart beyond chance: it plays much as the other teams do, or ${matches.length} matches are too little to tell.${leads}`;
}

export function lackOf({ lackingEvents, matches }: Dossier): string | undefined {
  if (lackingEvents.length === 0) return undefined;
  return `Goals, shots and set pieces are missing for ${lackingEvents.length} of ${lackingEvents.length + matches.length} matches, which were stored without events. Run "touchline profile build" on these logs again: ${lackingEvents.join(', ')}.`;
}

export function routsOf({ matches }: Dossier): string | undefined {
  if (weightsOf(matches).every((weight) => weight === 1)) return undefined;
  return `Counts are whole. In shares, rates and maps, a match won or lost by more than ${WIDEST_MARGIN} goals weighs less in proportion, so that a rout does not drown the rest.`;
}

const ORIGIN_NAMES: Record<Origin, string> = {
  kick_off: 'Kick-off',
  kick_in: 'Kick-in',
  corner_kick: 'Corner',
  goal_kick: 'Goal kick',
  free_kick: 'Free kick',
  indirect_free_kick: 'Indirect free kick',
  penalty_kick: 'Penalty',
  drop_ball: 'Drop ball',
  goalie_catch: 'Goalie’s restart',
  won: 'Ball won',
  open_play: 'Loose ball',
};

export const someOf = (some: number, all: number) => (some < all ? `${some} of ${all}` : `all ${all}`);

const ENDING_NAMES: Record<Move['outcome'], string> = {
  goal: 'a goal',
  'own-goal': 'an own goal',
  lost: 'lost',
  caught: 'caught',
  out: 'out of play',
  offside: 'offside',
  foul: 'a foul',
  fouled: 'fouled',
  stopped: 'stopped',
};

/** How a move began and ended. */
export function headingOf(move: Move): string {
  const shot = move.outcome !== 'goal' && shotOf(move) ? 'a shot, then ' : '';
  return `${ORIGIN_NAMES[move.origin]} at cycle ${move.cycle}: ${shot}${ENDING_NAMES[move.outcome]}`;
}

/** Each player's shirt, with the cycle at which he played the ball. */
export function storyOf(move: Move): string {
  const chain = chainOf(move).map(({ unum, cycle }) => `${unum}\u00a0(${cycle})`);
  return `${ORIGIN_NAMES[move.origin]}${chain.length > 0 ? `: ${chain.join(' → ')}` : ` (${move.cycle})`}`;
}

/** The score that a goal made, the team's own goals first, and who scored. */
export function goalLine({ own, goals, goalsAgainst, cycle, unum, assist, ownGoal }: ScoutedGoal): string {
  const scorer = ownGoal ? ', an own goal' : unum ? ` by no.\u00a0${unum}` : '';
  return `${own ? `${goals}:${goalsAgainst}` : `${goalsAgainst}:${goals}`} at cycle ${cycle}${scorer}${assist ? ` from no.\u00a0${assist}` : ''}`;
}
