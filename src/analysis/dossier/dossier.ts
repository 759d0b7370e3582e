import { groups, sum } from 'd3-array';
import { byText, lackingRecords, type Profile } from '../../scouting/evidence.ts';
import { twinsAmong } from '../../scouting/library.ts';
import { thinned } from '../../support/thinned.ts';
import {
  forAndAgainst,
  phasesOf,
  playersOf,
  resultOf,
  setPiecesOf,
  shotZonesOf,
  turnoverZonesOf,
} from './breakdowns.ts';
import { FEWEST, findingsOf, movesBehind, type Finding, type ScoutedTeam } from './findings.ts';
import { chainOf, type Move } from './moves.ts';
import { scoutedMatches, type ScoutedMatch } from './scouted-match.ts';

/** Of each other team. More would take long to unpack, and sharpen the yardstick little. */
const MOST_MATCHES = 20;

function breakdownsOf(matches: readonly ScoutedMatch[]) {
  return {
    results: matches.map(resultOf),
    shotZones: forAndAgainst((own) => shotZonesOf(matches, own)),
    setPieces: forAndAgainst((own) => setPiecesOf(matches, own)),
    turnovers: { won: turnoverZonesOf(matches, true), lost: turnoverZonesOf(matches, false) },
    players: forAndAgainst((own) => playersOf(matches, own)),
    phases: phasesOf(matches),
  };
}

/** How a team scores and concedes. */
export interface Dossier extends ScoutedTeam {
  /** The files of the matches that were stored without events, and so play no part. */
  lackingEvents: string[];
  findings: Finding[];
  /** What there is too little of for any finding. */
  shortOf: 'matches' | 'archive' | null;
  breakdowns: ReturnType<typeof breakdownsOf>;
}

/** One profile for each name, of the matches that have events. */
function teamsIn(profiles: readonly Profile[]): Profile[] {
  return groups(profiles, ({ name }) => name).map(([name, same]) => {
    const recorded = same.flatMap(({ matches }) => matches).filter(({ record }) => record);
    return { name, matches: [...new Map(recorded.map((match) => [match.id, match])).values()] };
  });
}

/** The archive's teams, each match once, less any that is this team under its own or another name. */
function othersIn(archive: readonly Profile[], team: Profile, twins: readonly string[][]): ScoutedTeam[] {
  const taken = new Set(team.matches.map(({ id }) => id));
  const opponents = new Set(team.matches.map(({ record }) => record?.opponent));
  const ownNames = twins.find((names) => names.includes(team.name)) ?? [team.name];
  return teamsIn(archive)
    .filter(({ name, matches }) => !ownNames.includes(name) && !matches.some(({ id }) => taken.has(id)))
    .map(({ name, matches }) => {
      const recorded = matches.filter(({ id }) => !taken.has(id) && taken.add(id));
      const alike = recorded.filter(({ record }) => opponents.has(record?.opponent));
      const chosen = new Set([...thinned(alike, MOST_MATCHES), ...thinned(recorded, MOST_MATCHES)]);
      return { name, matches: scoutedMatches([...chosen].slice(0, MOST_MATCHES)) };
    })
    .filter(({ matches }) => matches.length > 0);
}

/** Scouts a team from its matches' events, and sets it against the other teams of `archive`. */
export function dossierOf(team: Profile, archive: readonly Profile[] = []): Dossier {
  return dossiersOf([team], archive)[0];
}

/** The same for several teams, with the costly search for twins made once. */
export function dossiersOf(teams: readonly Profile[], archive: readonly Profile[]): Dossier[] {
  const compared = teams.filter(({ matches }) => matches.length >= FEWEST.matches);
  const twins = compared.length > 0 ? twinsAmong(teamsIn([...compared, ...archive])) : [];
  return teams.map((team) => scout(team, archive, twins));
}

function scout(team: Profile, archive: readonly Profile[], twins: readonly string[][]): Dossier {
  const stored = team.matches.toSorted((a, b) => byText(a.source, b.source));
  const own = { name: team.name, matches: scoutedMatches(stored) };
  const enough = own.matches.length >= FEWEST.matches;
  const others = enough ? othersIn(archive, team, twins) : [];
  const comparable =
    others.length >= FEWEST.otherTeams && sum(others, ({ matches }) => matches.length) >= FEWEST.otherMatches;
  return {
    ...own,
    lackingEvents: lackingRecords(stored).map(({ source }) => source),
    findings: comparable ? findingsOf(own, others) : [],
    shortOf: comparable ? null : enough ? 'archive' : 'matches',
    breakdowns: breakdownsOf(own.matches),
  };
}

function briefOf(move: Move) {
  const { match, cycle, endCycle, origin, outcome } = move;
  return { match, cycle, endCycle, origin, outcome, players: chainOf(move) };
}

/** A dossier as plain data, with each move in brief. */
export function dossierData({ matches, findings, shortOf, lackingEvents, breakdowns }: Dossier) {
  const of = <Item extends { own: boolean }>(items: Item[], own: boolean) =>
    items.filter((item) => item.own === own);
  return {
    findings: findings.map((finding) => {
      const { title, kind, confirmed, measure, hits, trials, share, usual, agreeing, otherTeams, restsOn } =
        finding;
      return {
        ...{
          title,
          kind,
          confirmed,
          own: measure.own,
          of: measure.trials,
          that: measure.deed,
          hits,
          trials,
          share,
          usual,
        },
        ...{ matches: finding.matches, agreeing, otherTeams, restsOn },
        moves: matches.flatMap((match) => movesBehind(finding, match)).map(briefOf),
      };
    }),
    shortOf,
    lackingEvents,
    ...breakdowns,
    shots: forAndAgainst((own) =>
      matches
        .flatMap(({ shots }) => of(shots, own))
        .map(({ match, cycle, unum, x, y, outcome }) => ({ match, cycle, unum, x, y, outcome })),
    ),
    goals: forAndAgainst((own) =>
      matches
        .flatMap(({ goals }) => of(goals, own))
        .map(({ match, cycle, unum, assist, ownGoal, x, y, move }) => ({
          match,
          cycle,
          unum,
          assist,
          ownGoal,
          x,
          y,
          move: move ? briefOf(move) : null,
        })),
    ),
  };
}
