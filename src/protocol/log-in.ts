import { TouchlineError } from '../support/errors.ts';

/** How one kind of client asks the server for its place. */
export interface LogIn {
  /** Names the client in messages. */
  who: string;
  /** The protocols that it speaks, the one to try first at the front. */
  versions: readonly number[];
  init(version: number): string;
  farewell: string;
  /** What the client must wait for, if this refusal will pass. */
  awaited?(cause: string): string | undefined;
  /** What to do about a refusal that will not. */
  advice(cause: string): string | undefined;
}

/** The server's own pattern, in which `+-_` is a range that takes in digits, capitals and `,./:;<=>?@[\]^`. */
const TEAM_NAME = /^[+-_a-z]{1,15}$/;

/** Version 14 is the first that shows fouls, and no later one shows a coach or a trainer more. */
const COACH_VERSIONS = [19, 18, 17, 16, 15, 14];

const TRAINERS_PORT = "this is the trainer's port; give olcoach_port, 6002 by default";

const COACH_ADVICE = new Map([
  [
    'already_have_coach',
    "the team already has a coach; start it without its own (helios-base's start.sh takes -C)",
  ],
  [
    'connection_failed',
    "the team's coach slot has been used, and the server reopens it only when it is restarted",
  ],
  ['illegal_client_version', 'the server is too old for any protocol version that this coach speaks'],
  [
    'illegal_command_form',
    'the server could not read the log-in; check the team name, and that the port is olcoach_port',
  ],
  [
    'illegal_coachname_or_too_long_coachname',
    'the team name is longer than the 15 characters that the server takes',
  ],
  ['connected_offline_coach_without_coach_mode', TRAINERS_PORT],
  ['already_have_offline_coach', TRAINERS_PORT],
]);

export function checkTeamName(team: string): void {
  if (TEAM_NAME.test(team)) return;
  throw new TouchlineError(
    'usage',
    `"${team}" is no team name: the server takes 1 to 15 letters, digits or signs out of +,-./:;<=>?@[\\]^_`,
  );
}

export function coachLogIn(team: string): LogIn {
  checkTeamName(team);
  return {
    who: 'the coach',
    versions: COACH_VERSIONS,
    init: (version) => `(init ${team} (version ${version}))`,
    farewell: '(bye)',
    awaited: (cause) => (cause === 'no_such_team' ? `a player of ${team} to connect` : undefined),
    advice: (cause) =>
      COACH_ADVICE.get(cause) ?? "check that the port is the server's olcoach_port, 6002 by default",
  };
}

export function trainerLogIn(): LogIn {
  return {
    who: 'the trainer',
    versions: COACH_VERSIONS,
    init: (version) => `(init (version ${version}))`,
    // A trainer has no `bye`, and a server in synch mode waits for him while his eye is on.
    farewell: '(eye off)',
    advice: (cause) =>
      cause === 'connected_offline_coach_without_coach_mode' ? 'start it with server::coach=true' : undefined,
  };
}

/** Version 18 is the first whose sight keeps step with the cycles unasked. */
export function playerLogIn(team: string, goalie = false): LogIn {
  checkTeamName(team);
  return {
    who: `a player of ${team}`,
    versions: [18],
    init: (version) => `(init ${team} (version ${version})${goalie ? ' (goalie)' : ''})`,
    farewell: '(bye)',
    advice: (cause) =>
      cause === 'no_more_player_or_goalie_or_illegal_client_version'
        ? 'it must be version 18 or later, and new, since it gives out each shirt only once'
        : undefined,
  };
}
