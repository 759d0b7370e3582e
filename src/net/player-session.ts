import { type MatchSenses, ReceivedSenses } from '../player/received-senses.ts';
import { commandText } from '../protocol/player-commands.ts';
import type { Player } from '../soccer/senses.ts';

/** In real time there is no `think`: a player acts on its sight, or this long after `sense_body` without one. */
const SIGHT_WAIT_MS = 30;

/** The server's datagrams in, a player's commands out. It has no socket, so a client and the relay both use it. */
export class PlayerSession {
  readonly senses: ReceivedSenses;
  private waiting: NodeJS.Timeout | undefined;

  /** In real time, `onDue` is called once a cycle, when it is time to `act`. */
  constructor(
    team: string,
    private readonly player: Player<MatchSenses>,
    private readonly onDue: () => void,
    goalie = false,
  ) {
    this.senses = new ReceivedSenses(team, goalie);
  }

  /** Call with what `senses.take` made of each datagram, in the cycles in which the player is to act. */
  schedule(kind: ReturnType<ReceivedSenses['take']>): void {
    if (this.senses.physics.synch_mode) return;
    if (kind === 'sense_body') {
      this.stop();
      this.waiting = setTimeout(this.due, SIGHT_WAIT_MS);
    } else if (kind === 'see' && this.waiting) {
      this.due();
    }
  }

  /** This cycle's commands, as one datagram. */
  act(): string {
    // A player who joins in mid-cycle can be asked to think before it has felt anything.
    if (!this.senses.hasBody) return '';
    const text = commandText(this.player.act(this.senses));
    this.senses.clearHeard();
    return text;
  }

  stop(): void {
    clearTimeout(this.waiting);
    this.waiting = undefined;
  }

  private readonly due = (): void => {
    this.stop();
    this.onDue();
  };
}
