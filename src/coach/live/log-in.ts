import { TouchlineError } from '../../support/errors.ts';
import { explainInitError } from './init-errors.ts';

/** Version 14 is the first that shows fouls, and no later one shows a coach more. */
const VERSIONS = { newest: 19, oldest: 14 };

const TEAM_NAME = /^[\w+-]{1,15}$/;

export function checkTeamName(team: string): void {
  if (TEAM_NAME.test(team)) return;
  throw new TouchlineError(
    'usage',
    `"${team}" is no team name: the server takes 1 to 15 letters, digits, +, - or _`,
  );
}

/** What is still to be asked of the server before the coach can work. Any of it may be lost, so it is asked again. */
export class LogIn {
  private version = VERSIONS.newest;
  private serverAnswered = false;
  eyeIsOn = false;

  constructor(private readonly team: string) {
    checkTeamName(team);
  }

  /** What the coach is waiting for, while it has not joined. */
  get awaited(): string {
    return this.serverAnswered ? `a player of ${this.team} to connect` : 'the server to answer';
  }

  get init(): string {
    return `(init ${this.team} (version ${this.version}))`;
  }

  requests(joined: boolean, sideKnown: boolean): string[] {
    if (!joined) return [this.init];
    return [...(this.eyeIsOn ? [] : ['(eye on)']), ...(sideKnown ? [] : ['(team_names)'])];
  }

  /** Throws, unless asking again can help. */
  refused(cause: string): void {
    this.serverAnswered = true;
    if (cause === 'no_such_team') return;
    if (cause === 'illegal_client_version' && --this.version >= VERSIONS.oldest) return;
    throw new TouchlineError('server', explainInitError(cause));
  }
}
