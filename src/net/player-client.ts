import type { MatchSenses, ReceivedSenses } from '../player/received-senses.ts';
import { playerLogIn } from '../protocol/log-in.ts';
import { commandText } from '../protocol/player-commands.ts';
import type { Command } from '../soccer/command.ts';
import type { Player } from '../soccer/senses.ts';
import { Connection } from './connection.ts';
import { PlayerSession } from './player-session.ts';
import type { Endpoint } from './udp-link.ts';

export interface PlayerClientOptions extends Endpoint {
  team: string;
  goalie?: boolean;
  player: Player<MatchSenses>;
  /** In synch mode, asked after each turn. If true, its commands are dropped, and the server waits for `answer`. */
  holds?: () => boolean;
  signal?: AbortSignal;
}

/** Runs a player on a real server, in synch mode or in real time. */
export class PlayerClient {
  readonly senses: ReceivedSenses;
  /** Resolves with the failure (a silent server, an error in the player), or with null after `close`. */
  readonly ended: Promise<Error | null>;
  private readonly connection: Connection;

  private constructor({ host, port, team, goalie, player, holds }: PlayerClientOptions) {
    const actNow = (): void => {
      const commands = session.act();
      if (commands) this.connection.send(commands);
    };
    const session = new PlayerSession(team, player, () => this.connection.guard(actNow, undefined), goalie);
    this.senses = session.senses;
    this.connection = new Connection({
      host,
      port,
      logIn: playerLogIn(team, goalie),
      onDatagram: (datagram) => session.schedule(session.senses.take(datagram)),
      onThink() {
        const commands = session.act();
        return holds?.() ? null : commands;
      },
    });
    this.ended = this.connection.ended.finally(() => session.stop());
  }

  /** Resolves once the server has given the player a shirt, so joining in turn gives the numbers in order. */
  static async join(options: PlayerClientOptions): Promise<PlayerClient> {
    const client = new PlayerClient(options);
    await client.connection.open(options.signal);
    return client;
  }

  answer(command: Command): void {
    this.connection.send(`${commandText(command)}(done)`);
  }

  close(): Promise<void> {
    return this.connection.close();
  }
}
