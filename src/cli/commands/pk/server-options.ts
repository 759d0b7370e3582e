import { Option, type Command } from 'commander';
import { integerBetween } from '../../options.ts';
import { addWatchOptions } from '../../watch-option.ts';

export const parsePort = integerBetween(1, 65533);
export const parseSeed = integerBetween(0, 2 ** 31 - 1e6);

/** The options that say where episodes are played. */
export function addServerOptions(command: Command): Command {
  return addWatchOptions(
    command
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
      ),
  );
}
