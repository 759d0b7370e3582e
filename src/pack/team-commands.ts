// Works out how to start one client of a team, from the user's word or from the team's own scripts.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TouchlineError } from '../support/errors.ts';
import { kindOf } from '../support/path-kind.ts';
import type { TeamConf } from './team-conf.ts';

export interface TeamOptions {
  /** The folder with the team's programs and data. */
  source: string;
  /** As the players give it. Without it, the `teamname` in the team's scripts. */
  team?: string;
  /** One field player's program and arguments, with `{host}`, `{port}` and perhaps `{team}`. */
  player?: string;
  /** Without it, `player` and `-g`. */
  goalie?: string;
  /** Keeps the team's own coach: by this command, or by the team's scripts. */
  ownCoach?: string | boolean;
}

export interface TeamCommands extends Pick<
  TeamConf,
  'team' | 'player' | 'goalie' | 'own_coach' | 'fixed_port'
> {
  /** A script to lay beside the team's own, by the name `ADAPTED_START`. */
  adaptedStart?: string;
}

export const ADAPTED_START = 'start-touchline';

const PLAYER_PORT = 6000;
const COACH_PORT = 6002;

const HELIOS_BASE = {
  files: ['sample_player', 'player.conf', 'formations-dt'],
  player:
    './sample_player --player-config player.conf --config_dir formations-dt -h {host} -p {port} -t {team}',
  coach: './sample_coach --coach-config coach.conf -h {host} -p {coachPort} -t {team}',
};

/** Keeps a script that puts its client in the background from returning before it. */
const AWAIT_CLIENT = '\nstatus=$?\nif [ -n "$!" ]; then wait "$!"; status=$?; fi\nexit $status\n';

const VARIABLES = { host: 'host', port: 'port', coachPort: 'coach_port', team: 'team' };

function refuse(message: string): never {
  throw new TouchlineError('usage', message);
}

/** Byte for byte, since old scripts come in any encoding. */
function scriptAt(path: string): string {
  const text = kindOf(path) === 'file' ? readFileSync(path, 'latin1') : '';
  return text.includes('\0') ? '' : text;
}

function clientCommand(command: string, port: 'port' | 'coachPort'): string {
  if (/[;&|<>\n]/.test(command))
    refuse(`"${command}" must be one program and its arguments; put more in a script`);
  if (!command.includes('{host}') || !command.includes(`{${port}}`))
    refuse(`"${command}" must pass on the server's address, as in "-h {host} -p {${port}}"`);
  const variable = (_: string, name: keyof typeof VARIABLES) => `\${${VARIABLES[name]}}`;
  // Braces are kept only where a letter follows, since team.conf is for reading too.
  return command.replace(/\{(host|port|coachPort|team)\}/g, variable).replace(/\$\{(\w+)\}(?!\w)/g, '$$$1');
}

/** The league's `start HOST DIR NUM` has no word for the port, so a copy takes it from the environment. */
function leagueCommands(script: string): Omit<TeamCommands, 'team'> {
  // As in `port=6000` or `-p 6000`, outside comments.
  const number = (port: number) =>
    new RegExp(`(?<!(?:^|\\s)#.*)(port=|[ "]--?p(?:ort)? +)(["']?)${port}\\2(?![\\w.])`, 'gim');
  const onAnyPort = script
    .replace(number(PLAYER_PORT), '$1${TOUCHLINE_PORT}')
    .replace(number(COACH_PORT), '$1${TOUCHLINE_COACH_PORT}');
  const command = `TOUCHLINE_PORT=$port TOUCHLINE_COACH_PORT=$coach_port ./${ADAPTED_START} $host . $number`;
  return {
    player: command,
    goalie: command,
    own_coach: command,
    fixed_port: number(PLAYER_PORT).test(script) ? '' : String(PLAYER_PORT),
    adaptedStart: onAnyPort + AWAIT_CLIENT,
  };
}

function playerCommands({ source, player, goalie }: TeamOptions, start: string): Omit<TeamCommands, 'team'> {
  if (player === undefined && /\$\{?3\b/.test(start)) return leagueCommands(start);
  const isHeliosBase = player === undefined && HELIOS_BASE.files.every((file) => kindOf(join(source, file)));
  const command =
    (isHeliosBase ? HELIOS_BASE.player : player) ??
    refuse(
      `${source} has no "start HOST DIR NUM" script and is not helios-base, so give one player's command as --player`,
    );
  return {
    player: clientCommand(command, 'port'),
    goalie: clientCommand(goalie ?? `${command} -g`, 'port'),
    own_coach: isHeliosBase ? clientCommand(HELIOS_BASE.coach, 'coachPort') : '',
    fixed_port: '',
  };
}

export function teamCommands(options: TeamOptions): TeamCommands {
  const { source, ownCoach } = options;
  if (options.goalie !== undefined && options.player === undefined) refuse('--goalie needs --player');
  const [start, startAll] = ['start', 'start.sh'].map((file) => scriptAt(join(source, file)));
  const commands = playerCommands(options, start);
  const team =
    options.team ??
    /^\s*team_?name=["']?([^"'\s;$]+)/im.exec(`${start}\n${startAll}`)?.[1] ??
    refuse(`no script in ${source} sets teamname, so give -t NAME`);
  if (ownCoach === true && !commands.own_coach)
    refuse("with --player, --own-coach needs the coach's command");
  const coach =
    typeof ownCoach === 'string' ? clientCommand(ownCoach, 'coachPort') : ownCoach && commands.own_coach;
  return { ...commands, team, own_coach: coach || '' };
}
