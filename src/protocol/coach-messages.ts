import { checkFrame } from '../soccer/check-frame.ts';
import type { Frame, Motion, Observation, SeenPlayer } from '../soccer/observation.ts';
import { otherSide, type Side } from '../soccer/side.ts';
import { Scanner } from './scanner.ts';
import { namedValues, parseSexp, type Sexp } from './sexp.ts';

export type CoachMessage =
  | Observation
  | { kind: 'init'; side: Side }
  /** One of our own players has declared that he understands CLang, without which he hears no coach. */
  | { kind: 'clang'; unum: number }
  | { kind: 'think' | 'ignored' | 'unknown' }
  | { kind: 'ok' | 'error' | 'warning'; words: string[] };

const PARAMETER_KINDS = {
  server_param: 'server-param',
  player_param: 'player-param',
  player_type: 'player-type',
} as const;

/** The observation in a parameter record, which logs and the wire spell alike. */
export function parameterObservation(
  name: string,
  values: Record<string, number | string>,
): Observation | undefined {
  if (!Object.hasOwn(PARAMETER_KINDS, name)) return undefined;
  return { kind: PARAMETER_KINDS[name as keyof typeof PARAMETER_KINDS], values };
}

export function readMotion(scanner: Scanner): Motion {
  return { x: scanner.number(), y: scanner.number(), vx: scanner.number(), vy: scanner.number() };
}

function readAction(scanner: Scanner): SeenPlayer['action'] {
  if (scanner.accept('k')) return 'kick';
  if (scanner.accept('t')) return 'tackle';
  return scanner.accept('f') ? 'fouled' : null;
}

/** Reads what the server sends an online coach, from protocol version 8 on. */
export class CoachMessageReader {
  /** Our own side, from the reply to `init`. */
  side: Side | undefined;
  /** The names as the coach is shown them. The real name that `clang` notices leak is never read. */
  readonly names: Partial<Record<Side, string>> = {};

  /** `team` is our own name, where it is known before the server shows it. */
  constructor(private readonly team?: string) {}

  read(datagram: Buffer): CoachMessage {
    const scanner = new Scanner(datagram);
    scanner.open();
    if (scanner.accept('see_global ')) return { kind: 'frame', frame: this.readFrame(scanner) };
    if (scanner.accept('think)')) return { kind: 'think' };
    if (scanner.accept('clang ')) return this.readClangNotice(scanner);
    if (!scanner.accept('hear ')) return this.readRare(parseSexp(datagram.toString()), scanner);
    const time = scanner.number();
    if (!scanner.accept('referee ') || scanner.atOpen()) return { kind: 'ignored' };
    const call = scanner.word();
    scanner.close();
    return { kind: 'referee', time, call };
  }

  private readClangNotice(scanner: Scanner): CoachMessage {
    const team = this.team ?? (this.side && this.names[this.side]);
    const ours = team !== undefined && scanner.accept(`(ver (p "${team}"`);
    return ours ? { kind: 'clang', unum: scanner.number() } : { kind: 'ignored' };
  }

  private readRare(message: Sexp[], scanner: Scanner): CoachMessage {
    const [head, ...words] = message.filter((item) => typeof item === 'string');
    switch (head) {
      case 'init':
        if (words[0] !== 'l' && words[0] !== 'r') scanner.fail('a side after "init"');
        this.side = words[0];
        return { kind: 'init', side: this.side };
      case 'change_player_type': {
        // A new goalie shows in the visuals.
        if (words.at(-1) === 'goalie') return { kind: 'ignored' };
        const [unum, type] = words.map(Number);
        if (!Number.isInteger(unum) || unum < 1 || unum > 11) scanner.fail('a shirt number');
        if (!this.side || Number.isNaN(type)) return { kind: 'ignored' };
        if (words.length === 1) return { kind: 'substitution', side: otherSide(this.side), unum };
        return { kind: 'substitution', side: this.side, unum, type };
      }
      case 'ok':
        return words[0] === 'team_names' ? this.readNames(message) : { kind: head, words };
      case 'error':
      case 'warning':
        return { kind: head, words };
      default:
        return parameterObservation(head, namedValues(message)) ?? { kind: 'unknown' };
    }
  }

  private readNames(message: Sexp[]): Observation {
    for (const [, side, name] of message.filter((item) => Array.isArray(item))) {
      if ((side === 'l' || side === 'r') && typeof name === 'string') this.names[side] = name;
    }
    return { kind: 'teams', names: { ...this.names } };
  }

  /**
   * The server lists the left team and then the right, each in shirt order. Sides are told by that order,
   * since a hidden name can be anything, our own name included.
   */
  private readFrame(scanner: Scanner): Frame {
    const time = scanner.number();
    const players: SeenPlayer[] = [];
    const teams: string[] = [];
    let ball: Motion | undefined;
    let quotedName = '';
    while (!scanner.atClose()) {
      scanner.open();
      scanner.open();
      if (scanner.accept('p ')) {
        const sameName = teams.length > 0 && scanner.accept(quotedName);
        const name = sameName ? teams[teams.length - 1] : scanner.word();
        const unum = scanner.number();
        if (!sameName || unum <= players[players.length - 1].unum) {
          if (teams.push(name) > 2) scanner.fail('two teams in shirt order');
          quotedName = `"${name}"`;
        }
        const goalie = scanner.accept('goalie');
        scanner.close();
        const { x, y, vx, vy } = readMotion(scanner);
        const body = scanner.number();
        while (scanner.atNumber()) scanner.number();
        const side = teams.length === 1 ? 'l' : 'r';
        players.push({ side, unum, goalie, x, y, vx, vy, body, action: readAction(scanner) });
      } else if (scanner.accept('b)')) {
        ball = readMotion(scanner);
      } else {
        scanner.close();
      }
      scanner.close();
    }
    if (!ball) scanner.fail('the ball');
    const frame = { time, ball, players };
    checkFrame(frame);
    if (teams.length === 2) [this.names.l, this.names.r] = teams;
    else if (teams.length === 1 && teams[0] === this.names.r) for (const player of players) player.side = 'r';
    return frame;
  }
}
