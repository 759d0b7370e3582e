// team.conf: the shell variables by which a packed folder's `start` knows its team.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { shellWord } from '../support/shell-word.ts';
import { fileError } from '../support/errors.ts';
import { kindOf } from '../support/path-kind.ts';

export const TEAM_CONF = 'team.conf';
const HEADING =
  '# Written by touchline pack, format 1. After a change, run touchline pack --check on this folder.';

const MEANINGS = {
  team: 'The name, as the players give it. TEAM in the environment overrides it.',
  team_folder:
    'Where the three commands run. In them, $host, $port, $coach_port, $team and $number are filled in.',
  player: 'Clients 2 to 11.',
  goalie: 'Client 1.',
  own_coach: "Client 12. If it is empty, Touchline's coach plays.",
  take: 'What the relays take over in a shoot-out: goalie, kickers or both. If it is empty, there is no relay.',
  policy: "The relays' policy: a file in this folder, or scripted.",
  fixed_port: 'The only port that the commands can reach, if they ignore $port.',
};

export type TeamConf = Record<keyof typeof MEANINGS, string>;

const NAMES = Object.keys(MEANINGS) as (keyof TeamConf)[];

export function teamConfText(conf: TeamConf): string {
  return [
    `${HEADING}\n`,
    ...NAMES.map((name) => `# ${MEANINGS[name]}\n${name}=${shellWord(conf[name])}\n`),
  ].join('\n');
}

export function isPacked(folder: string): boolean {
  return [TEAM_CONF, 'start', 'kill'].every((file) => kindOf(join(folder, file)) === 'file');
}

/** By the shell, as `start` reads it. */
export function readTeamConf(folder: string): TeamConf {
  if (!isPacked(folder))
    throw fileError(folder, `not a packed folder: it needs ${TEAM_CONF}, start and kill`);
  const script = `. ./${TEAM_CONF} >&2 && printf '%s\\0' ${NAMES.map((name) => `"$${name}"`).join(' ')}`;
  try {
    const values = execFileSync('/bin/sh', ['-c', script], { cwd: folder, env: {}, stdio: 'pipe' })
      .toString()
      .split('\0');
    return Object.fromEntries(NAMES.map((name, index) => [name, values[index]])) as TeamConf;
  } catch (error) {
    throw fileError(join(folder, TEAM_CONF), String((error as { stderr: unknown }).stderr).trim());
  }
}
