import type { Player } from '../soccer/senses.ts';
import { commandText } from '../protocol/player-commands.ts';
import { Connection, type Endpoint } from './connection.ts';
import { ReceivedSenses } from '../player/received-senses.ts';

export interface PlayerClientOptions extends Endpoint {
  team: string;
  goalie?: boolean;
  player: Player;
  signal?: AbortSignal;
}

/** In real time there is no `think`: a player acts on its sight, or this long after `sense_body` without one. */
const SIGHT_WAIT_MS = 30;

/** Runs a player on a real server, in synch mode or in real time. */
export class PlayerClient {
  readonly senses: ReceivedSenses;
  private readonly connection: Connection;
  private waiting: NodeJS.Timeout | undefined;

  private constructor(private readonly options: PlayerClientOptions) {
    this.senses = new ReceivedSenses(options.team);
    this.connection = new Connection(options, (datagram) => this.receive(datagram));
  }

  /** Resolves once the server has given the player a shirt, so joining in turn gives the numbers in order. */
  static async join(options: PlayerClientOptions): Promise<PlayerClient> {
    const client = new PlayerClient(options);
    const init = `(init ${options.team} (version 18)${options.goalie ? ' (goalie)' : ''})`;
    await client.connection.logIn(init, `a player of ${options.team}`, options.signal);
    return client;
  }

  /** Resolves with the failure (a silent server, an error in the player), or with null after `close`. */
  get ended(): Promise<Error | null> {
    return this.connection.ended;
  }

  async close(): Promise<void> {
    clearTimeout(this.waiting);
    this.connection.send('(bye)');
    await this.connection.close();
  }

  private receive(datagram: Buffer): void {
    const kind = this.senses.take(datagram);
    if (kind === 'think') return this.act('(done)');
    if (kind === null || this.senses.serverParameters.synch_mode === 1) return;
    if (kind === 'sense_body') {
      clearTimeout(this.waiting);
      this.waiting = setTimeout(() => this.connection.guard((ending) => this.act(ending), ''), SIGHT_WAIT_MS);
    } else if (this.waiting) {
      this.act('');
    }
  }

  private act(ending: string): void {
    clearTimeout(this.waiting);
    this.waiting = undefined;
    let text = ending;
    // A player who joins in mid-cycle can be asked to think before it has felt anything.
    if (this.senses.hasBody) {
      text = commandText(this.options.player.act(this.senses)) + ending;
      this.senses.clearHeard();
    }
    if (text) this.connection.send(text);
  }
}
