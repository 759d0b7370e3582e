import { lackingRecords, type Profile } from '../../scouting/evidence.ts';
import { analyseLogs } from '../../store/analyse-logs.ts';
import { profilesFrom } from '../../store/build-profiles.ts';
import { loadProfiles } from '../../store/profile-folder.ts';
import { TouchlineError } from '../../support/errors.ts';
import { kindOf } from '../../support/path-kind.ts';
import { didYouMean } from '../../support/spelling.ts';
import { readTeams, type OperandOptions } from '../operands.ts';
import { playOf, shortcomingOf, type TeamPlay } from '../team-play.ts';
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

/** The teams that operands stand for, and the archive around them: the profiles, and every team in the logs read. */
export async function readScouted(
  operands: readonly string[],
  against: readonly string[] | undefined,
  options: OperandOptions,
): Promise<{ teams: TeamPlay[]; archive: Profile[] }> {
  const { profiles, readLogs = analyseLogs, onNote = () => undefined } = options;
  const logged: Profile[] = [];
  const given = await readTeams(operands, 1, {
    ...options,
    readLogs: async (paths) => {
      const logs = await readLogs(paths);
      logged.push(...profilesFrom(logs));
      return logs;
    },
  });
  const teams = against ? onlyAgainst(given, against, onNote).map(playOf) : given;
  const barren = teams.find(shortcomingOf);
  if (barren) throw new TouchlineError('input', `in those matches ${barren.name} ${shortcomingOf(barren)}`);
  const stored = operands.length > 0 ? storedArchive(profiles, teams, onNote) : [];
  return { teams, archive: [...stored, ...logged, ...given] };
}
