import { TouchlineError } from '../support/errors.ts';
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

/** Runs a shell command that starts a team, with `{host}`, `{port}` and `{coachPort}` filled in. */
export function startTeam(command: string, server: ServerAddress, options: GroupOptions): ProcessGroup {
  checkTeamCommand(command);
  const filled = command.replace(/\{(host|port|coachPort)\}/g, (_, name: keyof ServerAddress) =>
    String(server[name]),
  );
  return new ProcessGroup('/bin/sh', ['-c', filled], options);
}
