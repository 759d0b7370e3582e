import { once } from 'node:events';
import { Argument, type Command } from 'commander';
import { SilentServerError } from '../../../net/connection.ts';
import { joinTeams } from '../../../penalty/spot/real/join-team.ts';
import type { Team } from '../../../penalty/spot/players/squad.ts';
import { interruptSignal } from '../../interrupt.ts';
import { printNote } from '../../output.ts';
import { parsePort } from './server-options.ts';

export function define(command: Command): void {
  command
    .addArgument(new Argument('<part>', 'the part to play').choices(['kickers', 'goalie']))
    .option('-h, --host <host>', "the server's host", '127.0.0.1')
    .option('-p, --port <port>', "the players' port", parsePort, 6000)
    .action(play);
}

async function play(part: Team, endpoint: { host: string; port: number }): Promise<void> {
  const signal = interruptSignal();
  const clients = await joinTeams(endpoint, [part], signal);
  printNote(`joined as the ${part}; playing until the server ends`);
  const failure = await Promise.race([
    ...clients.map(({ ended }) => ended),
    once(signal, 'abort').then(() => null),
  ]);
  await Promise.all(clients.map((client) => client.close()));
  // A server says no farewell, so its silence is the ordinary end.
  if (failure instanceof SilentServerError) printNote(failure.message);
  else if (failure) throw failure;
}
