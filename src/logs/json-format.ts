// One array with one record a line, left unclosed if the server died. Server 19 writes {"show": {...}};
// servers 17 and 18 write {"type": "show", ...}, after a first line that is no JSON.
import type { Motion } from '../soccer/observation.ts';
import { parameterObservation } from '../protocol/coach-messages.ts';
import { TouchlineError } from '../support/errors.ts';
import type { LineReader } from './lines.ts';
import type { LoggedPlayer, LoggedTeam, LogSink } from './log-record.ts';

type Fields = Record<string, unknown>;

function fail(cause: string): never {
  throw new TouchlineError('input', cause);
}

function object(value: unknown, name: string): Fields {
  return typeof value === 'object' && value !== null
    ? (value as Fields)
    : fail(`expected an object for "${name}"`);
}

function number(value: unknown, name: string): number {
  return typeof value === 'number' ? value : fail(`expected a number for "${name}"`);
}

function motion({ x, y, vx, vy }: Fields): Motion {
  return { x: number(x, 'x'), y: number(y, 'y'), vx: number(vx, 'vx'), vy: number(vy, 'vy') };
}

function player(value: unknown): LoggedPlayer {
  const fields = object(value, 'player');
  const { x, y, vx, vy } = motion(fields);
  const side =
    fields.side === 'l' || fields.side === 'r' ? fields.side : fail('expected "l" or "r" for "side"');
  const unum = number(fields.unum, 'unum');
  const type = number(fields.type, 'type');
  const state = number(fields.state, 'state');
  const pointing = 'px' in fields || 'arm' in fields;
  return { side, unum, type, state, x, y, vx, vy, body: number(fields.body, 'body'), pointing };
}

function team(value: unknown): LoggedTeam {
  const { name, score, pen_score: scored, pen_miss: missed } = object(value, 'team');
  const penalties =
    scored === undefined
      ? undefined
      : { scored: number(scored, 'pen_score'), missed: number(missed, 'pen_miss') };
  return { name: typeof name === 'string' ? name : '', score: number(score, 'score'), penalties };
}

function parameters(fields: Fields): Record<string, number | string> {
  const entries = Object.entries({ ...fields, ...object(fields.params ?? {}, 'params') });
  const values = entries.filter(([name, value]) => name !== 'type' && typeof value !== 'object');
  return Object.fromEntries(
    values.map(([name, value]) => [name, typeof value === 'string' ? value : Number(value)]),
  );
}

function readRecord(record: Fields, sink: LogSink): void {
  const kind = typeof record.type === 'string' ? record.type : Object.keys(record)[0];
  const fields = typeof record[kind] === 'object' ? object(record[kind], kind) : record;
  if (kind === 'show') {
    const players = Array.isArray(fields.players) ? fields.players.map(player) : fail('expected "players"');
    sink.show({ time: number(fields.time, 'time'), ball: motion(object(fields.ball, 'ball')), players });
  } else if (kind === 'playmode') {
    sink.playMode(typeof fields.mode === 'string' ? fields.mode : fail('expected a word for "mode"'));
  } else if (kind === 'team') {
    const [left, right] = Array.isArray(fields.teams) ? (fields.teams as unknown[]) : [fields.l, fields.r];
    sink.teams(team(left), team(right));
  } else {
    const observation = parameterObservation(kind, parameters(fields));
    if (observation) sink.observe(observation);
  }
}

export function jsonLineReader(sink: LogSink): LineReader {
  let inMessage = false;
  return (bytes, start, end) => {
    const line = bytes.toString('utf8', start, end);
    // The server leaves stray bytes in a recorded message, line ends among them, and escapes only quotes.
    if (inMessage && !line.startsWith('{"')) return;
    inMessage = /^\{("type":)?"msg"/.test(line);
    if (inMessage) return sink.message(line);
    if (/^(ULG6|JSON|\[|\])$/.test(line)) return;
    let record: unknown;
    try {
      record = JSON.parse(line.endsWith(',') ? line.slice(0, -1) : line);
    } catch {
      fail('expected one whole JSON record on the line');
    }
    readRecord(object(record, 'record'), sink);
  };
}
