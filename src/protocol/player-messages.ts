// Readers of the three messages that a player gets every cycle, as protocol versions 14 to 19 spell them.
import type { Side } from '../soccer/side.ts';
import { readMotion } from './coach-messages.ts';
import { Scanner } from './scanner.ts';
import { LANDMARKS } from '../soccer/landmarks.ts';
import {
  SeenLandmarks,
  type BodySense,
  type FullState,
  type PlayerSighting,
  type PlayerState,
  type Sight,
  type Sighting,
} from '../soccer/senses.ts';

const [CLOSE, QUOTE, BALL, FELT_BALL, PLAYER, FELT_PLAYER, LINE, FLAG, GOAL] = Buffer.from(')"bBpPlfg');
const OUTWARD = [
  ['l r', 0],
  ['l b', 90],
  ['l l', 180],
  ['l t', -90],
] as const;

/** A number for the name that the scanner stands at, which spares making a string of every flag. */
function nameKey(scanner: Scanner): number {
  let key = 0;
  while (scanner.at < scanner.end && scanner.bytes[scanner.at] !== CLOSE) {
    key = (key * 131 + scanner.bytes[scanner.at++]) & 0x3fffffff;
  }
  return key;
}

const LANDMARK_INDEX: ReadonlyMap<number, number> = new Map(
  LANDMARKS.map(({ name }, index) => [nameKey(new Scanner(Buffer.from(name))), index]),
);

/** A scanner that stands after the message's name and time. */
function afterTime(datagram: Buffer, name: string): Scanner {
  const scanner = new Scanner(datagram);
  scanner.open();
  if (!scanner.accept(name)) scanner.fail(`"${name}"`);
  scanner.number();
  return scanner;
}

function readDirection(scanner: Scanner): number {
  const direction = scanner.number();
  return Math.abs(direction) <= 180 ? direction : scanner.fail('a direction');
}

function readSighting(scanner: Scanner): Sighting {
  const distance = scanner.number();
  const direction = readDirection(scanner);
  // A lone third number is where a player points.
  const third = scanner.atNumber() ? scanner.number() : null;
  const change =
    third !== null && scanner.atNumber() ? { distance: third, direction: scanner.number() } : null;
  return { distance, direction, change };
}

function readPlayer(scanner: Scanner, team: string, ourSide: Side): PlayerSighting {
  scanner.at++;
  const name = scanner.peek() === QUOTE ? scanner.word() : null;
  const side = name === null ? null : (name === team) === (ourSide === 'l') ? 'l' : 'r';
  const unum = scanner.atNumber() ? scanner.number() : 0;
  const goalie = scanner.accept('goalie');
  scanner.close();
  const { distance, direction, change } = readSighting(scanner);
  const body = change && scanner.atNumber() ? scanner.number() : null;
  while (scanner.atNumber()) scanner.number();
  const action = scanner.accept('t') ? 'tackle' : scanner.accept('k') ? 'kick' : null;
  return { distance, direction, change, side, unum, goalie, body, action };
}

export function readSight(
  datagram: Buffer,
  team: string,
  side: Side,
  landmarks = new SeenLandmarks(),
): Sight {
  const scanner = afterTime(datagram, 'see');
  const players: PlayerSighting[] = [];
  let ball: Sighting | null = null;
  let line: Sight['line'] = null;
  let lineDistance = -1;
  landmarks.count = 0;
  while (!scanner.atClose()) {
    scanner.open();
    scanner.open();
    const kind = scanner.peek();
    if (kind === PLAYER || kind === FELT_PLAYER) {
      players.push(readPlayer(scanner, team, side));
    } else if (kind === BALL || kind === FELT_BALL) {
      scanner.close();
      ball = readSighting(scanner);
    } else if (kind === FLAG || kind === GOAL) {
      const index = LANDMARK_INDEX.get(nameKey(scanner));
      scanner.close();
      if (index !== undefined && landmarks.count < LANDMARKS.length) {
        landmarks.add(index, scanner.number(), readDirection(scanner));
      }
    } else if (kind === LINE) {
      const [, outward] = OUTWARD.find(([name]) => scanner.accept(name)) ?? scanner.fail('a line');
      scanner.close();
      // From outside the pitch two lines are seen, and the gaze leaves by the farther.
      const distance = scanner.number();
      if (distance > lineDistance)
        [line, lineDistance] = [{ outward, direction: readDirection(scanner) }, distance];
    } else {
      scanner.close();
    }
    scanner.close();
  }
  return { landmarks, line, ball, players };
}

/** Moves on to just inside the item of this name. Items come in a fixed order. */
function seek(scanner: Scanner, name: string): Scanner {
  for (scanner.open(); !scanner.accept(name); scanner.open()) scanner.close();
  return scanner;
}

function next(scanner: Scanner, name: string): Scanner {
  scanner.close();
  return seek(scanner, name);
}

export function readBodySense(datagram: Buffer): BodySense {
  const scanner = seek(afterTime(datagram, 'sense_body'), 'view_mode');
  scanner.word();
  const view = scanner.accept('narrow') ? 'narrow' : scanner.accept('wide') ? 'wide' : 'normal';
  return {
    view,
    stamina: next(scanner, 'stamina').number(),
    effort: scanner.number(),
    speed: next(scanner, 'speed').number(),
    speedDirection: scanner.number(),
    neck: next(scanner, 'head_angle').number(),
    kicks: next(scanner, 'kick').number(),
    frozenFor: readFrozenFor(scanner),
    collided: !next(scanner, 'collision').accept('none'),
  };
}

function readFrozenFor(scanner: Scanner): number {
  const cycles = seek(next(scanner, 'tackle'), 'expires').number();
  scanner.close();
  return cycles;
}

export function readFullState(datagram: Buffer): FullState {
  const scanner = afterTime(datagram, 'fullstate');
  const ball = readMotion(seek(scanner, '(b)'));
  const players: PlayerState[] = [];
  for (scanner.close(); !scanner.atClose(); scanner.close()) {
    seek(scanner, '(p');
    const side = scanner.accept('l') ? 'l' : scanner.accept('r') ? 'r' : scanner.fail('a side');
    const unum = scanner.number();
    const goalie = scanner.accept('g');
    scanner.close();
    const { x, y, vx, vy } = readMotion(scanner);
    players.push({ side, unum, goalie, x, y, vx, vy, body: scanner.number(), neck: scanner.number() });
  }
  return { ball, players };
}
