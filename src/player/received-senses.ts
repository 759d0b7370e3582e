import type { Side } from '../soccer/side.ts';
import { Scanner } from '../protocol/scanner.ts';
import { namedValues, parseSexp } from '../protocol/sexp.ts';
import {
  serverParamFrom,
  playerTypeFrom,
  type PlayerType,
  type ServerParam,
} from '../soccer/server-param.ts';
import { SeenLandmarks, type BodySense, type FullState, type Senses, type Sight } from '../soccer/senses.ts';
import { readBodySense, readFullState, readSight } from '../protocol/player-messages.ts';

/** A player's senses on a real server, with what it tells him of the rules and of his team. */
export interface MatchSenses extends Senses {
  readonly physics: ServerParam;
  readonly goalie: boolean;
  /** His team's, by shirt. Type 0 is left out, since a player who joins later is not told of it. */
  readonly teamTypes: ReadonlyMap<number, PlayerType>;
}

/** Gathers a player's datagrams. The frequent ones stay bytes until the player reads them. */
export class ReceivedSenses implements MatchSenses {
  side: Side = 'l';
  unum = 0;
  physics = serverParamFrom();
  type = playerTypeFrom();
  /** No message tells a server's version, so this holds until a command is refused. */
  strides = true;
  time = 0;
  calls: string[] = [];
  trainerSaid: string | null = null;
  readonly teamTypes = new Map<number, PlayerType>();
  /** Whether each sight comes at the start of a cycle, as it does unasked from protocol 18 on. */
  seesInStep = false;
  private readonly types = new Map<number, PlayerType>();
  private readonly landmarks = new SeenLandmarks();
  private bodyBytes: Buffer | null = null;
  private sightBytes: Buffer | null = null;
  private fullstateBytes: Buffer | null = null;

  constructor(
    private readonly team: string,
    public goalie = false,
  ) {}

  get hasBody(): boolean {
    return this.bodyBytes !== null;
  }

  get body(): BodySense {
    return readBodySense(this.bodyBytes ?? Buffer.alloc(0));
  }

  get sight(): Sight | null {
    return this.sightBytes && readSight(this.sightBytes, this.team, this.side, this.landmarks);
  }

  get fullstate(): FullState | null {
    return this.fullstateBytes && readFullState(this.fullstateBytes);
  }

  /** Takes one datagram, and names it if it bears on when to act. */
  take(datagram: Buffer): 'think' | 'sense_body' | 'see' | null {
    const scanner = new Scanner(datagram);
    scanner.open();
    if (scanner.accept('think')) return 'think';
    if (scanner.accept('sense_body ')) {
      this.time = scanner.number();
      this.bodyBytes = datagram;
      this.sightBytes = this.fullstateBytes = null;
      return 'sense_body';
    }
    if (scanner.accept('see ')) {
      this.sightBytes = datagram;
      return 'see';
    }
    if (scanner.accept('fullstate ')) this.fullstateBytes = datagram;
    else if (scanner.accept('hear ')) this.hear(scanner);
    else this.takeRare(datagram);
    return null;
  }

  /** After the player has acted. */
  clearHeard(): void {
    if (this.calls.length > 0) this.calls = [];
    this.trainerSaid = null;
  }

  private hear(scanner: Scanner): void {
    scanner.number();
    if (scanner.accept('referee ')) this.calls.push(scanner.word());
    else if (scanner.accept('coach ')) this.trainerSaid = scanner.word();
  }

  private takeRare(datagram: Buffer): void {
    const message = parseSexp(datagram.toString());
    const [head, first, second, third] = message;
    if (head === 'init' && (first === 'l' || first === 'r')) {
      this.side = first;
      this.unum = Number(second) || 0;
      if (typeof third === 'string') this.calls.push(third);
    } else if (head === 'server_param') {
      this.physics = serverParamFrom(namedValues(message));
    } else if (head === 'player_type') {
      const values = namedValues(message);
      const type = playerTypeFrom(values);
      this.types.set(Number(values.id), type);
      if (values.id === 0) this.type = type;
    } else if (head === 'change_player_type' && third === 'goalie') {
      if (first === this.side) this.goalie = Number(second) === this.unum;
    } else if (head === 'change_player_type') {
      // An opponent's change comes without the type.
      const type = this.types.get(Number(second));
      if (second === '0') this.teamTypes.delete(Number(first));
      else if (type) this.teamTypes.set(Number(first), type);
      if (type && Number(first) === this.unum) this.type = type;
    } else if (head === 'error' && first === 'illegal_command_form') {
      this.strides = false;
    } else if (head === 'ok' && first === 'synch_see') {
      this.seesInStep = true;
    }
  }
}
