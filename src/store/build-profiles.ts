import { SIDES } from '../soccer/side.ts';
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
}

/** Groups analysed logs into profiles, each match once. A team that never had the ball adds nothing. */
export function profilesFrom(logs: readonly AnalysedLog[], { teams, rename }: Selection = {}): Profile[] {
  const byName = new Map<string, MatchEvidence[]>();
  for (const { names, hidden, evidence } of logs) {
    const named = SIDES.filter((side) => !hidden.includes(side));
    for (const side of teams ? new Set(teams.flatMap((team) => sidesNamed(names, team))) : named) {
      const team = names[side];
      if (team === undefined || kickCount([evidence[side]]) === 0) continue;
      const name = rename?.(team) ?? team;
      if (!byName.has(name)) byName.set(name, []);
      byName.get(name)!.push(evidence[side]);
    }
  }
  return [...byName]
    .map(([name, matches]) => ({ name, matches: distinctMatches(matches) }))
    .sort((a, b) => byText(a.name, b.name));
}
