import { setTimeout as sleep } from 'node:timers/promises';
import { addressFrom, freePorts, type ServerAddress } from '../../../launch/ports.ts';
import { ProcessGroup } from '../../../launch/process-group.ts';
import { checkTeamCommand, fillAddress } from '../../../launch/team.ts';
import { Relay } from '../../../net/relay/relay.ts';
import type { Endpoint } from '../../../net/udp-link.ts';
import { TouchlineError } from '../../../support/errors.ts';
import { onceEach } from '../../../support/once-each.ts';
import type { Brains } from '../policy.ts';
import { type Part, TeamMember } from './team-member.ts';

export interface RelayTeamOptions extends Endpoint {
  /** The server's `olcoach_port`. The default is two after `port`. */
  coachPort?: number;
  /** One player's program or a whole team's script, word by word. `{host}`, `{port}` and `{coachPort}` become the relay's. */
  command: string[];
  /** Where the program expects the server, if it cannot be told. The default is any free port on loopback. */
  listen?: Endpoint;
  take?: Part;
  brains: Brains;
  /** Aborting it ends the program. */
  signal?: AbortSignal;
  onWarning?: (message: string) => void;
}

/** A script may leave its players to connect after it has exited. */
const STRAGGLERS_MS = 2000;

async function openRelays(
  options: Omit<RelayTeamOptions, 'command'>,
  triesLeft = 5,
): Promise<{ address: ServerAddress; relays: Relay[] }> {
  const { host, port, coachPort = port + 2, listen, brains, take } = options;
  const address = listen ? addressFrom(listen.host, listen.port) : await freePorts();
  const once = onceEach(options.onWarning);
  const warn = (message: string): void => once(message, message);
  const substitute = () => new TeamMember(brains, take);
  const relays: Relay[] = [];
  try {
    relays.push(await Relay.open({ server: { host, port }, listen: address, substitute, warn }));
    relays.push(
      await Relay.open({
        server: { host, port: coachPort },
        listen: { ...address, port: address.coachPort },
        warn,
      }),
    );
    return { address, relays };
  } catch (error) {
    await relays[0]?.close();
    // A team's other relays are looking for free ports at the same moment.
    if (listen || triesLeft === 0) throw error;
    return openRelays(options, triesLeft - 1);
  }
}

/** Fails if the relay could not start. */
export async function checkRelay(options: Omit<RelayTeamOptions, 'command'>): Promise<void> {
  for (const relay of (await openRelays(options)).relays) await relay.close();
}

/** Runs a team's program behind the relay for as long as any of its clients is on the server. Gives its exit status. */
export async function relayTeam(options: RelayTeamOptions): Promise<number> {
  const { command, listen, signal = new AbortController().signal } = options;
  if (!listen) checkTeamCommand(command.join(' '));
  const { address, relays } = await openRelays(options);
  let group: ProcessGroup | undefined;
  try {
    const [program, ...words] = command.map((word) => fillAddress(word, address));
    group = new ProcessGroup(program, words, { label: `"${program}"`, sharesOutput: true, signal });
    const { status, message, started } = await group.ended;
    if (!started) throw new TouchlineError('server', message);
    if (!signal.aborted && !relays.some(({ used }) => used)) await sleep(STRAGGLERS_MS);
    await Promise.all(relays.map((relay) => relay.idle(signal)));
    return status;
  } finally {
    await group?.stop();
    await Promise.all(relays.map((relay) => relay.close()));
  }
}
