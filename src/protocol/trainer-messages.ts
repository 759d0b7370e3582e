import type { Point } from '../soccer/geometry.ts';
import type { CoachMessage, CoachMessageReader } from './coach-messages.ts';
import { Scanner } from './scanner.ts';

/** A trainer's dialect is the coach's, but that `init` names no side and a speaker's name comes before the time. */
export function readTrainerMessage(reader: CoachMessageReader, datagram: Buffer): CoachMessage {
  const scanner = new Scanner(datagram);
  if (scanner.accept('(hear referee '))
    return { kind: 'referee', time: scanner.number(), call: scanner.word() };
  const idle = scanner.accept('(ok ') || scanner.accept('(hear ') || scanner.accept('(init ');
  return idle ? { kind: 'ignored' } : reader.read(datagram);
}

const pair = ({ x, y }: Point): string => `${x.toFixed(4)} ${y.toFixed(4)}`;

/** In the server's frame, and at rest. */
export function moveBallText(to: Point): string {
  return `(move (ball) ${pair(to)})`;
}

/** The server keeps any angle or velocity that is left out, so all are sent. */
export function movePlayerText(team: string, unum: number, to: Point, body: number): string {
  return `(move (player ${team} ${unum}) ${pair(to)} ${body.toFixed(3)} 0 0)`;
}
