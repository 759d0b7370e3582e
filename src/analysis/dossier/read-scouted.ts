import type { Profile } from '../../scouting/evidence.ts';
import { analyseLogs } from '../../store/analyse-logs.ts';
import { profilesFrom } from '../../store/build-profiles.ts';
import { TouchlineError } from '../../support/errors.ts';
import { readTeams, type OperandOptions } from '../operands.ts';
import { playOf, shortcomingOf, type TeamPlay } from '../team-play.ts';
import { onlyAgainst, storedArchive } from './selection.ts';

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
