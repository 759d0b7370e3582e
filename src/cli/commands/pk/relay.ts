import { setFlagsFromString } from 'node:v8';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { Endpoint } from '../../../net/udp-link.ts';
import { brainsOf, shootoutPolicy } from '../../../penalty/shootout/policy.ts';
import { checkRelay, relayTeam } from '../../../penalty/shootout/real/relay-team.ts';
import { type Part, PARTS } from '../../../penalty/shootout/real/team-member.ts';
import { messageOf } from '../../../support/errors.ts';
import { interruptSignal } from '../../interrupt.ts';
import { integerBetween } from '../../options.ts';
import { outliveOutput, printNote } from '../../output.ts';

interface Options extends Endpoint {
  coachPort?: number;
  listen?: Endpoint;
  take: Part;
  policy?: string;
  check?: boolean;
}

const parsePort = integerBetween(1, 65_533);

function parseListen(text: string): Endpoint {
  const [, host, port] = /^(127(?:\.\d{1,3}){3}):(\d+)$/.exec(text) ?? [];
  if (!host)
    throw new InvalidArgumentError('It must be a loopback address and a port, such as 127.0.0.2:6000.');
  return { host, port: parsePort(port) };
}

export function define(command: Command): void {
  command
    .argument(
      '[command...]',
      "one player's program or a team's script; {host}, {port} and {coachPort} become the relay's",
    )
    .option('-h, --host <host>', "the server's host", 'localhost')
    .option('-p, --port <port>', "the server's port for players", parsePort, 6000)
    .option(
      '-P, --coach-port <port>',
      "the server's olcoach_port (default: two after the players')",
      integerBetween(1, 65_535),
    )
    .option('--listen <host:port>', 'where a program with a fixed port finds the relay', parseListen)
    .addOption(new Option('--take <part>', 'what our players take over').choices(PARTS).default('both'))
    .option('--policy <policy>', 'a trained shoot-out policy, or "scripted" (default: the shipped policy)')
    .option('--check', 'only make sure that the relay could start')
    .passThroughOptions()
    .action(relay);
}

async function relay(command: string[], options: Options, parser: Command): Promise<void> {
  if (command.length === 0 && !options.check) parser.error("error: missing required argument 'command'");
  // A team runs eleven of these, nearly idle. The optimising compiler and a growing heap would add 10 MB to each.
  setFlagsFromString('--no-opt');
  setFlagsFromString('--semi-space-growth-factor=1');
  const brains = brainsOf(shootoutPolicy(options.policy));
  if (options.check) return checkRelay({ ...options, brains });
  // The player leaves the pitch with this process, so nothing unforeseen may end it.
  outliveOutput(() => undefined);
  process.on('SIGHUP', () => undefined);
  process.on('uncaughtException', (error) => printNote(`carrying on after: ${messageOf(error)}`));
  const signal = interruptSignal(['SIGINT', 'SIGTERM']);
  process.exitCode = await relayTeam({ ...options, command, brains, signal, onWarning: printNote });
}
