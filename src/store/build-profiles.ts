import { SIDES, type Side } from '../soccer/side.ts';
import { sidesNamed } from '../logs/teams.ts';
import {
  byText,
  distinctMatches,
  kickCount,
  type MatchEvidence,
  type Profile,
} from '../scouting/evidence.ts';
import type { AnalysedLog } from './analyse-log.ts';

export interface Selection {
  /** Names, `l` or `r`. Without it, every team met whose name was not hidden. */
  teams?: readonly string[];
  /** The profile that a team's matches go to, if not the one of its own name. */
  rename?: (team: string) => string;
  /** Told of each team that is left out of a log, and why. */
  onLeftOut?: (log: AnalysedLog, side: Side, cause: 'hidden' | 'no sequences') => void;
}

/** Groups analysed logs into profiles, each match once. A team that never had the ball adds nothing. */
export function profilesFrom(
  logs: readonly AnalysedLog[],
  { teams, rename, onLeftOut }: Selection = {},
): Profile[] {
  const byName = new Map<string, MatchEvidence[]>();
  for (const log of logs) {
    const { names, hidden, evidence } = log;
    if (!teams) for (const side of hidden) onLeftOut?.(log, side, 'hidden');
    const named = SIDES.filter((side) => !hidden.includes(side));
    for (const side of teams ? new Set(teams.flatMap((team) => sidesNamed(names, team))) : named) {
      const team = names[side];
      if (team === undefined) continue;
      if (kickCount([evidence[side]]) === 0) {
        onLeftOut?.(log, side, 'no sequences');
        continue;
      }
      const name = rename?.(team) ?? team;
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)!.push(evidence[side]);
    }
  }
  return [...byName]
    .map(([name, matches]) => ({ name, matches: distinctMatches(matches) }))
    .sort((a, b) => byText(a.name, b.name));
}

/** The names of the teams in some logs, in order. */
export function teamsIn(logs: readonly AnalysedLog[]): string[] {
  return [...new Set(logs.flatMap(({ names }) => SIDES.flatMap((side) => names[side] ?? [])))].sort();
}

/** A `rename` that maps each name to the first name of its group. Groups that share a name are one. */
export function firstOfGroup(groups: readonly string[][]): (team: string) => string {
  const heads = new Map<string, string>();
  const headOf = (team: string): string => (heads.has(team) ? headOf(heads.get(team)!) : team);
  for (const [first, ...others] of groups) {
    for (const other of others) if (headOf(other) !== headOf(first)) heads.set(headOf(other), headOf(first));
  }
  return headOf;
}
