import type { ForAndAgainst, Phase, SetPiece } from '../../analysis/dossier/breakdowns.ts';
import type { Dossier } from '../../analysis/dossier/dossier.ts';
import { LANES, LONG_BALL, SOON } from '../../analysis/dossier/moves.ts';
import { WIDEST_MARGIN } from '../../analysis/dossier/scouted-match.ts';
import { percent } from '../../support/percent.ts';

/** A table in plain text, for the page and the terminal alike. */
export interface TextTable {
  head: string[];
  rows: (string | number)[][];
}

/** The opponents' shirts that are listed. */
const MOST_OPPONENTS = 4;
/** Of fewer set pieces, counts are given in place of shares. */
const FEWEST_FOR_SHARE = 10;
/** In fewer cycles of play a rate is mostly luck. */
const FEWEST_CYCLES = 500;

export const SET_PIECE_NAMES: Record<SetPiece, string> = {
  corners: 'Corners',
  attackingFreeKicks: 'Free kicks in attack',
  deepFreeKicks: 'Free kicks from deep',
  kickIns: 'Kick-ins',
  goalKicks: 'Goal kicks',
  goalieRestarts: 'Goalie’s restarts',
};

const PHASE_NAMES: Record<Phase, string> = {
  firstHalf: 'First half',
  secondHalf: 'Second half',
  extraTime: 'Extra time',
  farAhead: `Ahead by ${WIDEST_MARGIN} or more`,
  ahead: `Ahead by 1 to ${WIDEST_MARGIN - 1}`,
  level: 'Level',
  behind: `Behind by 1 to ${WIDEST_MARGIN - 1}`,
  farBehind: `Behind by ${WIDEST_MARGIN} or more`,
};

const ZONE_NAMES = {
  left: 'Area, shooter’s left',
  centre: 'Area, between the posts',
  right: 'Area, shooter’s right',
  outside: 'Outside the area',
};

/** What the tables' headings mean. */
export const TERMS = {
  results:
    'Each pair is for : against. Threat is a rough estimate of the goals that such moves give, fitted on other teams’ matches. “In the area” counts the moves with a touch there.',
  setPieces: `Taker and receiver are the most frequent shirts. A long kick goes ${LONG_BALL} m or more. Shots and goals count the set pieces that gave one within ${SOON} cycles.`,
  players:
    'Danger is a player’s share of his side’s threat. A move’s threat is split among those who played the ball in or into the final third.',
  phases: `Rates are for 1,000 cycles in play, and need ${FEWEST_CYCLES}. Over several matches a team is mostly ahead against weaker sides, so the rows by score also differ by opponent.`,
};

const share = (value: number | null) => (value === null ? '-' : percent(value));
const pair = (figures: ForAndAgainst<number | null>, decimals = 0) =>
  [figures.for, figures.against].map((figure) => figure?.toFixed(decimals) ?? '-').join(' : ');

export function tablesOf({ name, breakdowns }: Dossier) {
  const { results, shotZones, setPieces, turnovers, players, phases } = breakdowns;
  const setPieceTable = (title: string, kinds: typeof setPieces.for): TextTable => ({
    head: [title, 'Count', 'Taker', 'Receiver', 'Long', 'Into the area', 'Complete', 'Shots', 'Goals'],
    rows: kinds.map((each) => [
      SET_PIECE_NAMES[each.kind],
      each.count,
      ...[each.taker ?? '-', each.receiver ?? '-'],
      ...[each.long, each.intoArea, each.complete].map((part) =>
        each.count < FEWEST_FOR_SHARE ? `${part.count} of ${each.count}` : share(part.share),
      ),
      ...[each.shots, each.goals],
    ]),
  });
  const turnoverTable = (title: string, zones: typeof turnovers.won): TextTable => ({
    head: [title, 'Own third', 'Middle third', 'Final third'],
    rows: LANES.map((lane) => [
      lane === 'centre' ? 'Centre' : `Its ${lane}`,
      ...zones.filter((zone) => zone.lane === lane).map((zone) => `${zone.count} (${share(zone.share)})`),
    ]),
  });
  const playerTable = (title: string, shirts: typeof players.for): TextTable => ({
    head: [title, 'Danger', 'Goals', 'Matches scored in', 'Assists', 'Shots', 'Balls won', 'Balls lost'],
    rows: shirts.map((each) => [
      `No. ${each.unum}`,
      share(each.danger),
      each.goals,
      each.scoredIn,
      each.assists,
      each.shots,
      each.won,
      each.lost,
    ]),
  });
  return {
    results: {
      head: [`${name}: match`, 'Opponent', 'Score', 'Threat', 'Shots', 'In the area', 'Possession'],
      rows: results.map((each) => [
        `${each.match}${each.whole ? '' : ' (incomplete)'}`,
        each.opponent ?? '-',
        `${each.goals} : ${each.goalsAgainst}`,
        ...[pair(each.threat, 1), pair(each.shots), pair(each.entries), share(each.possession)],
      ]),
    },
    shots: {
      head: [`${name}: shots from`, 'Taken', 'Share', 'Scored', 'Faced', 'Share', 'Conceded'],
      rows: shotZones.for.map((taken, at) => [
        ZONE_NAMES[taken.zone],
        ...[taken, shotZones.against[at]].flatMap((zone) => [zone.shots, share(zone.share), zone.goals]),
      ]),
    },
    setPiecesTaken: setPieceTable(`Taken by ${name}`, setPieces.for),
    setPiecesDefended: setPieceTable(`Defended by ${name}`, setPieces.against),
    won: turnoverTable('Balls won', turnovers.won),
    lost: turnoverTable('Balls lost', turnovers.lost),
    players: playerTable(`Players of ${name}`, players.for),
    opponents: playerTable(
      'Opponents who hurt it',
      players.against.filter(({ danger }) => danger).slice(0, MOST_OPPONENTS),
    ),
    phases: {
      head: [name, 'Matches', 'Cycles in play', 'Possession', 'Goals', 'Shot rate', 'Threat rate'],
      rows: phases.map((each) => {
        const rates = [pair(each.shotRate, 1), pair(each.threatRate, 2)].map((rate) =>
          each.cycles < FEWEST_CYCLES ? '-' : rate,
        );
        return [
          PHASE_NAMES[each.phase],
          each.matches,
          each.cycles,
          share(each.possession),
          pair(each.goals),
          ...rates,
        ];
      }),
    },
  } satisfies Record<string, TextTable>;
}
