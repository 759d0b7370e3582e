import { Option, type Command } from 'commander';
import type { Team } from '../../../penalty/spot/players/squad.ts';
import type { Venue } from '../../../penalty/spot/runs/venue.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { integerBetween } from '../../options.ts';

export interface VenueFlags extends Omit<Venue, 'external' | 'signal' | 'onNote' | 'onProgress'> {
  external?: Team | 'both';
}

export const parsePort = integerBetween(1, 65533);
export const parseSeed = integerBetween(0, 2 ** 31 - 1e6);

/** The options that say where episodes are played. */
export function addVenueOptions(command: Command): Command {
  return command
    .addOption(
      new Option('--server <kind>', 'the simulator, an rcssserver of its own, or one that is running')
        .choices(['embedded', 'real', 'attach'])
        .default('embedded'),
    )
    .option('--fullstate', 'give the players the true state in place of noisy senses')
    .option('--rcssserver <path>', "the server's program (default: $RCSSSERVER, then PATH)")
    .option('-h, --host <host>', 'the server to attach to (default: 127.0.0.1)')
    .option('-p, --port <port>', "the players' port (default: any free one; 6000 to attach)", parsePort)
    .option('--trainer-port <port>', "the attached server's coach_port (default: the next port)", parsePort)
    .option('--real-time', 'run our own server at ten cycles a second, to watch it')
    .addOption(
      new Option('--external <part>', 'wait for other processes to play this part').choices([
        'kickers',
        'goalie',
        'both',
      ]),
    );
}

/** An option that the chosen server would ignore is a mistake. */
export function venueOf(flags: VenueFlags): Venue {
  const { server = 'embedded', fullstate, rcssserver, host, port, trainerPort, realTime, external } = flags;
  const uses: [string, unknown, string[]][] = [
    ['--fullstate', fullstate, ['embedded', 'real']],
    ['--rcssserver', rcssserver, ['real']],
    ['--host', host, ['attach']],
    ['--port', port, ['real', 'attach']],
    ['--trainer-port', trainerPort, ['attach']],
    ['--real-time', realTime, ['real']],
    ['--external', external, ['real', 'attach']],
  ];
  for (const [flag, value, servers] of uses) {
    if (value !== undefined && !servers.includes(server)) {
      throw new TouchlineError('usage', `${flag} needs --server ${servers.join(' or ')}`);
    }
  }
  const teams: Team[] = external === 'both' ? ['kickers', 'goalie'] : external ? [external] : [];
  return { server, fullstate, rcssserver, host, port, trainerPort, realTime, external: teams };
}
