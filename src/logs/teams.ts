import { SIDES, type Side } from '../soccer/side.ts';
import { fileError } from '../support/errors.ts';

type Names = Partial<Record<Side, string>>;

/** The sides that `l`, `r` or a team's name stands for. Letter case matters only where it tells two teams apart. */
export function sidesNamed(names: Names, team: string): Side[] {
  const exact = SIDES.filter((side) => team === side || team === names[side]);
  return exact.length > 0
    ? exact
    : SIDES.filter((side) => [side, names[side]?.toLowerCase()].includes(team.toLowerCase()));
}

/** The one side that `l`, `r` or a name stands for in the log at `path`. */
export function sideOfTeam(path: string, names: Names, team: string): Side {
  const sides = sidesNamed(names, team);
  if (sides.length === 1) return sides[0];
  if (sides.length === 2) throw fileError(path, `"${team}" could be either team; say l or r`);
  const present = SIDES.filter((side) => names[side]).map((side) => `${names[side]} (${side})`);
  throw fileError(path, `no team named "${team}"; it has ${present.join(' and ') || 'no team'}`);
}
