import { lackingRecords, type Profile } from '../../scouting/evidence.ts';
import { loadProfiles } from '../../store/profile-folder.ts';
import { TouchlineError } from '../../support/errors.ts';
import { kindOf } from '../../support/path-kind.ts';
import { didYouMean } from '../../support/spelling.ts';
import { FEWEST } from './findings.ts';

const MOST_NAMED = 10;

/** The teams with only their matches against some opponents. A team that never met them is left out. */
export function onlyAgainst(
  teams: readonly Profile[],
  opponents: readonly string[],
  onNote: (note: string) => void,
): Profile[] {
  const all = teams.flatMap(({ matches }) => matches);
  const met = [...new Set(all.flatMap(({ record }) => record?.opponent ?? []))];
  const unknown = lackingRecords(all).length;
  if (unknown > 0)
    onNote(
      `the opponent is not stored for ${unknown} of ${all.length} matches, which are left out; "profile build" on their logs adds it`,
    );
  const stranger = opponents.find((opponent) => !met.includes(opponent));
  if (stranger !== undefined)
    throw new TouchlineError('input', `no match against "${stranger}"${didYouMean(stranger, met)}`);
  const chosen = teams.map(({ name, matches }) => ({
    name,
    matches: matches.filter(({ record }) => opponents.some((opponent) => opponent === record?.opponent)),
  }));
  const without = chosen.filter(({ matches }) => matches.length === 0).map(({ name }) => name);
  if (without.length > 0)
    onNote(
      `left out, with no match against ${opponents.join(' or ')}: ${without.length > MOST_NAMED ? `${without.length} teams` : without.join(', ')}`,
    );
  return chosen.filter(({ matches }) => matches.length > 0);
}

/** The profiles that some teams' findings can be set against. A bad one only leaves the archive smaller. */
export function storedArchive(
  folder: string,
  teams: readonly Profile[],
  onNote: (note: string) => void,
): Profile[] {
  const wanted = teams.some(({ matches }) => matches.filter(({ record }) => record).length >= FEWEST.matches);
  if (!wanted || kindOf(folder) !== 'folder') return [];
  return loadProfiles(folder, ({ message }) => onNote(`left out of the comparison: ${message}`));
}
