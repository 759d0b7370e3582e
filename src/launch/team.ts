import { TouchlineError } from '../support/errors.ts';
import { packageFile } from '../support/package-files.ts';
import { shellWord } from '../support/shell-word.ts';
import type { ServerAddress } from './ports.ts';
import { ProcessGroup, type GroupOptions } from './process-group.ts';

/** A team that is not told the port would join whatever server runs on the default one. */
export function checkTeamCommand(command: string): void {
  if (command.includes('{port}')) return;
  throw new TouchlineError(
    'usage',
    `the team command "${command}" must pass on the server's port, as in "./start.sh -p {port}"`,
  );
}

/** Puts the server's address in place of `{host}`, `{port}` and `{coachPort}`. */
export function fillAddress(command: string, server: ServerAddress): string {
  return command.replace(/\{(host|port|coachPort)\}/g, (_, name: keyof ServerAddress) =>
    String(server[name]),
  );
}

/** Runs a shell command that starts a team. */
export function startTeam(command: string, server: ServerAddress, options: GroupOptions): ProcessGroup {
  checkTeamCommand(command);
  return new ProcessGroup('/bin/sh', ['-c', fillAddress(command, server)], options);
}

/** An empty pair of quotes after each brace keeps `fillAddress` out of the word. */
const literal = (word: string): string => shellWord(word).replaceAll('{', "{''");

/** A team command that runs one of Touchline's own `pk` commands against the server. */
export function pkCommand(name: string, words: string[]): string {
  const program = [process.execPath, packageFile('dist/touchline.js')].map(literal).join(' ');
  return `exec ${program} pk ${name} -h {host} -p {port} ${words.map(literal).join(' ')}`;
}
